/** Looks up the pieces and commands that a file names for one side, and notes those that are not there. */
import { sideName, type Notes, type Side } from "../../../kit";
import { idsOf } from "../pieces";
import type { Roster } from "../scenario/roster";

type Sort = "piece or command" | "command" | "brigade or battery" | "leader";

const ADVICE = "Use an id from the forces file, or add it there.";

export class SideNames {
  private readonly known: Readonly<Record<Sort, readonly string[]>>;

  constructor(
    readonly side: Side,
    readonly roster: Roster,
  ) {
    this.known = {
      "piece or command": [...roster.counters.keys(), ...roster.printedCommands.keys()],
      command: idsOf(roster.commands),
      "brigade or battery": idsOf([...roster.file.brigades, ...roster.file.batteries]),
      leader: idsOf(roster.file.leaders),
    };
  }

  has(notes: Notes, what: Sort, id: string | undefined): boolean {
    return notes.knows(id, this.known[what], `${sideName(this.side)} ${what}`, ADVICE);
  }

  /** Those of the ids that are known. */
  among(notes: Notes, what: Sort, ids: readonly string[] = []): string[] {
    return ids.filter((id, index) => this.has(notes.at(index), what, id));
  }
}
