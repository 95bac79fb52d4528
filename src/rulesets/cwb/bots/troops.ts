/** How the tactical bot handles one brigade. */
import { isDeployed, isLeader, marchFormation, type Face } from "../pieces";
import { least } from "../position";
import type { PieceView } from "../view/declared";
import { act, type Desk, type Plays } from "./desk";
import { faceTheEnemy, fightingWorth, form, moveToBest, type Spot } from "./ground";
import type { Posture } from "./posture";

/** Columns form line this far from the enemy, and lines go back into column beyond the next. */
const DEPLOY_WITHIN = 5;
const MARCH_BEYOND = 8;
const OUT_OF_THE_FIGHT = 5;
/** Against each hex that a defender would move: more than a better shot is worth, short of a flank turned. */
const HOLDS_ITS_GROUND = 6;

const extensionsOf = (desk: Desk, id: string): PieceView[] =>
  [`${id}+1`, `${id}+2`].flatMap((part) => desk.piece(part) ?? []);

function* closeUp(desk: Desk, id: string): Plays {
  for (const part of extensionsOf(desk, id)) {
    if (desk.piece(part.id) && desk.can(part.id, "closeUp")) yield act("closeUp", { piece: part.id });
  }
}

/** The brigade, if it is all in one hex and so can be moved as one. */
const closedUp = (desk: Desk, id: string): PieceView | undefined =>
  extensionsOf(desk, id).length === 0 ? desk.piece(id) : undefined;

function* charge(desk: Desk, id: string): Plays {
  const one = desk.piece(id);
  if (one?.formation !== "line" || one.quarters < 4 || one.lowAmmo) return;
  const tottering = (enemy: Face): boolean =>
    enemy.morale === "routed" || enemy.morale === "disorganized" || !isDeployed(enemy.formation);
  for (const enemy of desk.enemiesNear(one.hex, 1)) {
    const terms = desk.ask("previewCloseCombat", { pieces: [id], hex: enemy.hex });
    if (terms && (tottering(enemy) || terms.flank)) return yield act("closeCombat", { pieces: [id], hex: enemy.hex });
  }
}

/** Only an A fires from a hex, so a big brigade in contact spreads out. */
function* extend(desk: Desk, id: string, posture: Posture): Plays {
  const one = desk.piece(id);
  if (!one || one.quarters < 6 || desk.danger(one.hex) > 2) return;
  const room = (desk.can(id, "extend")?.hexes ?? []).filter(
    (hex) => !desk.army.pieces.some((other) => other.hex === hex && other.brigade),
  );
  // A defender extends along his line, never out in front of it.
  const abreast = room.filter((hex) => posture !== "hold" || desk.danger(hex) >= desk.danger(one.hex));
  const hex = least(abreast, (candidate) => -fightingWorth(desk, candidate));
  if (hex !== undefined && fightingWorth(desk, hex) > 1) yield act("extend", { piece: id, hex });
}

function* march(desk: Desk, start: PieceView): Plays {
  if (desk.danger(start.hex) > MARCH_BEYOND) {
    yield* closeUp(desk, start.id);
    yield* form(desk, start.id, marchFormation(start));
  }
  const one = closedUp(desk, start.id);
  if (!one) return;
  const rash = (hex: string): number =>
    isDeployed(one.formation) ? 0 : 6 * Math.max(0, DEPLOY_WITHIN - 1 - desk.danger(hex));
  yield* moveToBest(desk, one, ({ hex, toGo, remaining }) => (toGo ?? remaining ?? 0) + rash(hex), one.outOfRadius);
}

function* fight(desk: Desk, id: string, posture: Posture): Plays {
  yield* form(desk, id, "line");
  const engaged = [desk.piece(id), ...extensionsOf(desk, id)].some((part) => part && fightingWorth(desk, part.hex) > 0);
  if (posture !== "hold" && !engaged) yield* closeUp(desk, id);
  const one = closedUp(desk, id);
  if (one) {
    const leader = desk.army.pieces.find((other) => isLeader(other) && other.command === one.command);
    // A leader who is attacking will follow; any other stays where he is, and his radius with him.
    const straying = ({ hex, inRadius }: Spot): number =>
      posture === "attack" ? Math.max(0, desk.range(hex, leader?.hex ?? hex) - 4) : inRadius ? 0 : 5;
    // Battles are won by wrecking brigades, so it closes on troops before guns.
    const near = desk.enemiesNear(one.hex, MARCH_BEYOND + 2);
    const quarry = near.some(({ troops }) => troops) ? near.filter(({ troops }) => troops) : near;
    const aim = (hex: string): number =>
      posture === "hold"
        ? HOLDS_ITS_GROUND * desk.range(hex, one.hex) - (desk.hasCover(hex) ? 4 : 0)
        : 2 * Math.min(99, ...quarry.map((enemy) => desk.range(hex, enemy.hex)));
    yield* moveToBest(
      desk,
      one,
      (spot) => aim(spot.hex) - fightingWorth(desk, spot.hex) + straying(spot),
      one.outOfRadius && !engaged,
    );
  }
  if (posture !== "hold") yield* charge(desk, id);
  yield* extend(desk, id, posture);
}

function* pullOut(desk: Desk, id: string): Plays {
  yield* closeUp(desk, id);
  const one = closedUp(desk, id);
  const peril = ({ hex, inRadius }: Spot): number =>
    4 * Math.max(0, OUT_OF_THE_FIGHT - desk.danger(hex)) + (inRadius ? 0 : 3);
  if (one) yield* moveToBest(desk, one, peril);
}

function* lead(desk: Desk, one: PieceView, posture: Posture): Plays {
  const { id } = one;
  const danger = desk.danger(one.hex);
  const spent = desk.isWrecked(one) || one.morale === "disorganized";
  if (spent && danger < OUT_OF_THE_FIGHT) return yield* pullOut(desk, id);
  if (posture === "march" || (one.outOfRadius && danger > DEPLOY_WITHIN)) return yield* march(desk, one);
  if (spent) return;
  if (posture === "hold") {
    if (danger <= DEPLOY_WITHIN) yield* fight(desk, id, posture);
    else if (danger <= MARCH_BEYOND) yield* form(desk, id, "line");
    return;
  }
  if (danger > (isDeployed(one.formation) ? MARCH_BEYOND : DEPLOY_WITHIN)) yield* march(desk, one);
  const now = desk.piece(id);
  if (now && desk.danger(now.hex) <= (isDeployed(now.formation) ? MARCH_BEYOND : DEPLOY_WITHIN))
    yield* fight(desk, id, posture);
}

export function* handleTroops(desk: Desk, one: PieceView, posture: Posture): Plays {
  if (one.morale === "routed" || one.recovering) return;
  // A brigade that was set up out of radius guards what it was posted to, until its command attacks.
  if (posture !== "owed" && !(one.excused && posture !== "attack")) yield* lead(desk, one, posture);
  for (const { id } of [one, ...extensionsOf(desk, one.id)]) yield* faceTheEnemy(desk, id);
}
