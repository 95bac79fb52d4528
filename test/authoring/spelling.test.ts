import { spellTime } from "../../src/kit";
import { scenario } from "../cwb/support/shipped";
import { contentOf, edited, faultsOf, FORD, SCENARIO, type Files } from "./support";

const clean = JSON.stringify(contentOf(FORD));

const saved = (save: (text: string) => string | Buffer): Files =>
  Object.fromEntries(Object.entries(FORD).map(([name, text]) => [name, save(text)]));

it.each<[string, Files]>([
  ["a byte order mark", saved((text) => `\ufeff${text}`)],
  ["CRLF", saved((text) => text.replaceAll("\n", "\r\n"))],
  ["UTF-16", saved((text) => Buffer.from(`\ufeff${text}`, "utf16le"))],
  ["big-endian UTF-16 with no mark", saved((text) => Buffer.from(text, "utf16le").swap16())],
  ["Windows-1252", saved((text) => Buffer.from(text, "latin1"))],
  ["no quotes", saved((text) => text.replace(/"([^"\n]+)"/g, "$1"))],
  ["a leading zero", saved((text) => text.replaceAll("9.03", "09.03").replace("5.05", "05.05"))],
  ["commas in a road", edited("map.yaml", "9.01 9.02 9.03", "9.01, 9.02,9.03")],
  ["am and pm", saved((text) => text.replace("17:00", "5:00pm").replaceAll('"20:00"', "8 PM"))],
  ["no dates", saved((text) => text.replace("1862-08-28 18:00", "6pm").replace("1862-08-28 17:30", "17:30"))],
  ["capitals and yes", saved((text) => text.replace("line", "Line").replace("true", "Yes"))],
  ["a Windows path", edited(SCENARIO, "map: map.yaml", "map: .\\map.yaml")],
])("files with %s give the same content", (_, files) => {
  expect(JSON.stringify(contentOf(files))).toBe(clean);
});

it("puts a sheet's letter into capitals, and leaves an author's words alone", () => {
  const text = `extends: august-fury/brawner-farm
title: b25.10  at 5pm
union: { setUp: { change: [{ pieces: [1/1/3v], hex: b25.11 }] } }`;
  const { title, union } = contentOf({ [SCENARIO]: text }, "august-fury/brawner-farm").scenario;
  expect([title, union.setUp[0].hex]).toEqual(["b25.10  at 5pm", "B25.11"]);
});

it("wants dates in a scenario of two days", async () => {
  const files = edited(SCENARIO, "1862-08-28 17:30", "5:30pm", edited(SCENARIO, "28 18:00", "29 18:00"));
  expect(await faultsOf(files)).toEqual([expect.stringContaining(":17 17:30 could be on more than one day.")]);
});

it.each([
  ["12:00am", "00:00"],
  ["12:30 p.m.", "12:30"],
  ["5.00pm", "17:00"],
  ["5:00", "05:00"],
  ["1862-8-28T17:00:00", "1862-08-28 17:00"],
  ["5:00pm, 28 August 1862", "1862-08-28 17:00"],
  ["Sept 17, 1862 6am", "1862-09-17 06:00"],
  ["17:00pm", "17:00pm"],
  ["5", "5"],
])("%s is spelled %s", (typed, spelled) => expect(spellTime(typed)).toBe(spelled));

describe("a player's order", () => {
  const write = (id: string, step: object) => {
    const table = scenario(`august-fury/${id}`, ["opening-orders"]);
    const refusal = table.attempt("confederate", "writeOpeningOrder", { command: "Lw", steps: [step as any] });
    return refusal?.message ?? table.state.armies.confederate.orders.at(-1)!.steps[0];
  };

  it.each([
    ["brawner-farm", "1862-08-28 6:00pm", "1862-08-28 18:00"],
    ["brawner-farm", "6pm", "1862-08-28 18:00"],
    ["brawner-farm", "16:00", "1862-08-28 16:00"],
    ["second-bull-run", "6:30am", "1862-08-29 06:30"],
  ])("in %s that starts at %s is kept as %s", (id, startAt, kept) => {
    expect(write(id, { task: "move", objective: "b20.10", startAt })).toEqual({
      task: "move",
      objective: "B20.10",
      startAt: kept,
    });
  });

  it("is refused with both readings of an ambiguous hex", () => {
    expect(write("brawner-farm", { task: "move", objective: "B25.1" })).toContain("could be B25.01 or B25.10");
    const refusal = scenario("august-fury/brawner-farm").attempt("union", "place", { piece: "Hatch", hex: "b25.1" });
    expect(refusal?.message).toContain("could be B25.01 or B25.10");
  });
});
