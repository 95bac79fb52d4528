import { Command, Option } from "commander";
import { Document, isMap, isSeq, visit } from "yaml";
import { VIEWERS, type Viewer } from "../../kernel";
import { replayArchive, type Replayed } from "../../archives/replaying";
import { wholeNumber } from "../options";
import { indented, print } from "../printing";
import type { Surroundings } from "../surroundings";
import { aboutFile, readArchiveFile } from "./archive-file";
import { describeRuling } from "./rulings";

interface ReplayOptions {
  readonly at?: number;
  readonly as: Viewer;
  readonly json?: boolean;
}

/** Any rule set's view, with one line for each item of a list, so that a unit can be found with grep. */
function describeView(view: object): string[] {
  const document = new Document(view, { aliasDuplicateObjects: false });
  visit(document, {
    Map(key, node) {
      const holdsLists = node.items.some(({ value }) => isSeq(value) && value.items.some(isMap));
      node.flow = typeof key === "number" && !holdsLists;
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: false }).trimEnd().split("\n");
}

function describe({ gameId, scenario, viewer, cursor, lastCursor, events, view }: Replayed): string[] {
  const story = events.flatMap((event) => [
    `${event.cursor}. ${event.summary}`,
    ...indented(event.rulings.flatMap(describeRuling)),
  ]);
  return [
    `Game ${gameId} (${scenario}) as ${viewer}, at cursor ${cursor} of ${lastCursor}: ${view.clock}`,
    ...(story.length > 0 ? ["Events:", ...indented(story)] : []),
    "Position:",
    ...indented(describeView(view)),
  ];
}

async function replay(path: string, { at, as, json }: ReplayOptions, surroundings: Surroundings): Promise<void> {
  const replayed = await replayArchive(await readArchiveFile(path), surroundings.catalogue(), as, at);
  print(surroundings, json ? [JSON.stringify(replayed)] : describe(replayed));
}

export const replayCommand = (surroundings: Surroundings): Command =>
  new Command("replay")
    .argument("<file>", "the archive")
    .option("--at <n>", "one of the viewer's cursors; by default, the last", wholeNumber(0, 2 ** 31 - 1))
    .addOption(new Option("--as <viewer>", "whose eyes to look through").choices(VIEWERS).default("referee"))
    .option("--json", "print the result as one JSON object")
    .action((path: string, options: ReplayOptions) => aboutFile(path, () => replay(path, options, surroundings)));
