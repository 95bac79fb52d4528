/** Rules 25 and 10.0c: leaders who fall, those who follow them, and what an enemy finds in an unguarded hex. */
import { distance, type Hex } from "../../../geometry";
import { enemyOf, ruled, sum, type Ruling, type Side } from "../../../kernel";
import { displace } from "../movement/relocate";
import { idsOf, isLeader, isTroops, isUnit, isWagon, newPiece, type Piece } from "../pieces";
import { armyOf, findPiece, hexOf, least, stackAt, type Position } from "../position";
import { replacementFor } from "../scenario/roster";
import type { Umpire } from "../umpire";
import { changeCommand, commandName, commandOf, leaderOf, subordinatesOf, unitsOf } from "./chain";
import type { Command } from "./command";
import { promotionOf } from "./obedience";

const LEVELS: readonly Command["level"][] = ["army", "corps", "division"];

export function seniorLeader(at: Position, side: Side, stack: readonly Piece[]): Piece | undefined {
  const roster = at.battle.rosters[side];
  // Among leaders of one post and rank the owner chooses, and would choose the best.
  return least(stack.filter(isLeader), ({ id, command }) => [
    LEVELS.indexOf(commandOf(at, side, command).level),
    -roster.leader(id).rank,
    -roster.leader(id).rating,
  ]);
}

const nearestTo = (at: Position, hex: Hex, pieces: readonly Piece[]): Piece | undefined =>
  least(pieces, (one) => distance(hex, hexOf(at, one)));

export function troopsOf(at: Position, side: Side, command: string): Piece[] {
  const units = unitsOf(at, side, command);
  return units.some(isTroops) ? units.filter(isTroops) : units;
}

/** 25.4c: with another unit of the division if there is one. */
function appointReplacement(umpire: Umpire, side: Side, division: Command, where: Hex): void {
  const id = replacementFor(division.id);
  const summary = `A brigadier takes over ${division.id}.`;
  changeCommand(umpire, side, division.id, { leader: id, leaderLost: true }, summary, [ruled("25.4", "replaced")]);
  const units = troopsOf(umpire, side, division.id);
  const host =
    nearestTo(
      umpire,
      where,
      units.filter(({ hex }) => hex !== where.name),
    ) ?? units[0];
  if (!host) return;
  const placed = [
    newPiece({ id, kind: "leader", command: division.id, hex: host.hex, facing: host.facing, layer: 99 }),
  ];
  umpire.confide(side, "cwb.piecesPlaced", { placed }, `${id} joins the troops at ${host.hex}.`);
}

function successorTo(at: Position, side: Side, command: Command): Piece | undefined {
  const roster = at.battle.rosters[side];
  const next = command.level === "army" ? "corps" : "division";
  const candidates = subordinatesOf(at, side, command).flatMap(
    (junior) => (junior.level === next && leaderOf(at, side, junior)) || [],
  );
  const place = (id: string): number => (command.level === "army" && roster.leader(id).succession) || Infinity;
  return least(candidates, ({ id }) => [Math.min(place(id), 999), roster.seniority(id)]);
}

/** Fills every post that a leader has left, and those that filling them leaves empty. */
function fillPosts(umpire: Umpire, side: Side, posts: readonly Command[], where: Hex): void {
  for (const post of posts.toSorted((a, b) => LEVELS.indexOf(b.level) - LEVELS.indexOf(a.level))) {
    if (post.level === "division") {
      appointReplacement(umpire, side, post, where);
      continue;
    }
    const successor = successorTo(umpire, side, post);
    const name = commandName(umpire, side, post);
    const vacated = armyOf(umpire, side).commands.filter(({ leader }) => successor && leader === successor.id);
    const summary = successor ? `${successor.id} takes command of ${name}.` : `Nobody is left to command ${name}.`;
    changeCommand(umpire, side, post.id, { leader: successor?.id, leaderLost: true }, summary, [
      ruled("25.4", "succession"),
    ]);
    if (!successor) continue;
    // A promoted replacement needs a name of his own, since his division is about to get another.
    const id = successor.id.startsWith(replacementFor("")) ? replacementFor(post.id) : successor.id;
    if (id !== successor.id) {
      umpire.confide(
        side,
        "cwb.piecesRemoved",
        { pieces: [successor.id], removal: "merged" },
        `${successor.id} becomes ${id}.`,
      );
      changeCommand(umpire, side, post.id, { leader: id }, `${id} commands ${name}.`);
    }
    umpire.confide(
      side,
      "cwb.piecesPlaced",
      { placed: [{ ...successor, id, command: post.id }] },
      `${id} is promoted.`,
    );
    umpire.confide(
      side,
      "cwb.specialRuleApplied",
      { key: promotionOf(id), value: "riding" },
      `${id} must ride to his new HQ.`,
    );
    fillPosts(umpire, side, vacated, hexOf(umpire, successor));
  }
}

