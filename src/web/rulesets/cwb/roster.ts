/** What is printed on both armies' counters, and what the service calls each piece. */
import type { CwbNameFragment } from "../../generated/graphql";
import { SIDES } from "../../kit/sides";
import { capitalised, listed } from "../../kit/words";
import type { PieceKind, Reference, Side, Stack } from "./types";

type Counter = NonNullable<Reference["forces"]>[number];

export const isUnit = (kind: PieceKind): boolean => kind === "infantry" || kind === "cavalry" || kind === "artillery";

/** The counters that can be seen in a stack, top first. */
export const countersIn = ({ top, leaders, headquarters, wagons }: Stack): string[] => [
  ...(top ? [top] : []),
  ...leaders,
  ...headquarters,
  ...wagons,
];

/** A whole word, unless it is in the brackets that follow a name. */
const UNNAMED = /(?<=^|\s)[\w/+-]+/g;

const bySideAndId = <T extends { side: Side; id: string }>(rows: readonly T[]): ReadonlyMap<string, T> =>
  new Map(rows.map((row) => [`${row.side} ${row.id}`, row]));

export class Roster {
  private readonly counters: ReadonlyMap<string, Counter>;
  private readonly pieces: ReadonlyMap<string, CwbNameFragment>;

  /** The short names that two pieces of one side share. */
  private readonly namesakes: ReadonlySet<string>;

  constructor(forces: readonly Counter[], names: readonly CwbNameFragment[]) {
    const shared = forces
      .filter(({ id, shortName }) => id !== shortName)
      .map(({ side, shortName }) => `${side} ${shortName}`);
    this.namesakes = new Set(shared.filter((name, index) => shared.indexOf(name) !== index));
    this.counters = bySideAndId(forces);
    this.pieces = bySideAndId(names.filter(({ of }) => of === "piece"));
  }

  knows(side: Side, id: string): boolean {
    return this.pieces.has(`${side} ${id}`);
  }

  /** An extended line's brigade or a detachment's battery. Anything else is its own. */
  parent(side: Side, id: string): string {
    return this.pieces.get(`${side} ${id}`)?.parent ?? id;
  }

  isExtension(side: Side, id: string): boolean {
    return this.parent(side, id) !== id && this.counter(side, id)?.kind !== "artillery";
  }

  /** What moves and is named as one: for an extended line, its brigade. */
  whole(side: Side, id: string): string {
    return this.isExtension(side, id) ? this.parent(side, id) : id;
  }

  /** A leader who replaces a fallen one has no printed counter. */
  counter(side: Side, id: string): Counter | undefined {
    return this.counters.get(`${side} ${this.parent(side, id)}`);
  }

  /** As much as fits on a counter. */
  short(side: Side, id: string): string {
    return capitalised(this.pieces.get(`${side} ${id}`)?.shortName ?? id);
  }

  name(side: Side, id: string): string {
    const short = this.short(side, id);
    const isAmbiguous = this.isExtension(side, id) || (short !== id && this.namesakes.has(`${side} ${short}`));
    return (isAmbiguous && this.pieces.get(`${side} ${id}`)?.name) || short;
  }

  /**
   * Puts names in place of the ids in a refusal. A plain word is taken for an id only at the start. A referee has no
   * side, and keeps an id that the two armies use for different names.
   */
  reworded(side: Side | undefined, message: string): string {
    return message.replace(UNNAMED, (id, place: number) => {
      if (place > 0 && !/[/+-]/.test(id)) return id;
      const owners = (side ? [side] : SIDES).filter((each) => this.knows(each, id));
      const [name = id, other = name] = owners.map((each) => this.name(each, id));
      return name === other ? name : id;
    });
  }

  names(side: Side, ids: readonly string[]): string {
    return listed(ids.map((id) => this.name(side, id)));
  }
}
