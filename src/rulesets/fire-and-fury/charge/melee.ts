/** Which units fight one another (FF-70). */
import { must } from "../../../kit";
import { isBrigade, isLimbered, inMarchColumn, onTable, survivors, type Placed, type Position } from "../position";
import type { Contact } from "../state";

export interface Melee {
  /** Each list has its largest brigade first, then its other brigades by size, then its batteries. */
  readonly attackers: readonly Placed[];
  /** Empty if fire has destroyed them all. */
  readonly defenders: readonly Placed[];
  readonly contacts: readonly Contact[];
}

const sizeOf = (unit: Placed): number => (isBrigade(unit) ? unit.stands : 0);

export const ranked = (at: Position, ids: readonly string[]): Placed[] =>
  onTable(at)
    .filter(({ id }) => ids.includes(id))
    .sort((a, b) => sizeOf(b) - sizeOf(a));

export const leadOf = (units: readonly Placed[]): Placed => must(units[0], "lead unit");

/** The contacts that may be fought now. Those made by a breakthrough wait for all the others (FF-82). */
function contactsDue({ state: { contacts } }: Position): readonly Contact[] {
  const first = contacts.filter(({ breakthrough }) => !breakthrough);
  return first.length > 0 ? first : contacts;
}

/** The combat that a unit is in, if it is in one that may be fought now. */
export function meleeOf(at: Position, id: string): Melee | undefined {
  const due = contactsDue(at);
  // From one contact only: a defender that fire has destroyed links nobody, even if the combat is named by it.
  const linked = new Set(due.filter(({ attacker, defender }) => attacker === id || defender === id).slice(0, 1));
  for (const { attacker, defender } of linked) {
    const stands = survivors(at, [defender]).length > 0;
    for (const other of due)
      if (other.attacker === attacker || (stands && other.defender === defender)) linked.add(other);
  }
  const contacts = due.filter((contact) => linked.has(contact));
  if (contacts.length === 0) return undefined;
  return {
    contacts,
    attackers: ranked(
      at,
      contacts.map(({ attacker }) => attacker),
    ),
    defenders: ranked(
      at,
      contacts.map(({ defender }) => defender),
    ),
  };
}

/** Each combat that may be fought now, in the order in which the charges were made. */
export function meleesDue(at: Position): Melee[] {
  const melees: Melee[] = [];
  for (const contact of contactsDue(at)) {
    const melee = melees.some(({ contacts }) => contacts.includes(contact)) ? undefined : meleeOf(at, contact.attacker);
    if (melee) melees.push(melee);
  }
  return melees;
}

/** The first contact that an attacker made, with the given defender if it has one with it. */
export function contactOf({ contacts }: Melee, attacker: Placed, defender?: Placed): Contact {
  const own = contacts.filter((contact) => contact.attacker === attacker.id);
  return must(own.find((contact) => contact.defender === defender?.id) ?? own[0], `contact of ${attacker.id}`);
}

/** FF-68, FF-69: march columns against limbered guns alone. */
export const isChase = ({ attackers, defenders }: Melee): boolean =>
  defenders.length > 0 && attackers.every(inMarchColumn) && defenders.every(isLimbered);