/** 20.5: each leader in a hex that took casualties. */
export function checkLeaders(umpire: Umpire, side: Side, leaders: readonly Piece[]): void {
  const lost = leaders.filter((leader) => {
    const dice = umpire.roll("public", 2);
    const fate = sum(dice) === 2 ? "killed" : sum(dice) >= 11 ? "wounded" : "unhurt";
    const why = [ruled("25.4", fate, { dice })];
    umpire.report("public", side, "cwb.leaderChecked", { leader: leader.id, fate }, `${leader.id} is ${fate}.`, why);
    return fate !== "unhurt";
  });
  const [first] = lost;
  if (!first) return;
  const posts = armyOf(umpire, side).commands.filter(({ leader }) => lost.some(({ id }) => id === leader));
  const summary = `${idsOf(lost).join(" and ")} ${lost.length > 1 ? "are" : "is"} carried from the field.`;
  umpire.confide(side, "cwb.piecesRemoved", { pieces: idsOf(lost), removal: "fallen" }, summary);
  fillPosts(umpire, side, posts, hexOf(umpire, first));
}

/** To the nearest stack of its command, or failing that of its army. A division leader with no troops is removed. */
function takeRefuge(umpire: Umpire, side: Side, one: Piece, why: Ruling): void {
  const command = commandOf(umpire, side, one.command);
  const elsewhere = (units: Piece[]): Piece[] => units.filter(({ hex }) => hex !== one.hex);
  const own = elsewhere(troopsOf(umpire, side, command.id));
  const hosts =
    own.length > 0 || command.level === "division" ? own : elsewhere(armyOf(umpire, side).pieces.filter(isUnit));
  const host = nearestTo(umpire, hexOf(umpire, one), hosts);
  if (host)
    displace(umpire, side, [one], [hexOf(umpire, host)], `${one.id} makes for the troops at ${host.hex}.`, [why]);
  else
    umpire.confide(
      side,
      "cwb.piecesRemoved",
      { pieces: [one.id], removal: "retired" },
      `${one.id} has no troops left, and leaves the field.`,
      [why],
    );
}

/** 25.4d: leaders whose stack has been destroyed around them. */
export function rescueLeaders(umpire: Umpire, side: Side, hex: string): void {
  const stack = stackAt(umpire, side, hex);
  if (stack.some(isUnit)) return;
  for (const leader of stack.filter(isLeader))
    takeRefuge(umpire, side, leader, ruled("25.4d", "his stack is destroyed"));
}

/** Units of `side` have entered a hex where the enemy has no units. */
export function overrun(umpire: Umpire, side: Side, hex: string): void {
  const owner = enemyOf(side);
  const stack = stackAt(umpire, owner, hex);
  if (stack.some(isUnit)) return;
  for (const one of stack) {
    if (isWagon(one)) {
      const why = [ruled("28", "destroyed by enemy entry")];
      umpire.confide(
        owner,
        "cwb.piecesRemoved",
        { pieces: [one.id], removal: "destroyed" },
        `${one.id} is taken and burnt.`,
        why,
      );
      continue;
    }
    takeRefuge(umpire, owner, one, ruled(isLeader(one) ? "25.4e" : "10.0c", "overrun"));
    const command = commandOf(umpire, owner, one.command);
    if (one.kind !== "hq" || command.level !== "corps" || !findPiece(umpire, owner, one.id)) continue;
    const key = hqOverrun(command.id);
    umpire.confide(
      owner,
      "cwb.specialRuleApplied",
      { key, value: "retreat" },
      `${commandName(umpire, owner, command)} must make an emergency retreat.`,
    );
  }
}

export const hqOverrun = (corps: string): string => `HQ of ${corps} overrun`;

/** 10.0a: a division leader with no unit left, on the map or still to come, is removed. */
export function retireIdleLeaders(umpire: Umpire, side: Side): void {
  const { pieces, reinforcements } = armyOf(umpire, side);
  const coming = reinforcements
    .flatMap((group) => group.pieces)
    .map((id) => umpire.battle.rosters[side].counters.get(id));
  for (const leader of pieces.filter(isLeader)) {
    const command = commandOf(umpire, side, leader.command);
    const busy =
      pieces.some((one) => isUnit(one) && one.command === command.id) ||
      coming.some((one) => one?.command === command.id);
    if (command.level !== "division" || busy || unitsOf(umpire, side, command.id).some(isTroops)) continue;
    umpire.confide(
      side,
      "cwb.piecesRemoved",
      { pieces: [leader.id], removal: "retired" },
      `${leader.id} has no troops left, and leaves the field.`,
      [ruled("10.0a", "no units left")],
    );
  }
}
