import { createHash, createHmac } from "node:crypto";
import { committedDice, mixEntropy, NO_ROLLS } from "../../src/engine/dice";
import { archiveLines } from "../../src/service/transfer/exporting";
import { MemoryStore } from "../../src/store/memory";
import { COUNTERSIGN, END_PHASE, fireAt, gameInPlay, node } from "../support/service";

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const hmac = (key: string, text: string) => createHmac("sha256", key).update(text).digest();

describe("the dice", () => {
  it("favour no face, even of a die that fits badly into 32 bits", () => {
    const dice = committedDice("secret", mixEntropy(["", ""]), NO_ROLLS);
    const lowThird = Array.from({ length: 3000 }, () => dice("public", 3 * 2 ** 30)).filter((face) => face <= 2 ** 30);
    // A plain remainder would put half of them there.
    expect(lowThird.length / 3000).toBeCloseTo(1 / 3, 1);
  });

  const volley = async (seed: string, entropy: string, secretRolls = 0) => {
    const game = await gameInPlay(node(), { seed }, entropy);
    for (let roll = 0; roll < secretRolls; roll++) await game.act("confederate", COUNTERSIGN);
    const answers = [await game.act("union", fireAt("c1")), await game.act("union", COUNTERSIGN)];
    return answers.flatMap(({ events }) => events.flatMap(({ rolls }) => rolls));
  };

  it("repeat with the same seed and entropy, and change with either", async () => {
    const first = await volley("a", "x");
    expect(await volley("a", "x")).toEqual(first);
    expect(await volley("b", "x")).not.toEqual(first);
    expect(await volley("a", "y")).not.toEqual(first);
  });

  it("fall the same for one side however often the other has rolled in secret", async () => {
    expect(await volley("a", "x", 3)).toEqual(await volley("a", "x"));
  });
});

it("a finished game's archive can be checked from the manual's description alone", async () => {
  const store = new MemoryStore();
  const game = await gameInPlay(node(store), {}, "salt");
  for (const [side, action] of [
    ["union", fireAt("c1")],
    ["union", COUNTERSIGN],
    ["union", END_PHASE],
    ["confederate", COUNTERSIGN],
    ["confederate", fireAt("u1")],
    ["confederate", END_PHASE],
  ] as const) {
    await game.act(side, action);
  }
  const receipts = (await game.look("union")).receipts();
  await expect(archiveLines(store, await game.games.load(game.id))).rejects.toMatchObject({ code: "FORBIDDEN" });
  await game.act("union", { resign: true });

  const [header, content, ...lines] = await archiveLines(store, await game.games.load(game.id));
  const trailer = JSON.parse(lines.pop()!);
  const events = lines.map((line) => JSON.parse(line));
  const hashes = lines.map(sha256);
  const secret = events.at(-1).data.diceSecret;

  expect(JSON.parse(header!)).toEqual({ type: "archive.header", version: 1, gameId: game.id });
  expect(events[0].data.scenario.files).toEqual([{ kind: "scenario", hash: sha256(JSON.parse(content!).text) }]);
  expect(events.map(({ previous }) => previous)).toEqual([null, ...hashes.slice(0, -1)]);
  expect(trailer).toEqual({ type: "archive.trailer", gameId: game.id, count: lines.length, head: hashes.at(-1) });
  expect((await game.look()).head).toBe(trailer.head);
  expect(events[0].data.diceCommitment).toBe(sha256(secret));

  const keyed = hashes.map((hash) => hmac(secret, `receipt:${hash}`).toString("hex"));
  expect(receipts.map(({ turn, code }) => [turn, keyed.includes(code)])).toEqual([0, 1, 2].map((turn) => [turn, true]));

  const entropy = sha256(sha256("salt") + sha256("salt"));
  const counters: Record<string, number> = { public: 0, union: 0, confederate: 0 };
  for (const { audience, rolls } of events) {
    for (const { faces, value } of rolls) {
      const limit = 2 ** 32 - (2 ** 32 % faces);
      const label = `die:${entropy}:${audience}:${counters[audience]!++}`;
      const number = [0, 1, 2]
        .map((attempt) => hmac(secret, `${label}:${attempt}`).readUInt32BE())
        .find((n) => n < limit);
      expect(value).toBe((number! % faces) + 1);
    }
  }
  expect(counters).toEqual({ public: 4, union: 1, confederate: 1 });
});
