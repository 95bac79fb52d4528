/** The checks that read the source, each shown a small one before and after a change. */
import { join } from "node:path";
import { Command } from "commander";
import { scratchFolders } from "../support/service";
import { breaksBetween } from "./support/breaks";
import { compiled } from "./support/compiled";
import { entryPoints, libraryTypes } from "./support/library-types";
import { outputSchema, type Writer } from "./support/outputs";
import { BASELINE, LIBRARY, ROOT, write } from "./support/releases";
import { apiOf, baselineText, codeForms, commandForms, outputForm, readRelease } from "./support/surface";
import { unrecordedOutputs, type Surface } from "./support/surface";

const scratch = scratchFolders();

/** Text to replace, what replaces it, and words of the break. Null stands for a harmless change. */
type Change = [string, string, string | null];

/** Each version of the source is a file in a folder of its own. `read` makes a surface of each. */
function describeChanges(source: string, changes: Change[], read: (files: string[]) => Partial<Surface>[]): void {
  let [was, changed]: [Surface, Surface[]] = [undefined!, []];
  beforeAll(() => {
    const texts = [source, ...changes.map(([from, to]) => source.replaceAll(from, to))];
    const files = texts.map(() => join(scratch(), "index.ts"));
    for (const [index, file] of files.entries()) write(file, texts[index]);
    [was, ...changed] = read(files).map((parts) => ({ api: apiOf("type Query { a: Int }"), forms: [], ...parts }));
    const release = scratch();
    write(join(release, `more.${BASELINE}`), baselineText(was));
    if (was.library) write(join(release, LIBRARY), was.library);
    was = readRelease(release);
  });

  it.each(changes.map((change, index) => [...change, index] as const))(
    "%s becoming %s",
    async (from, _, words, index) => {
      expect(source).toContain(from);
      const found = await breaksBetween(was, changed[index]);
      if (words === null) expect(found).toEqual([]);
      else expect(found.join("\n")).toContain(words);
    },
  );
}

const compile = (files: string[]) => compiled(files, { types: [], lib: ["lib.es5.d.ts"] });

describe("codes", () => {
  const source = `
    refuse("HALTED", "It has halted."); warn("NO_REFUND", "It is for good."); unknown("scenario", id, ids);
    throw new GameError(
      "FORBIDDEN", "No.");
    class Deleted extends GameError { constructor() { super("DELETED_GAME", "Gone."); } }
    this.close(TRY_AGAIN_LATER, "SLOW_CONSUMER");`;
  const read = (files: string[]) => files.map((file) => ({ forms: codeForms(join(file, "..")) }));

  describeChanges(
    source,
    [
      ["warn(", 'refuse("MASKED", "A friend is in the way."); new ApiError("CLOSED", "No."); warn(', null],
      ["It has halted.", "It has stopped.", null],
      ["HALTED", "STOPPED", `the service's refusals: it has lost the value "HALTED"`],
      ["NO_REFUND", "FINAL", 'the warnings: it has lost the value "NO_REFUND"'],
      ["FORBIDDEN", "DENIED", 'the errors: it has lost the value "FORBIDDEN"'],
      ["DELETED_GAME", "ERASED_GAME", '"DELETED_GAME"'],
      ["SLOW_CONSUMER", "TOO_SLOW", '"SLOW_CONSUMER"'],
      ['"scenario"', '"battle"', '"UNKNOWN_SCENARIO"'],
    ],
    read,
  );

  it("must be spelled out", () => {
    const file = join(scratch(), "fire.ts");
    write(file, "refuse(code, message)");
    expect(() => read([file])).toThrow("fire.ts must spell out");
  });
});

describe("JSON for programs", () => {
  const source = `
    interface Event { id: string; rolls: { value: number }[]; audience: "public" | "union" }
    declare const event: Event;
    function lines(count: number) {
      return [JSON.stringify({ type: "header", count }), JSON.stringify(event), JSON.stringify({ intact: false })];
    }
    const job = () => ({ result: { games: 1 }, sentence: "One game." });`;
  const writers: Record<string, Writer> = {
    transcript: ["index.ts", "lines"],
    "job --json": ["index.ts", "job", "result"],
  };
  function read(files: string[]) {
    const program = compile(files);
    const formsOf = (folder: string) =>
      Object.entries(writers).map(([name, writer]) => outputForm(name, outputSchema(program, folder, writer)));
    return files.map((file) => ({ forms: formsOf(join(file, "..")) }));
  }

  describeChanges(
    source,
    [
      ["id: string", "id: string; actor: string", null],
      ['"public" |', '"referee" | "public" |', null],
      ["sentence", "words", null],
      ["id: string", "eventId: string", "output transcript: id is gone"],
      ["id: string", "id?: string", "id may now be absent"],
      ["value: number", "value: string", "rolls[].value was number, and is now string"],
      ["count: number", "count: number | null", "count was number, and is now"],
      ['"public" |', "", 'audience has lost the value "public"'],
      ['"header"', '"head"', 'type has lost the value "header"'],
      ["intact: false", "intact: true", "transcript: intact"],
      ["games: 1", "count: 1", "output job --json: games is gone"],
    ],
    read,
  );

  it("must be found, and have a type", () => {
    const file = join(scratch(), "index.ts");
    write(file, "const vague = (value: object) => JSON.stringify(value);");
    const program = compile([file]);
    const schemaOf = (within: string) => () => outputSchema(program, join(file, ".."), ["index.ts", within]);
    expect(schemaOf("moved")).toThrow("writes no JSON");
    expect(schemaOf("vague")).toThrow("needs a type");
  });

  it("is recorded for every command that prints it", () => {
    const adjutant = new Command("adjutant");
    for (const name of ["verify", "muster"]) adjutant.command(name).option("--json");
    adjutant.command("serve");
    expect(unrecordedOutputs(commandForms(adjutant))).toEqual(["muster --json"]);
  });
});

