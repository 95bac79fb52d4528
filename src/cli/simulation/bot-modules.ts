/** A user's own bots, which `simulate` takes as paths. */
import { stat } from "node:fs/promises";
import { parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { must, SIDES, type Bot, type RuleSet, type Side } from "../../kernel";
import { GameError } from "../../engine/errors";
import { MODULE_KIND } from "../../service/bots/kinds";

const isPath = (bot: string): boolean => /[/\\]|\.[cm]?[jt]s$/.test(bot);

/** What a game records for a seat's bot. Of a module's path it keeps only the file's name, less the extension. */
export const kindOf = (bot: string): string => (isPath(bot) ? MODULE_KIND + parse(bot).name : bot);

async function loadBot(path: string): Promise<Bot> {
  const unusable = (why: string): GameError => new GameError("BAD_BOT_MODULE", `The bot module ${path} ${why}`);
  const file = resolve(path);
  if (!(await stat(file).catch(() => undefined))?.isFile()) throw unusable(`was not found: there is no file ${file}.`);
  const loaded = (await import(pathToFileURL(file).href).catch((fault: unknown) => {
    // Node gives no line number for a syntax error in an imported ES module.
    const hint = fault instanceof SyntaxError ? ` (node --check ${path} shows where)` : "";
    throw unusable(`could not be loaded: ${String(fault)}${hint}`);
  })) as { default?: Bot | { default?: Bot } };
  // TypeScript's CommonJS output has the default export one level further down.
  const bot = typeof loaded.default === "function" ? loaded.default : loaded.default?.default;
  if (typeof bot === "function") return bot;
  throw unusable("must have a function as its default export, such as function* (seat) { ... }.");
}

/** The rule set, with those of the sides' bots that are modules added to its own. */
export async function withBotModules(ruleSet: RuleSet, bots: Readonly<Record<Side, string>>): Promise<RuleSet> {
  const modules: Partial<Record<Side, Bot>> = {};
  const added: Record<string, Bot> = {};
  for (const side of SIDES.filter((each) => isPath(bots[each]))) {
    modules[side] = await loadBot(bots[side]);
    // Two files of one name have one kind, so it is the seat that picks the module.
    added[kindOf(bots[side])] = (seat) => must(modules[seat.side], "bot module")(seat);
  }
  return { ...ruleSet, bots: { ...ruleSet.bots, ...added } };
}
