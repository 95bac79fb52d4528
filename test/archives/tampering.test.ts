import { randomUUID } from "node:crypto";
import { readArchive } from "../../src/archives/checking";
import { verifyArchive } from "../../src/archives/verifying";
import type { Witnesses } from "../../src/archives/witnesses";
import { sha256 } from "../../src/engine/hashing";
import { picketCatalogue } from "../support/service";
import { finishedGame, forged, lineOf, ofType, read, textOf } from "./support/archives";

let game: Awaited<ReturnType<typeof finishedGame>>;
let lines: string[];
/** The index of each event's line. */
let events: number[];
beforeAll(async () => {
  game = await finishedGame();
  lines = game.lines;
  events = [...lines.keys()].slice(lineOf(lines, "game.created") - 1, -1);
});

const verify = async (copy: string[], witnesses?: Witnesses) =>
  verifyArchive(await read(copy), picketCatalogue(), witnesses);
const failsAt = (copy: string[], line: number | undefined, reason: RegExp, witnesses?: Witnesses) =>
  expect(verify(copy, witnesses)).rejects.toMatchObject({ line, reason: expect.stringMatching(reason) });
const edited = (index: number, from: string | RegExp, to: string) => lines.with(index, lines[index]!.replace(from, to));

it("passes an archive as it was written", async () => {
  expect(await verify(lines, game)).toMatchObject({
    gameId: game.id,
    events: events.length,
    dice: 6,
    head: game.head,
    vouchedThrough: lines.length - 1,
    unvouched: 0,
    reviewed: 10,
    differences: [],
  });
});

describe("names the line of any event that was", () => {
  it("changed", async () => {
    for (const at of events) await failsAt(edited(at, '"summary":"', '"summary":"!'), at + 1, /changed/);
  });

  it("changed in its link alone", async () => {
    const link = `"previous":"${"0".repeat(64)}"`;
    for (const at of events) await failsAt(edited(at, /"previous":[^,]+/, link), at + 1, /changed/);
  });

  it("dropped", async () => {
    for (const at of events) await failsAt(lines.toSpliced(at, 1), at + 1, /missing/);
  });

  it("doubled", async () => {
    for (const at of events) await failsAt(lines.toSpliced(at, 0, lines[at]!), at + 2, /doubled/);
  });

  it("swapped with the next", async () => {
    for (const at of events.slice(0, -1)) {
      await failsAt(lines.toSpliced(at, 2, lines[at + 1]!, lines[at]!), at + 1, /out of order/);
    }
  });

  it("inserted", async () => {
    for (const at of events.slice(1)) {
      const intruder = JSON.stringify({ ...JSON.parse(lines[at]!), id: randomUUID() });
      await failsAt(lines.toSpliced(at, 0, intruder), at + 1, /inserted/);
    }
  });

  it("cut off, after its line or within it", async () => {
    for (const at of events) {
      await failsAt(lines.slice(0, at + 1), at + 1, /cut off/);
      await failsAt([...lines.slice(0, at), lines[at]!.slice(0, 50)], at + 1, /cut off/);
    }
  });
});

it("finds harm to the header, the files and the trailer", async () => {
  await failsAt([], undefined, /empty/);
  await failsAt(lines.slice(1), 1, /header/);
  await failsAt(edited(0, game.id, "0".repeat(24)), 1, /different games/);
  await failsAt(edited(0, game.id, "../keys"), 1, /gameId: must be 24 hex digits/);
  await failsAt(edited(1, "turns", "Turns"), 2, /file was changed/);
  await failsAt(lines.toSpliced(1, 1), 2, /scenario file is missing/);
  await failsAt(lines.toSpliced(1, 0, lines[1]!), 3, /no further file/);
  await failsAt(edited(lines.length - 1, /"count":\d+/, '"count":999'), lines.length, /counts 999 events/);
  await failsAt([...lines, ...lines], lines.length + 1, /follow the trailer/);
});

it("tells a newer format from tampering", async () => {
  const newer = { code: "UNREADABLE_GAME", message: expect.stringMatching(/^line \d+: .*newer version/) };
  await expect(verify(edited(0, '"version":1', '"version":2'))).rejects.toMatchObject(newer);
  await expect(verify(forged(lines, (all) => (all[4].version = 9)))).rejects.toMatchObject(newer);
});