describe("the library's types", () => {
  const source = `
    export type Pace = "LIVE" | "MAIL";
    export interface Options { seed: string | number; pace?: Pace; ids?: readonly string[]; onTurn?(turn: number): void }
    interface Inner { depth: number; next?: Inner }
    export type News = { type: "moved"; to: string } | { type: "fired"; losses: number };
    export interface Match { turn: number; inner: Inner; news: News[]; step(side: string, note?: string): Match }
    export interface SpecialRule { onFire?(shifts: number[]): number[] }
    export type ValueOf<T, K extends keyof T = keyof T> = K extends string ? T[K] : never;
    export declare function start(options: Options): Match;
    export declare function first<Item extends { id: string }>(items: Item[]): Item;
    export declare class Recorder { private kept: number; constructor(size: number); record(text: string): void }
    export declare function tell(recorder: Recorder): boolean;
    interface Questions { map: { zoom: number }; score: {} }
    export declare function ask<K extends keyof Questions>(name: K, args: Questions[K], more: ValueOf<Questions, K>): void;
    export declare function seat(players: { name: string; side: string }[]): void;
    export const LIMITS = { most: 5 };
    export declare namespace Api { interface Hex { name: string } }`;

  describeChanges(
    source,
    [
      ["export const", "export const more = 1; export type More = 1; export const", null],
      ["Inner", "Depth", null],
      ["Item", "T", null],
      ["export type Pace = ", 'export type Pace = "BLITZ" | ', null],
      ["pace?: Pace", "pace?: Pace; title?: string", null],
      ["seed: string | number", "seed?: string | number | null", null],
      ["turn: number;", "turn: number; phase: string;", null],
      ["News = ", 'News = { type: "rallied" } | ', null],
      ["note?: string", "note?: string, at?: number", null],
      ["side: string", "side?: string", null],
      ["(turn: number)", "(turn: number, phase: string)", null],
      ["private kept: number", "private held: string; flush(): void", null],
      ["score: {}", "score: {}; reach: {}", null],
      ["items: Item[]", "items: readonly Item[]", null],
      ["export declare function start", "declare function start", "adjutant no longer exports the value start"],
      ["export type News", "type News", "adjutant no longer exports the type News"],
      [' | "MAIL"', "", 'Pace has lost "MAIL"'],
      ["string | number", "string", "Options.seed has lost number"],
      ["pace?:", "pace:", "Options.pace is now required"],
      ["pace?: Pace", "pace?: Pace; title: string", "Options.title is now required"],
      ["readonly string[]", "string[]", "Options.ids was ReadonlyArray<string>"],
      ["(turn: number)", "(turn: string)", "Options.onTurn(turn) was number"],
      ["turn: number;", "turn?: number;", "Match.turn may now be absent"],
      ["turn: number;", "turn: number | null;", "Match.turn was number, and is now null | number"],
      ["depth:", "level:", "Inner.depth is gone"],
      ["losses: number", "lost: number", "losses is gone"],
      [' | { type: "fired"; losses: number }', "", '"fired"'],
      ["note?:", "note:", "Match.step(note) is now required"],
      ["side: string", 'side: "union"', "Match.step(side) was string"],
      ["onFire?", "name: string; onFire?", "SpecialRule.name is now required"],
      ["T[K] : never", "K : never", "ValueOf was"],
      ["{ id: string }", "{ id: string; hex: string }", "first.hex is now required"],
      ["record(text", "private record(text", "Recorder.record is gone"],
      ["constructor(", "private constructor(", "can no longer be called"],
      ["; score: {}", "", "Questions.score is gone"],
      ["side: string }[]", "side: string; bot: string }[]", "seat(players).bot is now required"],
      ["most:", "max:", "LIMITS.most is gone"],
      ["name: string }", "id: string }", "Hex.name is gone"],
    ],
    (files) => {
      const program = compile(files);
      return files.map((file) => ({ library: libraryTypes(program, { adjutant: file }) }));
    },
  );

  it("are read for each module that the package exports", () => {
    expect(entryPoints()).toMatchObject({
      adjutant: join(ROOT, "src/library/index.ts"),
      "adjutant/client (browser)": join(ROOT, "src/client/portable.ts"),
      "adjutant/cwb": join(ROOT, "src/rulesets/cwb/special-rules.ts"),
    });
  });

  it("do not count a value that is exported only as a type", () => {
    const folder = scratch();
    write(join(folder, "all.ts"), "export const PACES = 1; export const SIDES = 2; export const VIEWERS = 3;");
    write(
      join(folder, "index.ts"),
      'export type * from "./all"; export { SIDES } from "./all"; export type { VIEWERS } from "./all";',
    );
    const file = join(folder, "index.ts");
    expect(libraryTypes(compile([file]), { adjutant: file }).match(/const \w+/g)).toEqual(["const SIDES"]);
  });
});
