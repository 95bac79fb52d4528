/** Rules 5.2 and 24.3: retreats, one hex at a time, and the friends who are in their way. */
import { adjacent, bearing, beside, DIRECTIONS, distance, distanceToNearest, type Hex } from "../../../geometry";
import { houseRuled, must, ruled, type Side } from "../../../kernel";
import { anchorOf, headOver } from "../command/chain";
import { overrun, rescueLeaders } from "../command/leaders";
import { wipeOut } from "../fire/losses";
import { checkGunLoss, drawnFire, setFormation } from "../movement/formation";
import { relocate } from "../movement/relocate";
import { nameOf } from "../names";
import { idsOf, isUnit, type MoraleState, type Piece } from "../pieces";
import { armyOf, hexOf, stackAt, survivors, unitsAt, type Position } from "../position";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import { updateSightings } from "../sight/sightings";
import type { MakeWayTask, RetreatTask, Task } from "../tasks";
import type { Umpire } from "../umpire";
import { badness, setMorale, worsened, worstOf } from "./states";

const canEnter = (at: Position, side: Side, units: readonly Piece[], from: Hex, to: Hex): boolean =>
  !trueEnemy(at, side).holds(to) && units.every((one) => at.battle.ground.passable(one, from, to));

/** House ruling: no friends there, then farthest from all enemies, then nearest its own HQ. */
function byPreference(at: Position, side: Side, units: readonly Piece[], hexes: readonly Hex[]): Hex[] {
  const enemy = knownEnemy(at, side);
  const hq = units[0] && anchorOf(at, side, headOver(at, side, units[0]));
  const rank = (hex: Hex): [number, number, number] => [
    Number(unitsAt(at, side, hex.name).length > 0),
    -Math.min(99, distanceToNearest(hex, enemy.units)),
    hq ? distance(hex, hexOf(at, hq)) : 0,
  ];
  return hexes.toSorted((a, b) => {
    const [first, second] = [rank(a), rank(b)];
    return first[0] - second[0] || first[1] - second[1] || first[2] - second[2];
  });
}

/** Where units may go next, the default first. */
function nextHexes(
  at: Position,
  side: Side,
  units: readonly Piece[],
  task: Pick<RetreatTask, "cause" | "closeCombat" | "hexes">,
): Hex[] {
  const from = hexOf(at, must(units[0], "a retreating unit"));
  const cause = at.battle.map.hex(task.cause);
  const open = (hex: Hex): Hex[] => adjacent(hex).filter((to) => canEnter(at, side, units, hex, to));
  const farther = (hex: Hex): Hex[] => open(hex).filter((to) => distance(to, cause) > distance(hex, cause));
  if (task.closeCombat) {
    const approach = at.battle.map.hex(task.closeCombat.approach);
    if (task.closeCombat.role === "attacker") return [approach];
    // Opposite is two sixths of a turn farther round than beside; the hex that they came from is never open.
    const round = (to: Hex): number => {
      const turn = Math.abs(from.neighbours.indexOf(to) - from.neighbours.indexOf(approach));
      return Math.min(turn, 6 - turn);
    };
    const ways = open(from).filter((to) => to !== approach);
    const best = Math.max(...ways.map(round));
    return byPreference(
      at,
      side,
      units,
      ways.filter((to) => round(to) === best),
    );
  }
  const enemy = trueEnemy(at, side);
  const narrowed = (hexes: Hex[], keep: (hex: Hex) => boolean): Hex[] =>
    hexes.some(keep) ? hexes.filter(keep) : hexes;
  const safe = narrowed(farther(from), (to) => !enemy.zoc(to));
  return byPreference(
    at,
    side,
    units,
    narrowed(safe, (to) => task.hexes === 1 || farther(to).length > 0),
  );
}

function isPushedOffTheMap(at: Position, from: Hex, cause: Hex): boolean {
  return DIRECTIONS.some(
    (side, index) => !from.neighbours[index] && distance(beside(from, side), cause) > distance(from, cause),
  );
}

