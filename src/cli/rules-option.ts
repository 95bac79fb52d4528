/** `--rules`, which every command takes. */
import { Option, type Command } from "commander";
import { findModule } from "../scenarios/plug-in-modules";
import { loadPlugIns, NO_PLUG_INS, type PlugIns } from "../scenarios/plug-ins";
import { collect } from "./options";
import type { Surroundings } from "./surroundings";

export interface WithPlugIns extends Surroundings {
  /** Those that the command line asked for. They are loaded just before the command runs. */
  readonly plugIns: () => PlugIns;
}

const leavesOf = (command: Command): Command[] =>
  command.commands.length === 0 ? [command] : command.commands.flatMap(leavesOf);

function modulesOf(command: Command): string[] {
  const { rules = [] } = command.opts<{ rules?: string[] }>();
  if (command.getOptionValueSource("rules") !== "env") return rules;
  return rules.flatMap((list) => list.split(",").map((name) => name.trim())).filter((name) => name !== "");
}

/** Builds the program with surroundings whose catalogue holds the plug-ins, and gives each command the option. */
export function withRulesOption(given: Surroundings, build: (surroundings: WithPlugIns) => Command): Command {
  let plugIns = NO_PLUG_INS;
  const program = build({ ...given, catalogue: (folder) => given.catalogue(folder, plugIns), plugIns: () => plugIns });
  for (const command of leavesOf(program)) {
    const option = new Option("--rules <module>", "load a plug-in, by its path or package name; may be repeated");
    if (command.name() === "serve") option.env("ADJUTANT_RULES");
    command.addOption(option.argParser(collect));
  }
  return program.hook("preAction", async (_program, command) => {
    plugIns = await loadPlugIns(modulesOf(command).map(findModule));
  });
}
