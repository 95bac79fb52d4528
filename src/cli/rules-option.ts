/** `--rules`, which every command takes. */
/* eslint-disable @typescript-eslint/no-require-imports -- `import()` would need Node's ES module loader */
import { Option, type Command } from "commander";
import type { PlugIns } from "../scenarios/plug-ins";
import { collect } from "./options";
import type { Surroundings } from "./surroundings";

export interface WithPlugIns extends Surroundings {
  /** Those that the command line asked for. They are loaded just before the command runs. */
  readonly plugIns: () => PlugIns;
}

/** With these come all the rule sets, which a command that only handles records need not wait for. */
const loader = (): typeof import("../scenarios/plug-ins") =>
  require("../scenarios/plug-ins") as typeof import("../scenarios/plug-ins");

const leavesOf = (command: Command): Command[] =>
  command.commands.length === 0 ? [command] : command.commands.flatMap(leavesOf);

function modulesOf(command: Command): string[] {
  const { rules = [] } = command.opts<{ rules?: string[] }>();
  if (command.getOptionValueSource("rules") !== "env") return rules;
  return rules.flatMap((list) => list.split(",").map((name) => name.trim())).filter((name) => name !== "");
}

/** Builds a command with surroundings whose catalogue holds the plug-ins, and gives it or its subcommands the option. */
export function withRulesOption(given: Surroundings, build: (surroundings: WithPlugIns) => Command): Command {
  let loaded: PlugIns | undefined;
  const plugIns = (): PlugIns => loaded ?? loader().NO_PLUG_INS;
  const built = build({ ...given, catalogue: (folder) => given.catalogue(folder, plugIns()), plugIns });
  for (const command of leavesOf(built)) {
    const option = new Option("--rules <module>", "load a plug-in, by its path or package name; may be repeated");
    if (command.name() === "serve") option.env("ADJUTANT_RULES");
    command.addOption(option.argParser(collect));
  }
  return built.hook("preAction", async (_built, command) => {
    const names = modulesOf(command);
    if (names.length === 0) return;
    const { findModule } = require("../scenarios/plug-in-modules") as typeof import("../scenarios/plug-in-modules");
    loaded = await loader().loadPlugIns(names.map(findModule));
  });
}