function cutOff(umpire: Umpire, task: RetreatTask, units: readonly Piece[]): void {
  const { side } = task;
  const from = hexOf(umpire, must(units[0], "a retreating unit"));
  const offMap = isPushedOffTheMap(umpire, from, umpire.battle.map.hex(task.cause));
  if (!offMap && !task.closeCombat) {
    setMorale(umpire, side, unitsAt(umpire, side, from.name), "routed", ruled("24.3", "cannot finish its retreat"));
    return umpire.next({ step: "dressLines", side, pieces: task.pieces });
  }
  wipeOut(
    umpire,
    side,
    units,
    offMap ? ruled("1.1", "pushed off the map") : houseRuled("23", "no way out of the close combat"),
  );
  rescueLeaders(umpire, side, from.name);
}

function limberUp(umpire: Umpire, { side, pieces, closeCombat }: RetreatTask): void {
  for (const battery of survivors(umpire, side, pieces).filter(({ formation }) => formation === "unlimbered")) {
    setFormation(umpire, side, battery, "limbered", 0, ruled("24.2", "guns limber to retreat"));
    if (closeCombat || trueEnemy(umpire, side).zoc(hexOf(umpire, battery))) checkGunLoss(umpire, side, battery);
  }
}

/** Leaders, HQs and wagons go too, where they can. */
function fallBack(umpire: Umpire, side: Side, pieces: readonly Piece[], to: Hex, rule: string): Piece[] {
  const from = hexOf(umpire, must(pieces.find(isUnit), "a retreating unit"));
  const going = pieces.filter((one) => one.hex === from.name && umpire.battle.ground.passable(one, from, to));
  const summary = `${nameOf(umpire, side, ...going.filter(isUnit))} falls back to ${to.name}.`;
  const facing = (unitsAt(umpire, side, to.name)[0] ?? going.find(isUnit))?.facing;
  const why = [houseRuled(rule, "one hex to the rear")];
  relocate(umpire, side, going, [to], { manner: "retreat", onTop: true, facing }, summary, why);
  overrun(umpire, side, to.name);
  return going;
}

export function retreat(umpire: Umpire, task: RetreatTask, answer?: string): void {
  const { side } = task;
  const start = survivors(umpire, side, task.pieces).find(isUnit)?.hex;
  limberUp(umpire, task);
  const pieces = survivors(umpire, side, task.pieces);
  // Fire drawn on the way may have scattered them; the stack that is left together goes on.
  const units = pieces.filter((one) => isUnit(one) && one.hex === start);
  if (units.length === 0) return start === undefined ? undefined : rescueLeaders(umpire, side, start);
  updateSightings(umpire);

  const from = umpire.battle.map.hex(must(start, "a retreat's start"));
  const planned = task.path?.slice(0, 1).map((name) => umpire.battle.map.hex(name));
  const options =
    planned?.filter((to) => adjacent(from).includes(to) && canEnter(umpire, side, units, from, to)) ??
    nextHexes(umpire, side, units, task);
  const names = options.map(({ name }) => name);
  if (!options[0])
    return planned
      ? umpire.next({ step: "runToSafety", side, pieces: task.pieces, tries: task.tries ?? 0 })
      : cutOff(umpire, task, units);
  if (options.length > 1 && answer === undefined && armyOf(umpire, side).standingOrders.retreat === "ask") {
    const question = `${nameOf(umpire, side, ...units)} must retreat from ${from.name}. To which hex?`;
    return umpire.ask(side, task, { kind: "retreat", rule: "5.2", question, pieces: idsOf(units), options: names });
  }
  const to = options[names.indexOf(answer ?? "")] ?? options[0];
  const friends = stackAt(umpire, side, to.name);
  const chosen: RetreatTask = { ...task, pieces: idsOf(pieces.filter(({ hex }) => hex === start)) };
  if (friends.some(isUnit))
    umpire.next({ step: "makeWay", side, pieces: idsOf(friends), hex: to.name, retreat: chosen });
  else advance(umpire, chosen, to, []);
}

