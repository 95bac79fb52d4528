import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { z } from "zod";
import type { RuleSet } from "../../src/kernel";
import { task } from "../../src/rulesets/cwb/tasks";
import { picketLine } from "../support/picket-line";
import { scratchFolders } from "../support/service";
import { breaksBetween } from "./support/breaks";
import { compiled } from "./support/compiled";
import { schemaBreaks } from "./support/schema-breaks";
import { stateSchemas } from "./support/type-schemas";
import { apiOf, baselineText, commandForms, eventForm, readBaseline, ruleSetForms, tableForm } from "./support/surface";
import type { Form, Surface } from "./support/surface";

const scratch = scratchFolders();
const surface = (forms: Form[], api = "type Query { a: Int }"): Surface => ({ api: apiOf(api), forms });
const breaks = (was: Surface, is: Surface) => breaksBetween(readBaseline(baselineText(was)), is);

/** Null stands for a harmless change. */
async function expectBreak(was: Surface, is: Surface, words: string | null) {
  const found = await breaks(was, is);
  if (words === null) expect(found).toEqual([]);
  else expect(found.join("\n")).toContain(words);
}

const expectOfForms = (was: Form[], is: Form[], words: string | null) => expectBreak(surface(was), surface(is), words);

describe("the API", () => {
  const api = `
    "The root." type Query { game(id: ID!, first: Int = 200, by: Move): Game }
    interface Named { name: String! }
    type Game implements Named { name: String! phase: Phase }
    enum Phase { move fire }
    input Move { to: String, fast: Boolean = false }
    input Act @oneOf { move: Move }
    input Wish { move: Move }`;

  it.each([
    ["The root.", "Where to begin.", null],
    ["phase: Phase", "phase: Phase turn: Int!", null],
    ["phase: Phase", "phase: Phase @deprecated", null],
    ["move fire", "move fire rally", null],
    ["id: ID!", "id: ID, as: ID", null],
    ["to: String", 'to: String, via: String = "road"', null],
    ["phase: Phase", "stage: Phase", "'phase' was removed"],
    ["phase: Phase", "phase: String", "changed type"],
    ["move fire", "move", "'fire' was removed"],
    ["id: ID!", "id: ID!, as: ID!", "as: ID!"],
    ["to: String", "to: String!", "changed type"],
    ["= 200", "= 50", "'first'"],
    ["= false", "= true", "fast"],
    ["input Wish", "input Wish @oneOf", "oneOf"],
    ["Game implements Named", "Game", "Named"],
  ])("%s becoming %s", (from, to, words) => expectBreak(surface([], api), surface([], api.replace(from, to)), words));
});

describe("an event", () => {
  const fired = z.strictObject({ title: z.string(), losses: z.int(), arm: z.enum(["foot", "guns"]).optional() });
  const at = (version: number, data: z.ZodType) => [eventForm("x.fired", z.toJSONSchema(data), version)];

  it.each<[string, number, z.ZodType, string | null]>([
    ["a description", 1, fired.extend({ title: z.string().describe("Its name.") }), null],
    ["an optional field", 1, fired.extend({ range: z.int().optional() }), null],
    ["a new value", 1, fired.extend({ arm: z.enum(["foot", "guns", "horse"]).optional() }), null],
    ["a required field, with an upcast", 2, fired.extend({ range: z.int() }), null],
    ["a required field", 1, fired.extend({ range: z.int() }), "range is now required, so add an upcast"],
    ["a tighter limit", 1, fired.extend({ losses: z.int().min(1) }), "losses has changed its minimum"],
    ["a new pattern", 1, fired.extend({ title: z.string().regex(/a/) }), "title has changed its pattern"],
    ["a lost value", 2, fired.extend({ arm: z.enum(["foot"]).optional() }), 'arm has lost the value "guns"'],
    ["a lost field, upcast or not", 2, fired.omit({ title: true }), "title is gone"],
    ["a field made optional", 2, fired.partial({ losses: true }), "losses may now be absent"],
    ["fractions", 2, fired.extend({ losses: z.number() }), "losses was integer, and is now number"],
  ])("%s", (_, version, data, words) => expectOfForms(at(1, fired), at(version, data), words));

  it("may not go, nor its upcasts", async () => {
    await expectOfForms(at(1, fired), [], "event x.fired: it is gone");
    await expectOfForms(at(2, fired), at(1, fired), "gone back from 2 to 1");
  });

  it("is compared through unions that hold themselves", () => {
    const was: any = z.toJSONSchema(z.strictObject({ steps: z.array(task) }));
    const is = structuredClone(was);
    const kinds = is.$defs.CwbPendingStep.oneOf.reverse();
    kinds.push({ type: "object", properties: { step: { type: "string", const: "cheer" } } });
    expect([schemaBreaks(was, is, "taken"), schemaBreaks(was, is, "given")]).toEqual([[], []]);
    delete kinds.find((kind: any) => kind.properties.step.const === "morale").properties.rowsUp;
    expect(schemaBreaks(was, is, "taken")).toEqual(["steps[].rowsUp is gone"]);
    is.$defs.CwbPendingStep.oneOf = was.$defs.CwbPendingStep.oneOf.filter(
      (k: any) => k.properties.step.const !== "settle",
    );
    expect(schemaBreaks(was, is, "taken")).toEqual(['steps[].step has lost the value "settle"']);
  });
});

