import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Command, CommanderError } from "commander";
import { COMMANDS, type Listed } from "./commands";
import { withRulesOption } from "./rules-option";
import type { Surroundings } from "./surroundings";

/** Enough of a command to be listed, and to be suggested for a misspelling. */
function outline(name: string, { usage }: Listed): Command {
  const command = new Command(name);
  for (const word of usage.split(" ").filter(Boolean)) {
    if (word === "[options]") command.option("--any");
    else command.argument(word);
  }
  return command;
}

function inheritSettings(parent: Command): void {
  for (const command of parent.commands) inheritSettings(command.copyInheritedSettings(parent));
}

/** Only the commands among `named` can be run. */
export function program(surroundings: Surroundings, named: readonly string[] = Object.keys(COMMANDS)): Command {
  const manifest = readFileSync(resolve(__dirname, "../../package.json"), "utf8");
  const { version, description } = JSON.parse(manifest) as { version: string; description: string };
  const adjutant = new Command("adjutant")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => surroundings.stdout.write(text),
      writeErr: (text) => surroundings.stderr.write(text),
    });
  for (const [name, listed] of Object.entries(COMMANDS)) {
    const command = named.includes(name) ? withRulesOption(surroundings, listed.load()) : outline(name, listed);
    adjutant.addCommand(command.description(listed.description));
  }
  inheritSettings(adjutant);
  return adjutant;
}

/** Runs one command line, and gives its exit status. */
export async function run(args: readonly string[], surroundings: Surroundings): Promise<number> {
  try {
    await program(surroundings, args).parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- `--help` has no need of what it loads
    const { describeError } = require("./describe-error") as typeof import("./describe-error");
    surroundings.stderr.write(`error: ${describeError(error)}\n`);
    return 1;
  }
}
