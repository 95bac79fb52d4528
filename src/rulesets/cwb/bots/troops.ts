/** How the tactical bot handles one brigade. */
import { isDeployed, isLeader, marchFormation, type Face } from "../pieces";
import { least } from "../position";
import type { PieceView } from "../view/declared";
import { faceTheEnemy, fightingWorth, form, moveToBest, type Spot } from "./ground";
import type { Posture } from "./posture";
import type { Plays } from "./seat";
import type { Situation } from "./situation";

/** Columns form line this far from the enemy, and lines go back into column beyond the next. */
const DEPLOY_WITHIN = 5;
const MARCH_BEYOND = 8;
const OUT_OF_THE_FIGHT = 5;
/** Against each hex that a defender would move: more than a better shot is worth, short of a flank turned. */
const HOLDS_ITS_GROUND = 6;

const extensionsOf = (situation: Situation, id: string): PieceView[] =>
  [`${id}+1`, `${id}+2`].flatMap((part) => situation.piece(part) ?? []);

function* closeUp(situation: Situation, id: string): Plays {
  for (const part of extensionsOf(situation, id)) {
    if (situation.piece(part.id) && situation.can(part.id, "closeUp"))
      yield { kind: "closeUp", input: { piece: part.id } };
  }
}

/** The brigade, if it is all in one hex and so can be moved as one. */
const closedUp = (situation: Situation, id: string): PieceView | undefined =>
  extensionsOf(situation, id).length === 0 ? situation.piece(id) : undefined;

function* charge(situation: Situation, id: string): Plays {
  const one = situation.piece(id);
  if (one?.formation !== "line" || one.quarters < 4 || one.lowAmmo) return;
  const tottering = (enemy: Face): boolean =>
    enemy.morale === "routed" || enemy.morale === "disorganized" || !isDeployed(enemy.formation);
  for (const enemy of situation.enemiesNear(one.hex, 1)) {
    const terms = situation.seat.tryAsk("previewCloseCombat", { pieces: [id], hex: enemy.hex });
    if (terms && (tottering(enemy) || terms.flank))
      return yield { kind: "closeCombat", input: { pieces: [id], hex: enemy.hex } };
  }
}

/** Only an A fires from a hex, so a big brigade in contact spreads out. */
function* extend(situation: Situation, id: string, posture: Posture): Plays {
  const one = situation.piece(id);
  if (!one || one.quarters < 6 || situation.danger(one.hex) > 2) return;
  const room = (situation.can(id, "extend")?.hexes ?? []).filter(
    (hex) => !situation.army.pieces.some((other) => other.hex === hex && other.brigade),
  );
  // A defender extends along his line, never out in front of it.
  const abreast = room.filter((hex) => posture !== "hold" || situation.danger(hex) >= situation.danger(one.hex));
  const hex = least(abreast, (candidate) => -fightingWorth(situation, candidate));
  if (hex !== undefined && fightingWorth(situation, hex) > 1) yield { kind: "extend", input: { piece: id, hex } };
}

function* march(situation: Situation, start: PieceView): Plays {
  if (situation.danger(start.hex) > MARCH_BEYOND) {
    yield* closeUp(situation, start.id);
    yield* form(situation, start.id, marchFormation(start));
  }
  const one = closedUp(situation, start.id);
  if (!one) return;
  const rash = (hex: string): number =>
    isDeployed(one.formation) ? 0 : 6 * Math.max(0, DEPLOY_WITHIN - 1 - situation.danger(hex));
  yield* moveToBest(
    situation,
    one,
    ({ hex, toGo, remaining }) => (toGo ?? remaining ?? 0) + rash(hex),
    one.outOfRadius,
  );
}

function* fight(situation: Situation, id: string, posture: Posture): Plays {
  yield* form(situation, id, "line");
  const engaged = [situation.piece(id), ...extensionsOf(situation, id)].some(
    (part) => part && fightingWorth(situation, part.hex) > 0,
  );
  if (posture !== "hold" && !engaged) yield* closeUp(situation, id);
  const one = closedUp(situation, id);
  if (one) {
    const leader = situation.army.pieces.find((other) => isLeader(other) && other.command === one.command);
    // A leader who is attacking will follow; any other stays where he is, and his radius with him.
    const straying = ({ hex, inRadius }: Spot): number =>
      posture === "attack" ? Math.max(0, situation.range(hex, leader?.hex ?? hex) - 4) : inRadius ? 0 : 5;
    // Battles are won by wrecking brigades, so it closes on troops before guns.
    const near = situation.enemiesNear(one.hex, MARCH_BEYOND + 2);
    const quarry = near.some(({ troops }) => troops) ? near.filter(({ troops }) => troops) : near;
    const aim = (hex: string): number =>
      posture === "hold"
        ? HOLDS_ITS_GROUND * situation.range(hex, one.hex) - (situation.hasCover(hex) ? 4 : 0)
        : 2 * Math.min(99, ...quarry.map((enemy) => situation.range(hex, enemy.hex)));
    yield* moveToBest(
      situation,
      one,
      (spot) => aim(spot.hex) - fightingWorth(situation, spot.hex) + straying(spot),
      one.outOfRadius && !engaged,
    );
  }
  if (posture !== "hold") yield* charge(situation, id);
  yield* extend(situation, id, posture);
}

function* pullOut(situation: Situation, id: string): Plays {
  yield* closeUp(situation, id);
  const one = closedUp(situation, id);
  const peril = ({ hex, inRadius }: Spot): number =>
    4 * Math.max(0, OUT_OF_THE_FIGHT - situation.danger(hex)) + (inRadius ? 0 : 3);
  if (one) yield* moveToBest(situation, one, peril);
}

function* lead(situation: Situation, one: PieceView, posture: Posture): Plays {
  const { id } = one;
  const danger = situation.danger(one.hex);
  const spent = situation.isWrecked(one) || one.morale === "disorganized";
  if (spent && danger < OUT_OF_THE_FIGHT) return yield* pullOut(situation, id);
  if (posture === "march" || (one.outOfRadius && danger > DEPLOY_WITHIN)) return yield* march(situation, one);
  if (spent) return;
  if (posture === "hold") {
    if (danger <= DEPLOY_WITHIN) yield* fight(situation, id, posture);
    else if (danger <= MARCH_BEYOND) yield* form(situation, id, "line");
    return;
  }
  if (danger > (isDeployed(one.formation) ? MARCH_BEYOND : DEPLOY_WITHIN)) yield* march(situation, one);
  const now = situation.piece(id);
  if (now && situation.danger(now.hex) <= (isDeployed(now.formation) ? MARCH_BEYOND : DEPLOY_WITHIN))
    yield* fight(situation, id, posture);
}

export function* handleTroops(situation: Situation, one: PieceView, posture: Posture): Plays {
  if (one.morale === "routed" || one.recovering) return;
  // A brigade that was set up out of radius guards what it was posted to, until its command attacks.
  if (posture !== "owed" && !(one.excused && posture !== "attack")) yield* lead(situation, one, posture);
  for (const { id } of [one, ...extensionsOf(situation, one.id)]) yield* faceTheEnemy(situation, id);
}
