/** How the tactical bot handles one brigade or battery. */
import { DIRECTIONS, sidesToward, turned, type Direction } from "../../../geometry";
import { sum } from "../../../kernel";
import { isDeployed, isLeader, isTroops, isUnit, marchFormation, type Face, type Formation } from "../pieces";
import { least } from "../position";
import type { AnswerTo } from "../questions/declared";
import type { PieceView } from "../view/declared";
import { act, type Desk, type Plays } from "./desk";

type Reachable = AnswerTo<"reach">[number];
type Spot = Pick<Reachable, "hex" | "cost" | "inRadius" | "toGo" | "remaining">;

/** Columns form line this far from the enemy, and lines go back into column beyond the next. */
const DEPLOY_WITHIN = 4;
const MARCH_BEYOND = 8;
const OUT_OF_THE_FIGHT = 4;

const isFacing = (desk: Desk, from: string, facing: Direction, to: string): boolean =>
  sidesToward(desk.at(from), desk.at(to)).every((side) =>
    [turned(facing, -1), facing, turned(facing, 1)].includes(side),
  );

const enemiesNear = (desk: Desk, hex: string, range: number): Face[] =>
  desk.enemies.filter((enemy) => desk.range(hex, enemy.hex) <= range);

/** The way that leaves the fewest near enemies on a flank. */
function bestFacing(desk: Desk, hex: string): Direction | undefined {
  const nearest = desk.nearestEnemy(hex);
  if (!nearest || nearest.hex === hex) return undefined;
  const near = enemiesNear(desk, hex, Math.max(3, desk.range(hex, nearest.hex)));
  const straight = sidesToward(desk.at(hex), desk.at(nearest.hex));
  const covered = (facing: Direction): number =>
    sum(near.map((enemy) => (isFacing(desk, hex, facing, enemy.hex) ? 1 / desk.range(hex, enemy.hex) ** 2 : 0)));
  return least(DIRECTIONS, (facing) => [-covered(facing), Number(!straight.includes(facing))]);
}

function* faceTheEnemy(desk: Desk, id: string): Plays {
  const one = desk.piece(id);
  const facing = one && one.morale !== "routed" && isDeployed(one.formation) ? bestFacing(desk, one.hex) : undefined;
  if (one && facing && facing !== one.facing) yield act("face", { hex: one.hex, facing });
}

function* form(desk: Desk, id: string, formation: Formation): Plays {
  if (desk.piece(id)?.formation !== formation && desk.can(id, "changeFormation"))
    yield act("changeFormation", { piece: id, formation });
}

const extensionsOf = (desk: Desk, id: string): PieceView[] =>
  desk.army.pieces.filter((one) => one.brigade === id && one.id !== id);

function* closeUp(desk: Desk, id: string): Plays {
  for (const part of extensionsOf(desk, id))
    if (desk.piece(part.id) && desk.can(part.id, "closeUp")) yield act("closeUp", { piece: part.id });
}

const crowding = (desk: Desk, one: PieceView, hex: string): number =>
  desk.army.pieces.filter(
    (other) =>
      other.hex === hex &&
      other.id !== one.id &&
      isUnit(other) &&
      (isTroops(other) === isTroops(one) || other.morale !== "normal"),
  ).length;

/** What a line in this hex could give and would take, in rough fire points. */
function fightingWorth(desk: Desk, hex: string): number {
  const near = enemiesNear(desk, hex, 2);
  const facing = near.length > 0 ? bestFacing(desk, hex) : undefined;
  if (!facing) return 0;
  const weight = (enemy: Face): number => (desk.range(hex, enemy.hex) === 1 ? 4 : 2);
  const bears = (enemy: Face): boolean => enemy.zoc && isFacing(desk, enemy.hex, enemy.facing ?? "E", hex);
  const exposed = (enemy: Face): boolean => !bears(enemy) || enemy.morale === "disorganized";
  const targets = near.filter(
    (enemy) =>
      isFacing(desk, hex, facing, enemy.hex) &&
      (weight(enemy) === 4 || desk.ask("sight", { from: hex, to: enemy.hex })?.clear),
  );
  const give = Math.max(0, ...targets.map((enemy) => weight(enemy) * (exposed(enemy) ? 2 : 1)));
  const take = sum(
    near
      .filter(bears)
      .map((enemy) => weight(enemy) * (enemy.artillery ? 1.5 : 1) * (isFacing(desk, hex, facing, enemy.hex) ? 1 : 2)),
  );
  return 2 * give - take * (desk.hasCover(hex) ? 0.3 : 0.6);
}

