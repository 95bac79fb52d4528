/** Every fault in some scenarios, each at the line that an author would mend. */
import { dirname, resolve } from "node:path";
import { must } from "../kernel";
import { GameError } from "../engine/errors";
import { chooseFrom, faultAt, inOrder, suggest, type Fault } from "./faults";
import { isFile, isFolder, isScenarioFile, scenarioFilesUnder } from "./folders";
import { spotOf } from "./parts";
import type { Reader, Scenario } from "./reader";

function faultsOf({ entry, parts, faults }: Scenario): Fault[] {
  const flaws = entry?.ruleSet.authoring?.check(entry.content) ?? [];
  const found = flaws.map(({ kind, path, message, advice, word, known = [] }) => {
    const spot = spotOf(must(parts.get(kind), `${kind} file`), path, word);
    return faultAt(spot, message, suggest(word ?? "", known, advice));
  });
  return [...faults, ...found];
}

export function repeatedIds(scenarios: readonly Scenario[]): Fault[] {
  return scenarios.flatMap(({ file, entry, parts }) => {
    const first = scenarios.find((other) => other.entry?.id === entry?.id);
    if (!entry || !first || first.file === file) return [];
    const spot = spotOf(must(parts.get("scenario"), "scenario file"), ["id"]);
    const message = `${first.file} has the id "${entry.id}" too.`;
    return [faultAt(spot.file === file ? spot : { file, line: 1 }, message, "Give this one an id of its own.")];
  });
}

/** For scenarios that are to be offered together. */
export const faultsIn = (scenarios: readonly Scenario[]): Fault[] =>
  inOrder([...scenarios.flatMap(faultsOf), ...repeatedIds(scenarios)]);

export function scenariosUnder(reader: Reader, folder: string): Scenario[] {
  if (!isFolder(folder)) throw new GameError("NO_SCENARIOS", `${folder} is not a folder.`);
  const files = scenarioFilesUnder(folder);
  if (files.length === 0) throw new GameError("NO_SCENARIOS", `${folder} holds no file named like NAME.scenario.yaml.`);
  return files.map((file) => reader.scenario(file));
}

/**
 * A folder's scenarios; or one, by its file or id; or, for any other file, those in its folder that use it.
 * `folder` holds the user's own scenarios, whose ids come before the shipped ones.
 */
export function scenariosNamed(reader: Reader, name: string, folder?: string): Scenario[] {
  if (isFolder(name)) return scenariosUnder(reader, name);
  if (isFile(name)) {
    const neighbours = isScenarioFile(name) ? [] : scenarioFilesUnder(dirname(name));
    const users = neighbours.map((file) => reader.scenario(file)).filter(({ sources }) => sources.has(resolve(name)));
    return users.length > 0 ? users : [reader.scenario(name)];
  }
  const own = folder === undefined ? [] : scenariosUnder(reader, folder);
  const found = own.filter(({ entry }) => entry?.id === name);
  if (found.length > 0) return found;
  // A scenario that cannot be read has no id, and may be the one that is wanted.
  const unread = own.filter(({ entry }) => !entry);
  if (unread.length > 0) return unread;
  const shipped = reader.shippedFiles.get(name);
  if (shipped !== undefined) return [reader.scenario(shipped)];
  const ids = [...own.flatMap(({ entry }) => entry?.id ?? []), ...reader.shippedFiles.keys()];
  throw new GameError(
    "UNKNOWN_SCENARIO",
    `There is no file, folder or scenario "${name}". ${suggest(name, ids, chooseFrom(ids))}`,
  );
}
