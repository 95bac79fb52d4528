import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { inspect } from "node:util";
import { Command, CommanderError } from "commander";
import { ScenarioFault } from "../scenarios";
import { GameError } from "../engine/errors";
import { RecordsUnreadable, StoreMisconfigured, StoreUnavailable } from "../service/event-store";
import { UnloadableGame } from "../service/integrity/errors";
import { analyticsCommand } from "./analytics";
import { exportCommand } from "./archives/export";
import { importCommand } from "./archives/import";
import { replayCommand } from "./archives/replay";
import { verifyCommand } from "./archives/verify";
import { checkCommand } from "./check";
import { deleteCommand } from "./delete";
import { printable } from "./printing";
import { reissueCommand } from "./reissue";
import { withRulesOption, type WithPlugIns } from "./rules-option";
import { scenarioCommand } from "./scenario";
import { serveCommand } from "./serve";
import { simulateCommand } from "./simulate";
import { storeCommand } from "./store";
import type { Surroundings } from "./surroundings";

/** Their messages are written for the user. Anything else is a fault of ours, and keeps its stack. */
const EXPLAINED = [GameError, RecordsUnreadable, ScenarioFault, StoreMisconfigured, StoreUnavailable];

function describe(error: unknown): string {
  if (error instanceof UnloadableGame) return printable(`${error.detail} (${error.code})`);
  if (EXPLAINED.some((kind) => error instanceof kind) || isSystemError(error)) return (error as Error).message;
  return inspect(error);
}

const isSystemError = (error: unknown): boolean => typeof error === "object" && error !== null && "syscall" in error;

function inheritSettings(parent: Command): void {
  for (const command of parent.commands) inheritSettings(command.copyInheritedSettings(parent));
}

function commands(surroundings: WithPlugIns): Command {
  const manifest = readFileSync(resolve(__dirname, "../../package.json"), "utf8");
  const { version, description } = JSON.parse(manifest) as { version: string; description: string };
  const adjutant = new Command("adjutant")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => surroundings.stdout.write(text),
      writeErr: (text) => surroundings.stderr.write(text),
    })
    .addCommand(serveCommand(surroundings))
    .addCommand(simulateCommand(surroundings))
    .addCommand(exportCommand(surroundings))
    .addCommand(importCommand(surroundings))
    .addCommand(verifyCommand(surroundings))
    .addCommand(replayCommand(surroundings))
    .addCommand(reissueCommand(surroundings))
    .addCommand(analyticsCommand(surroundings))
    .addCommand(scenarioCommand(surroundings))
    .addCommand(checkCommand(surroundings))
    .addCommand(deleteCommand(surroundings))
    .addCommand(storeCommand());
  inheritSettings(adjutant);
  return adjutant;
}

export const program = (surroundings: Surroundings): Command => withRulesOption(surroundings, commands);

/** Runs one command line, and gives its exit status. */
export async function run(args: readonly string[], surroundings: Surroundings): Promise<number> {
  try {
    await program(surroundings).parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    surroundings.stderr.write(`error: ${describe(error)}\n`);
    return 1;
  }
}