/** Moves to the best of the hexes in reach, if it is better than staying. */
function* moveToBest(desk: Desk, one: PieceView, score: (spot: Spot) => number, mustMove = false): Plays {
  const head = desk.headOver(one);
  const hq = head.level === "corps" ? desk.piece(head.anchor) : undefined;
  const options = desk.ask("reach", { pieces: [one.id], toward: hq?.hex }) ?? [];
  const nearest = options[0];
  // Its own hex is not in reach, so its measures are taken from the next best thing.
  const beside = options.filter(({ path }) => path.length === 1);
  const measure = (key: "toGo" | "remaining"): number | undefined =>
    nearest?.[key] === undefined
      ? undefined
      : sum(beside.map((spot) => spot[key] ?? 0)) / beside.length || nearest[key];
  const here: Spot = {
    hex: one.hex,
    cost: 0,
    inRadius: !one.outOfRadius,
    toGo: measure("toGo"),
    remaining: measure("remaining"),
  };
  // Its division's leader must be able to join it without leaving the corps' radius.
  const total = (spot: Spot): number =>
    score(spot) + 3 * crowding(desk, one, spot.hex) + 1.5 * Math.max(0, (spot.remaining ?? 0) - 9) + 0.01 * spot.cost;
  const best = least<Spot>(mustMove && nearest ? options : [here, ...options], total);
  if (best && best !== here)
    yield act("move", {
      pieces: [one.id],
      to: best.hex,
      facing: isDeployed(one.formation) ? bestFacing(desk, best.hex) : undefined,
    });
}

/** How far a hex is from the rest of the division, beyond what its leader's radius will cover. */
function straying(desk: Desk, one: PieceView): (hex: string) => number {
  const leader = desk.army.pieces.find((other) => isLeader(other) && other.command === one.command);
  return (hex) => (leader ? Math.max(0, desk.range(hex, leader.hex) - 4) : 0);
}

function* charge(desk: Desk, id: string): Plays {
  const one = desk.piece(id);
  if (!one || one.formation !== "line" || one.quarters < 4 || one.lowAmmo) return;
  const tottering = (enemy: Face): boolean =>
    enemy.morale === "routed" || enemy.morale === "disorganized" || !isDeployed(enemy.formation);
  for (const enemy of enemiesNear(desk, one.hex, 1)) {
    const terms = desk.ask("previewCloseCombat", { pieces: [id], hex: enemy.hex });
    if (terms && (tottering(enemy) || terms.flank)) return yield act("closeCombat", { pieces: [id], hex: enemy.hex });
  }
}

/** Only an A fires from a hex, so a big brigade in contact spreads out. */
function* extend(desk: Desk, id: string): Plays {
  const one = desk.piece(id);
  if (!one || one.quarters < 6 || desk.danger(one.hex) > 2) return;
  const room = (desk.can(id, "extend")?.hexes ?? []).filter(
    (hex) => crowding(desk, one, hex) === 0 && !desk.army.pieces.some((other) => other.hex === hex && other.brigade),
  );
  const hex = least(room, (candidate) => -fightingWorth(desk, candidate));
  if (hex !== undefined && fightingWorth(desk, hex) > 1) yield act("extend", { piece: id, hex });
}

function* march(desk: Desk, id: string): Plays {
  const start = desk.piece(id);
  if (start && desk.danger(start.hex) > MARCH_BEYOND) {
    yield* closeUp(desk, id);
    yield* form(desk, id, marchFormation(start));
  }
  const one = desk.piece(id);
  if (!one) return;
  const rash = (hex: string): number =>
    isDeployed(one.formation) ? 0 : 6 * Math.max(0, DEPLOY_WITHIN - desk.danger(hex));
  yield* moveToBest(desk, one, ({ hex, toGo, remaining }) => (toGo ?? remaining ?? 0) + rash(hex), one.outOfRadius);
}

function* fight(desk: Desk, id: string, attacking: boolean): Plays {
  yield* form(desk, id, "line");
  const start = desk.piece(id);
  const engaged = start && [start, ...extensionsOf(desk, id)].some(({ hex }) => fightingWorth(desk, hex) > 0);
  if (attacking && !engaged) yield* closeUp(desk, id);
  const one = desk.piece(id);
  if (!one) return;
  if (extensionsOf(desk, id).length === 0) {
    const stray = straying(desk, one);
    const closing = (hex: string): number =>
      attacking ? 2 * desk.danger(hex) : 0.5 * desk.range(hex, one.hex) - (desk.hasCover(hex) ? 3 : 0);
    const worth = (hex: string): number =>
      desk.danger(hex) > 2 ? 0 : fightingWorth(desk, hex) * (attacking ? 1 : 0.5);
    yield* moveToBest(
      desk,
      one,
      ({ hex, inRadius }) => closing(hex) - worth(hex) + stray(hex) + (inRadius || attacking ? 0 : 4),
      one.outOfRadius && !engaged,
    );
  }
  yield* charge(desk, id);
  yield* extend(desk, id);
}

