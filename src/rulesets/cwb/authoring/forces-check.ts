/** Whether an army's roster holds together. */
import { sideName, type Notes, type Side } from "../../../kit";
import { idsOf } from "../pieces";
import type { RosterFile } from "../scenario/forces-file";

const LEVELS = ["army", "corps", "division"];
const ADD_COMMAND = "Add it to the commands.";

function checkChain(notes: Notes, side: Side, { commands }: RosterFile): void {
  const armies = commands.filter(({ level }) => level === "army").length;
  if (armies !== 1) notes.add(`The ${sideName(side)} side has ${armies} armies.`, "Give one command the level army.");
  notes.unique(idsOf(commands));
  commands.forEach(({ id, level, superior }, index) => {
    const here = notes.at(index, "superior");
    const above = commands.find((command) => command.id === superior);
    if (superior === undefined) {
      if (level !== "army") here.add(`${id} has no superior.`, "Name its corps or its army.");
    } else if (!above) here.knows(superior, idsOf(commands), `${sideName(side)} command`, ADD_COMMAND);
    else if (LEVELS.indexOf(above.level) >= LEVELS.indexOf(level)) {
      here.add(`The ${level} ${id} cannot serve under the ${above.level} ${superior}.`, "Name a higher command.");
    }
  });
}

/** Whether the chain of command is sound enough for its pieces to be mustered. */
export function checkRoster(notes: Notes, side: Side, roster: RosterFile): boolean {
  const before = notes.count;
  const commands = idsOf(roster.commands);
  checkChain(notes.at("commands"), side, roster);
  const taken = new Set<string>();
  for (const list of ["brigades", "batteries", "wagons"] as const) {
    notes.at(list).unique(idsOf(roster[list]), taken);
    roster[list].forEach(({ command }, index) =>
      notes.at(list, index, "command").knows(command, commands, `${sideName(side)} command`, ADD_COMMAND),
    );
  }
  const sound = notes.count === before;

  notes.at("leaders").unique(idsOf(roster.leaders), taken);
  roster.commands.forEach(({ leader }, index) => {
    const here = notes.at("commands", index, "leader");
    here.knows(leader, idsOf(roster.leaders), `${sideName(side)} leader`, "Add him to the leaders.");
  });
  roster.commands.forEach(({ deputy }, index) => {
    const here = notes.at("commands", index, "deputy");
    here.knows(deputy, idsOf(roster.leaders), `${sideName(side)} leader`, "Add him to the leaders.");
  });
  roster.brigades.forEach(({ id, strength, wreckedAt }, index) => {
    if (wreckedAt >= 1 && wreckedAt <= strength) return;
    const message = `${id} has a strength of ${strength}, and cannot be wrecked at ${wreckedAt}.`;
    notes
      .at("brigades", index, wreckedAt < 1 ? "wreckedAt" : "strength")
      .add(message, `Give a wreckedAt from 1 to ${strength}.`);
  });
  return sound;
}
