import { writeFile } from "node:fs/promises";
import { Command, CommanderError } from "commander";
import { counted, svgOf } from "../kit";
import { must } from "../kernel";
import { readOffered, ScenarioFault, SHIPPED_SCENARIOS } from "../scenarios";
import { faultsIn, scenariosNamed } from "../scenarios/checking";
import { describeFault, inOrder } from "../scenarios/faults";
import { Reader } from "../scenarios/reader";
import { GameError } from "../engine/errors";
import { scenariosOption } from "./options";
import { print } from "./printing";
import type { WithPlugIns } from "./rules-option";

interface ScenarioOptions {
  readonly scenarios?: string;
  readonly out?: string;
  readonly json?: boolean;
}

function list({ scenarios: folder, json }: ScenarioOptions, surroundings: WithPlugIns): void {
  const { ruleSets, scenarioFolders } = surroundings.plugIns();
  const scenarios = readOffered(ruleSets, folder, scenarioFolders).map(({ id, ruleSet, title, description }) => {
    return { id, ruleSet: ruleSet.id, title, description };
  });
  const width = Math.max(...scenarios.map(({ id }) => id.length));
  const lines = scenarios.map(({ id, title }) => `${id.padEnd(width)}  ${title}`);
  print(surroundings, json ? [JSON.stringify({ scenarios })] : lines);
}

function check(
  names: readonly string[],
  { scenarios: folder, json }: ScenarioOptions,
  surroundings: WithPlugIns,
): void {
  const { ruleSets, scenarioFolders } = surroundings.plugIns();
  const reader = new Reader(ruleSets, scenarioFolders);
  const own = folder === undefined ? scenarioFolders : [...scenarioFolders, folder];
  const wanted = [names, own].find(({ length }) => length > 0) ?? [SHIPPED_SCENARIOS];
  const groups = wanted.map((name) => scenariosNamed(reader, name, folder));
  const faults = inOrder(groups.flatMap(faultsIn));
  const checked = [...new Set(groups.flat().map(({ file }) => file))];
  const verdict = `${faults.length > 0 ? counted(faults.length, "fault") : "No faults"} in ${counted(checked.length, "scenario")}.`;
  const lines = [...faults.map(describeFault), verdict];
  print(surroundings, json ? [JSON.stringify({ ok: faults.length === 0, checked, faults })] : lines);
  if (faults.length > 0) throw new CommanderError(1, "adjutant.faultsFound", verdict);
}

async function draw(
  name: string,
  { scenarios: folder, out }: ScenarioOptions,
  { stdout, plugIns }: WithPlugIns,
): Promise<void> {
  const { ruleSets, scenarioFolders } = plugIns();
  const scenarios = scenariosNamed(new Reader(ruleSets, scenarioFolders), name, folder);
  const faults = faultsIn(scenarios);
  if (faults.length > 0) throw new ScenarioFault(faults);
  if (scenarios.length > 1) {
    const files = scenarios.map(({ file }) => file).join(", ");
    throw new GameError("SEVERAL_SCENARIOS", `Only one scenario can be drawn at a time. Choose from: ${files}.`);
  }
  const { ruleSet, content } = must(scenarios[0]?.entry, `scenario ${name}`);
  if (!ruleSet.authoring) throw new GameError("NO_DRAWING", `Scenarios for ${ruleSet.title} cannot be drawn.`);
  const svg = svgOf(ruleSet.authoring.draw(content));
  if (out === undefined) stdout.write(svg);
  else await writeFile(out, svg);
}

export const scenarioCommand = (surroundings: WithPlugIns): Command =>
  new Command("scenario")
    .addCommand(
      new Command("list")
        .description("list the scenarios on offer")
        .addOption(scenariosOption())
        .option("--json", "print them as one JSON object")
        .action((options: ScenarioOptions) => list(options, surroundings)),
    )
    .addCommand(
      new Command("check")
        .description("report each fault with its file, its line and a suggestion; exit with 1 if there is any")
        .argument(
          "[scenarios...]",
          "files, folders or ids; by default, all in --scenarios and --rules, or else all shipped",
        )
        .addOption(scenariosOption())
        .option("--json", "print the faults as one JSON object")
        .action((names: string[], options: ScenarioOptions) => check(names, options, surroundings)),
    )
    .addCommand(
      new Command("draw")
        .description("draw a scenario's map and set-up as SVG")
        .argument("<scenario>", "its file or id")
        .addOption(scenariosOption())
        .option("--out <file>", "write to this file, in place of standard output")
        .action((name: string, options: ScenarioOptions) => draw(name, options, surroundings)),
    );