export function* handleTroops(desk: Desk, id: string): Plays {
  const one = desk.piece(id);
  if (!one || one.morale === "routed" || one.recovering) return;
  const head = desk.headOver(one);
  const step = desk.stepOf(head);
  const danger = desk.danger(one.hex);
  const going = step !== undefined && (step.objective !== undefined || step.task === "join");
  const passing = going && step.task !== "attack" && step.task !== "defend";
  if (
    head.duty ||
    desk.orderOf(head)?.source === "looseCannon" ||
    (one.excused && (danger <= MARCH_BEYOND || step?.task !== "attack"))
  ) {
    // The service makes the moves that these owe.
  } else if (desk.isWrecked(one) || one.morale === "disorganized" || (one.lowAmmo && one.morale === "shaken")) {
    if (danger < OUT_OF_THE_FIGHT) yield* closeUp(desk, id);
    const now = desk.piece(id);
    const safety = ({ hex, inRadius }: Spot): number =>
      4 * Math.max(0, OUT_OF_THE_FIGHT + 1 - desk.danger(hex)) + (inRadius ? 0 : 3);
    if (now && passing && danger >= OUT_OF_THE_FIGHT) yield* march(desk, id);
    else if (now && extensionsOf(desk, id).length === 0) yield* moveToBest(desk, now, safety);
  } else if (danger <= (passing ? DEPLOY_WITHIN - 1 : step?.task === "attack" ? MARCH_BEYOND : DEPLOY_WITHIN + 1)) {
    const column = !isDeployed(one.formation) && danger > DEPLOY_WITHIN + 1;
    if (column) yield* march(desk, id);
    if (!column || desk.danger(desk.piece(id)?.hex ?? one.hex) <= DEPLOY_WITHIN + 1)
      yield* fight(desk, id, step?.task === "attack");
  } else if (
    one.outOfRadius ||
    (going && (step.task !== "defend" || desk.piece(head.anchor)?.movedOn === desk.view.turn || head.level !== "corps"))
  ) {
    yield* march(desk, id);
  } else if (danger <= MARCH_BEYOND) {
    yield* form(desk, id, "line");
  }
  for (const part of [id, ...extensionsOf(desk, id).map((each) => each.id)]) yield* faceTheEnemy(desk, part);
}

/** Guns stand where they can see an enemy within 6 hexes; otherwise they limber and follow. */
export function* handleGuns(desk: Desk, id: string): Plays {
  const start = desk.piece(id);
  if (!start || start.morale === "routed" || desk.headOver(start).duty) return;
  const sees = (hex: string, range: number): boolean =>
    enemiesNear(desk, hex, range)
      .slice(0, 6)
      .some((enemy) => desk.ask("sight", { from: hex, to: enemy.hex })?.clear);
  const step = desk.stepOf(desk.headOver(start));
  const passing = step !== undefined && ["move", "exit", "join"].includes(step.task);
  const following = start.outOfRadius || passing || step?.task === "attack";
  const posted =
    start.formation === "unlimbered" &&
    (desk.danger(start.hex) <= 2 || !following || (!passing && !start.outOfRadius && sees(start.hex, 6)));
  if (!posted && (following || !sees(start.hex, 6))) {
    yield* form(desk, id, "limbered");
    const one = desk.piece(id);
    const post = ({ hex, toGo, remaining, cost }: Spot): number => {
      const danger = desk.danger(hex);
      const ready = !passing && danger >= 3 && danger <= 5 && cost <= (one?.movementLeft ?? 0) - 3 && sees(hex, 5);
      return (following ? (toGo ?? remaining ?? 0) * 0.5 : 0) + 8 * Math.max(0, 3 - danger) - (ready ? 12 - danger : 0);
    };
    if (one?.formation === "limbered") yield* moveToBest(desk, one, post, one.outOfRadius);
  }
  const one = desk.piece(id);
  if (one && !passing && desk.danger(one.hex) > 2 && (!following || sees(one.hex, 6)) && desk.danger(one.hex) <= 12)
    yield* form(desk, id, "unlimbered");
  yield* faceTheEnemy(desk, id);
}
