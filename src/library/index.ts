/** `adjutant` in Node: the portable library, and the reading of scenario files. */
import { GameError } from "../engine/errors";
import { contentVersionOf } from "../engine/events/versions";
import { must, type RuleSet } from "../kernel";
import { faultsIn, scenariosNamed } from "../scenarios/checking";
import { describeFault } from "../scenarios/faults";
import { isFile, isFolder } from "../scenarios/folders";
import { Reader } from "../scenarios/reader";
import { ruleSetsFor, type WithPlugIns } from "./plug-ins";
import { startGame as startFromData, type Game, type Scenario, type StartOptions } from "./portable";

export { GameError, openArchive } from "./portable";
export type * from "./portable";

function read(name: string, ruleSets: readonly RuleSet[]): Scenario {
  const found = scenariosNamed(new Reader(ruleSets), name);
  if (found.length > 1)
    throw new GameError("BAD_USER_INPUT", `${name} stands for ${found.length} scenarios. Name one.`);
  const faults = faultsIn(found);
  if (faults.length > 0) throw new GameError("BAD_SCENARIO", faults.map(describeFault).join("\n"));
  const { id, title, description, ruleSet, content } = must(found[0]?.entry, "scenario");
  return { id, title, description, ruleSet: ruleSet.id, contentVersion: contentVersionOf(ruleSet), content };
}

/** These cannot change, so each is read once. A user's files are read each time, since he may be editing them. */
const shipped = new Map<string, Scenario>();

function scenarioNamed(name: string, { plugIns }: WithPlugIns): Scenario {
  if (isFile(name) || isFolder(name)) return read(name, ruleSetsFor(plugIns));
  const scenario = shipped.get(name) ?? read(name, ruleSetsFor());
  shipped.set(name, scenario);
  return scenario;
}

/** Reads and checks a shipped scenario, by its id, or one's own, by the path of its file. */
export const loadScenario = (name: string, options: WithPlugIns = {}): Scenario =>
  structuredClone(scenarioNamed(name, options));

/** A game with both sides seated, ready for its first action. */
export function startGame(options: StartOptions): Game {
  const { scenario } = options;
  return startFromData(
    typeof scenario === "string" ? { ...options, scenario: scenarioNamed(scenario, options) } : options,
  );
}