/** Takes the step, with `joining` swept along from there on. */
function advance(umpire: Umpire, task: RetreatTask, to: Hex, joining: readonly Piece[]): void {
  const { side, cause } = task;
  const gone = fallBack(umpire, side, survivors(umpire, side, task.pieces), to, task.path ? "24.1b" : "5.2");
  updateSightings(umpire);
  const pieces = idsOf([...gone, ...joining]);
  const fire = task.closeCombat ? [] : drawnFire(umpire, side, to, trueEnemy(umpire, side).controlling(to));
  const rest: Task[] =
    task.hexes > 1
      ? [{ step: "retreat", side, pieces, cause, hexes: task.hexes - 1, path: task.path?.slice(1), tries: task.tries }]
      : [
          { step: "dressLines", side, pieces },
          task.path
            ? { step: "runToSafety", side, pieces, tries: task.tries ?? 0 }
            : { step: "regroup", side, pieces, cause },
        ];
  umpire.next(...fire, ...rest);
}

const stateOf = (units: readonly Piece[]): MoraleState => worstOf(units.map(({ morale }) => morale));

/** Friends who step aside are a retreat of their own, which may push others aside in turn. */
export function makeWay(umpire: Umpire, task: MakeWayTask, answer?: string): void {
  const { side, retreat: theirs } = task;
  const friends = survivors(umpire, side, task.pieces);
  const coming = survivors(umpire, side, theirs.pieces).filter(isUnit);
  const hex = umpire.battle.map.hex(task.hex);
  if (coming.length === 0) return;
  // 24.3c: unlimbered guns neither step aside nor follow.
  const mobile = friends.filter((one) => one.hex === hex.name && one.formation !== "unlimbered");
  const units = mobile.filter(isUnit);
  const cause = must(coming[0], "a retreating unit").hex;
  const aside = !task.yielded && units.length > 0 && nextHexes(umpire, side, units, { cause, hexes: 1 }).length > 0;
  const habit = armyOf(umpire, side).standingOrders.makeWay;
  const better = aside && badness(worsened(stateOf(units))) < badness(stateOf(coming)) ? "stepAside" : "join";
  if (aside && habit === "ask" && answer === undefined && !theirs.path) {
    const question = `${nameOf(umpire, side, ...units)} is in the path of a retreat. Does it step aside, or join it?`;
    const options = [better, better === "join" ? "stepAside" : "join"];
    return umpire.ask(side, task, { kind: "makeWay", rule: "24.3", question, pieces: idsOf(units), options });
  }
  if (!aside || (answer ?? (habit === "stepAside" || habit === "join" ? habit : better)) === "join") {
    return advance(umpire, theirs, hex, units.length > 0 ? mobile : []);
  }
  setMorale(umpire, side, units, worsened(stateOf(units)), ruled("24.3c", "steps aside"));
  umpire.next(
    { step: "retreat", side, pieces: idsOf(mobile), cause, hexes: 1 },
    { ...task, pieces: [], yielded: true },
  );
}

/** 13: a stack may turn at the end of a retreat, and turn and restack after close combat. */
export function regroup(umpire: Umpire, task: Extract<Task, { step: "regroup" }>, answer?: string): void {
  const { side } = task;
  const top = unitsAt(umpire, side, survivors(umpire, side, task.pieces).find(isUnit)?.hex ?? "")[0];
  if (!top || top.morale === "routed") return;
  const hex = hexOf(umpire, top);
  const cause = umpire.battle.map.hex(task.cause);
  const threat = knownEnemy(umpire, side).holds(cause) && cause !== hex ? cause : knownEnemy(umpire, side).nearest(hex);
  const natural = threat && threat !== hex ? bearing(hex, threat) : top.facing;
  if (answer === undefined && armyOf(umpire, side).standingOrders.regroup === "ask") {
    const question = `Which way does the stack at ${top.hex} face?`;
    const options = [natural, ...DIRECTIONS.filter((other) => other !== natural)];
    return umpire.ask(side, task, {
      kind: "regroup",
      rule: "13",
      question,
      pieces: idsOf(stackAt(umpire, side, top.hex)),
      options,
    });
  }
  const facing = DIRECTIONS.find((option) => option === answer) ?? natural;
  if (facing === top.facing) return;
  umpire.confide(side, "cwb.faced", { hex: top.hex, facing }, `The stack at ${top.hex} turns to face ${facing}.`, [
    ruled("13", "turning is free"),
  ]);
}
