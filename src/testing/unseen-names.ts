/** The law that no text which a viewer reads names a piece that he has not seen. */
import { equal } from "node:assert/strict";
import type { Side, Viewer } from "../kernel";

/** How a rule set's pieces are named, and how they come to be seen. */
export interface Naming<D = unknown> {
  /** Every piece of the battle, with each name that a text may call it by. */
  readonly pieces: readonly { side: Side; id: string; names: string[]; command: string }[];
  /** Names of other things, such as Henry Hill, that may hold a piece's name. */
  readonly otherNames: readonly string[];
  /** The pieces that an event shows to whoever is told of it. */
  shownBy(event: { type: string; data: D }): { side: Side; id: string }[];
}

const escaped = (name: string): string => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}

/** What one viewer has seen so far. */
export class Witness {
  private readonly known: Set<string>;
  private readonly anyName: RegExp;

  constructor(
    private readonly naming: Naming,
    private readonly viewer: Viewer,
  ) {
    const { pieces, otherNames } = naming;
    // One of his own commands may share its name with an enemy piece.
    const own = pieces.filter(({ side }) => side === viewer).flatMap(({ names, command }) => [...names, command]);
    this.known = new Set([...otherNames, ...own]);
    // Longest first, so that the Hill of Henry Hill is not taken for the general.
    const names = [...otherNames, ...pieces.flatMap((one) => one.names)].sort((a, b) => b.length - a.length);
    this.anyName = new RegExp(`(?<![\\w/-]|\\d\\.)(${names.map(escaped).join("|")})(?![\\w-]|\\.\\d)`, "g");
  }

  see(event: { type: string; data: unknown }): void {
    for (const { side, id } of this.naming.shownBy(event))
      for (const name of this.naming.pieces.find((one) => one.side === side && one.id === id)?.names ?? [])
        this.known.add(name);
  }

  /** Throws if any text within `value` names a piece that he has not seen. */
  read(value: unknown): void {
    for (const text of new Set(textsIn(value))) {
      const unseen = text.match(this.anyName)?.find((name) => !this.known.has(name));
      equal(unseen, undefined, `${this.viewer} has not seen ${unseen}, and reads "${text}"`);
    }
  }
}