describe("a rule set", () => {
  const scenario = z.strictObject({ turns: z.int().max(9), fog: z.boolean().default(false) });
  const forms = (changes: Partial<RuleSet>) => ruleSetForms({ ...picketLine, files: { scenario }, ...changes }, {});
  const files = (fields: z.ZodRawShape) => ({ files: { scenario: scenario.extend(fields) } });
  const view = picketLine.view.extend({ weather: z.string() });
  const viewVersion = picketLine.viewVersion + 1;
  const contentUpcasts = [(content: any) => content];

  it.each<[string, Partial<RuleSet>, string | null]>([
    ["a view with more in it", { view, viewVersion }, null],
    ["the same, under its old version", { view }, "raise viewVersion"],
    ["a view with less", { view: picketLine.view.omit({ clock: true }), viewVersion }, "clock is gone"],
    ["a file's optional field", files({ rain: z.boolean().optional() }), null],
    ["a file's looser limit", files({ turns: z.int().max(99) }), null],
    ["a new default, with an upcast", { ...files({ rain: z.boolean().default(false) }), contentUpcasts }, null],
    ["a new default", files({ rain: z.boolean().default(false) }), "rain is now required, so add to contentUpcasts"],
    ["another default", files({ fog: z.boolean().default(true) }), "fog has changed its default"],
    ["a file's tighter limit", { ...files({ turns: z.int().max(5) }), contentUpcasts }, "changed its maximum"],
    ["a lost bot", { bots: { tactical: picketLine.bots.tactical } }, 'lost the value "random"'],
  ])("%s", (_, changes, words) => expectOfForms(forms({}), forms(changes), words));
});

describe("a state, read from its TypeScript type", () => {
  const state = `{
    readonly turn: number; phase: "move" | "fire"; wait?: { side: string } | undefined; next?: STATE;
    units: readonly { id: string & { brand: 1 }; at: [number, number] }[]; notes: Record<string, boolean>
  }`;
  const changes: [string, string, string | null][] = [
    ["readonly turn: number", "turn: number; rain?: boolean", null],
    ['"move" |', '"rally" | "move" |', null],
    ["turn: number", "turn: number; rain: boolean", "rain is now required, so add to snapshotUpcasts"],
    ["wait?", "pause?", "wait is gone"],
    ['"move" |', '"march" |', 'phase has lost the value "move"'],
    ["[number, number]", "[number, string]", "units[].at[1] was number, and is now string"],
    ["string, boolean", "string, number", "notes[] was boolean, and is now number"],
  ];
  function schemasOf(states: string[]) {
    const registry = join(scratch(), "index.ts");
    const declared = states.map(
      (text, n) =>
        `type S${n} = ${text.replace("STATE", `S${n}`)}; declare const r${n}: { prepare(): { initial: S${n} } };`,
    );
    writeFileSync(registry, `${declared.join("\n")} export const ruleSets = [${states.map((_, n) => `r${n}`)}];`);
    return stateSchemas(compiled([registry], { types: [] }), registry);
  }

  it("needs an upcast for a change that an old fork would not fit", async () => {
    const [was, ...changed] = schemasOf([state, ...changes.map(([from, to]) => state.replace(from, to))]);
    const upcasting = { ...picketLine, snapshotUpcasts: [(old: unknown) => old] };
    for (const [index, is] of changed.entries()) {
      await expectOfForms(ruleSetForms(picketLine, was), ruleSetForms(picketLine, is), changes[index][2]);
      await expectOfForms(ruleSetForms(picketLine, was), ruleSetForms(upcasting, is), null);
    }
  });

  it("must have a type", () => expect(() => schemasOf(["unknown"])).toThrow("RuleSet<State>"));
});

describe("the command line", () => {
  const usual = {
    name: "export",
    args: ["<game>"],
    as: new Option("--as <viewer>").choices(["union", "referee"]).default("referee").env("AS"),
    more: [new Option("--json")],
  };
  function forms(changes: Partial<typeof usual>) {
    const { name, args, as, more } = { ...usual, ...changes };
    const command = new Command(name);
    for (const argument of args) command.argument(argument);
    for (const option of [as, ...more]) command.addOption(option);
    return commandForms(new Command("adjutant").addCommand(command));
  }
  const as = (choices: string[]) => new Option("--as <who>", "whose").choices(choices).default(choices.at(-1));

  it.each<[string, Partial<typeof usual>, string | null]>([
    ["a new option", { more: [new Option("-j, --json"), new Option("--out <file>")] }, null],
    ["a new choice", { as: as(["union", "spectator", "referee"]).env("AS") }, null],
    ["more arguments", { args: ["<games...>"] }, null],
    ["a renamed command", { name: "dump" }, "command adjutant export: it is gone"],
    ["a lost option", { more: [] }, "--json is gone"],
    ["a flag that needs a value", { more: [new Option("--json <indent>")] }, "--json was boolean"],
    ["a required option", { more: [...usual.more, new Option("--out <f>").makeOptionMandatory()] }, "--out is now"],
    ["a required argument", { args: ["<game>", "<file>"] }, "argument 2 is now required"],
    ["a lost choice", { as: as(["referee"]).env("AS") }, 'lost the value "union"'],
    ["another default", { as: as(["referee", "union"]).env("AS") }, "--as has changed its default"],
    ["a lost variable", { as: as(["union", "referee"]) }, "AS is gone"],
  ])("%s", (_, changes, words) => expectOfForms(forms({}), forms(changes), words));
});

describe("an exported table", () => {
  const [id, turn, side] = ["id", "turn", "side"].map((name) => ({ name, type: "integer", optional: false }));

  it.each([
    ["a column at the end", [id, turn, side], null],
    ["a column in the middle", [id, side, turn], "column 2 (turn) is gone"],
    ["another type", [id, { ...turn, type: "text" }], "was integer, and is now text"],
    ["empty cells", [id, { ...turn, optional: true }], "may now be absent"],
  ])("%s", (_, columns, words) =>
    expectOfForms([tableForm("rolls", [id, turn])], [tableForm("rolls", columns)], words),
  );
});