describe("a log rewritten and chained again", () => {
  const fired = "picket-line.fired";

  it("fails on a chosen die, another secret or other entropy", async () => {
    const die = forged(
      lines,
      (all) => (ofType(all, fired).rolls[1].value = (ofType(all, fired).rolls[1].value % 6) + 1),
    );
    await failsAt(die, lineOf(lines, fired), /^Die 2 shows/);
    const secret = forged(lines, (all) => (all.at(-1).data.diceSecret = sha256("other")));
    await failsAt(secret, lines.length - 1, /secret is not the one/);
    const entropy = forged(lines, (all) => (ofType(all, "game.seatClaimed").data.entropy = "other"));
    await expect(verify(entropy)).rejects.toThrow(/Die \d shows/);
  });

  it("fails if its end is cut off, or play follows the end", async () => {
    await failsAt(
      forged(lines, (all) => all.splice(-3)),
      1,
      /no closing event/,
    );
    const more = forged(lines, (all) => all.push(...all.slice(-5, -3).map((each) => ({ ...each, id: randomUUID() }))));
    await failsAt(more, lines.length + 1, /Only notes/, { head: game.head });
  });

  it("fails on an event that does not match its declaration, or repeats an id", async () => {
    const line = lineOf(lines, fired);
    await failsAt(
      forged(lines, (all) => (ofType(all, fired).data.hits = "all")),
      line,
      /picket-line.fired \(hits:/,
    );
    await failsAt(
      forged(lines, (all) => (ofType(all, fired).id = all[0].id)),
      line,
      /has the id of/,
    );
  });

  it("fails against the published head, and against receipts from after the rewriting", async () => {
    const copy = forged(lines, (all) => (ofType(all, fired).summary = "Nobody fires."));
    const [setUp, first, second] = game.receipts as [string, string, string];
    const { vouchedThrough } = await verify(copy, { receipts: [setUp, first] });
    expect(vouchedThrough).toBe(lineOf(lines, fired) - 2);
    await failsAt(copy, lines.length - 1, /not the head/, { head: game.head });
    await failsAt(copy, undefined, new RegExp(`${second}.*through line ${vouchedThrough}`), game);
  });

  it("shows an outcome that its dice did not give as a differing ruling", async () => {
    const { differences } = await verify(forged(lines, (all) => (ofType(all, fired).data.hits = 7)));
    expect(differences[0]).toMatchObject({
      line: lineOf(lines, fired),
      changes: [{ path: "/data/hits", recorded: 7 }],
    });
  });
});

describe("a copy", () => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  const byteByByte = (bytes: Buffer) => Array.from(bytes, (byte) => Buffer.of(byte));

  it.each<[string, (text: string) => string | Buffer]>([
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR alone", (text) => text.replaceAll("\n", "\r")],
    ["blank and padded lines", (text) => `\n${text.replaceAll("\n", " \n\t\n  ")}`],
    ["no last newline", (text) => text.trimEnd()],
    ["UTF-16 from PowerShell", (text) => utf16(text.replaceAll("\n", "\r\n"))],
    ["big-endian UTF-16", (text) => utf16(text).swap16()],
  ])("with %s reads the same, in chunks of any size", async (_name, save) => {
    const bytes = Buffer.from(save(textOf(lines)) as string);
    for (const chunks of [[bytes], byteByByte(bytes)]) {
      expect((await readArchive(chunks)).entries.map(({ record }) => record.body)).toEqual(lines.slice(2, -1));
    }
  });

  it("has its lines numbered as an editor shows them", async () => {
    const text = edited(5, '"summary":"', '"summary":"!').join("\r\n\r\n");
    await expect(readArchive(byteByByte(Buffer.from(text)))).rejects.toMatchObject({ line: 11 });
  });

  it("that was reformatted or saved in another encoding fails, saying so", async () => {
    await failsAt(edited(4, '"id":', '"id": '), 5, /JSON tool/);
    await failsAt(lines.with(3, lines[3]!.normalize("NFD")), 4, /NFC/);
    await expect(readArchive([Buffer.from(textOf(lines), "latin1")])).rejects.toThrow(/^line 4: .*encoding/);
  });
});

it("stops reading at its limits, however much more there is", async () => {
  function* endless(chunk: string) {
    for (;;) yield Buffer.from(chunk);
  }
  const limits = { line: 1000, archive: 5000 };
  await expect(readArchive(endless("xx"), limits)).rejects.toThrow("line 1: A line may have at most 1000 characters.");
  await expect(readArchive(endless("\n\n"), limits)).rejects.toThrow("An archive may have at most 5000 characters.");
});
