/** Leaders who fall, and those who replace them (FF-83 to FF-86). */
import { must, ruledOn, type Ruling, type Side } from "../../../kit";
import { fallFor, type LeaderFate } from "../charts";
import type { Leader, Unit } from "../pieces";
import { attachedTo, brigadesOf, findLeader, idsOf, inWords, nextTurnOf, spotOf, unitWith } from "../position";
import type { Placed, Position } from "../position";
import type { Umpire } from "../umpire";

/** Its own commander is exceptional, and fit to show it. */
export const isInspiring = ({ commander }: Unit): boolean =>
  commander?.exceptional === true && commander.woundedUntil === undefined;

/** A leader by his id, or a brigade's commander by the brigade's. */
export function officerWith(
  at: Position,
  id: string,
): { name: string; side: Side; counts: boolean; isLeader: boolean } {
  const leader = findLeader(at, id);
  if (leader) return { name: leader.name, side: leader.side, counts: true, isLeader: true };
  const { commander, side } = unitWith(at, id);
  const { name, exceptional } = must(commander, `commander of ${id}`);
  return { name, side, counts: exceptional, isLeader: false };
}

export function loseOfficer(umpire: Umpire, officer: string, how: string, ruling: Ruling): void {
  const { name, side, counts, isLeader } = officerWith(umpire, officer);
  const due = isLeader && { replacementDue: nextTurnOf(umpire, side) + 1 };
  umpire.announce(
    "fire-and-fury.leaderLost",
    { side, officer, officerName: name, countsAsKilled: counts, ...due },
    `${name} ${how}.`,
    [ruling],
  );
}

/** FF-24, FF-84: those whom a natural 10 against some units puts in danger. */
export const officersAtRisk = (at: Position, units: readonly Unit[]): string[] =>
  units.flatMap((unit) => [...idsOf(attachedTo(at, unit)), ...(unit.commander?.exceptional ? [unit.id] : [])]);

const TOLD: Readonly<Record<LeaderFate, string>> = {
  killed: "is killed",
  badlyWounded: "is badly wounded",
  slightWound: "is slightly wounded",
  nearMiss: "has a narrow escape",
  horseKilled: "has his horse shot under him",
  aideHit: "sees an aide hit at his side",
  untouched: "comes through untouched",
};

export function checkOfficers(umpire: Umpire, officers: readonly string[], peril: "fire" | "charge"): void {
  for (const officer of officers) {
    if (findLeader(umpire, officer)?.status === "outOfAction") continue;
    const { name, side, isLeader } = officerWith(umpire, officer);
    const die = umpire.die();
    const { fate, effect } = fallFor(die);
    const turn = nextTurnOf(umpire, side);
    const [isWounded, isUnhorsed] = [effect === "noBonus", effect === "onFoot" && isLeader];
    umpire.announce(
      "fire-and-fury.leaderChecked",
      {
        ...{ officer, leaderFate: fate },
        ...(isWounded && { woundedUntil: turn }),
        ...(isUnhorsed && { onFootIn: turn }),
      },
      `${name} ${TOLD[fate]}.`,
      [
        ruledOn("published", "FF-85", inWords(fate), { table: "fallen leader", dice: [die] }),
        peril === "fire" && isLeader
          ? ruledOn("published", "FF-83", "an unmodified 10")
          : ruledOn("house", "FF-84", "an unmodified 10"),
        ...(isWounded ? [ruledOn("house", "FF-85", "no bonus until his side's next player turn is over")] : []),
        ...(isUnhorsed ? [ruledOn("house", "FF-85", "on foot in his side's next player turn")] : []),
      ],
    );
    if (effect === "lost") loseOfficer(umpire, officer, "is lost to his command", ruledOn("house", "FF-85", "lost"));
  }
}

/** At the end of a side's player turn. */
export function healWounds(umpire: Umpire, side: Side): void {
  const { leaders, units, turn } = umpire.state;
  const officers = [...leaders, ...units.map(({ id, side: own, commander }) => ({ id, side: own, ...commander }))];
  for (const { id, side: own, name, woundedUntil = Infinity } of officers) {
    if (own !== side || woundedUntil > turn) continue;
    const rulings = [ruledOn("house", "FF-85", "gives his bonus again")];
    umpire.announce("fire-and-fury.leaderRecovered", { officer: id }, `${name} has had his wound dressed.`, rulings);
  }
}

export const brigadesUnder = (at: Position, { id, side }: Leader): Placed[] =>
  brigadesOf(at, side).filter(({ chain }) => chain.includes(id));

/** Each appears at the first brigade of his command, and his player may then put him at another. */
export function replaceLeaders(umpire: Umpire, side: Side): void {
  for (const leader of umpire.state.leaders) {
    if (leader.side !== side || (leader.replacementDue ?? Infinity) > umpire.state.turn) continue;
    const [brigade] = brigadesUnder(umpire, leader);
    if (!brigade) continue;
    const officerName = `${must(umpire.battle.pieces.get(leader.id), "leader").name}'s successor`;
    umpire.announce(
      "fire-and-fury.leaderReplaced",
      { leader: leader.id, officerName, position: spotOf(brigade.pose) },
      `${officerName} takes command, at ${brigade.name}.`,
      [ruledOn("house", "FF-86", "replaced")],
    );
  }
}
