/** How the tactical bot handles one battery: it stands where it can see an enemy, and otherwise follows. */
import type { PieceView } from "../view/declared";
import { exposure, faceTheEnemy, form, moveToBest, type Spot } from "./ground";
import type { Posture } from "./posture";
import type { Plays } from "./seat";
import type { Situation } from "./situation";

const USEFUL_RANGE = 6;
const TOO_NEAR = 2;
const UNLIMBERING = 3;

export function* handleGuns(situation: Situation, start: PieceView, posture: Posture): Plays {
  const { id } = start;
  if (start.morale === "routed" || posture === "owed") return;
  const hasTarget = (hex: string, range: number): boolean =>
    situation.enemiesNear(hex, range).some((enemy) => situation.sees(hex, enemy.hex));
  const marching = posture === "march";
  const following = start.outOfRadius || posture !== "hold";
  const posted =
    situation.danger(start.hex) <= TOO_NEAR || (!marching && !start.outOfRadius && hasTarget(start.hex, USEFUL_RANGE));

  if (following && !(posted && start.formation === "unlimbered")) yield* form(situation, id, "limbered");
  const limbered = situation.piece(id);
  if (limbered?.formation === "limbered" && (following || !posted)) {
    const post = ({ hex, toGo, remaining, cost }: Spot): number => {
      const danger = situation.danger(hex);
      const inAction =
        !marching &&
        danger > TOO_NEAR &&
        danger < USEFUL_RANGE &&
        cost <= limbered.movementLeft - UNLIMBERING &&
        hasTarget(hex, danger);
      return (
        (following ? (toGo ?? remaining ?? 0) / 2 : 0) +
        8 * Math.max(0, TOO_NEAR + 1 - danger) +
        4 * exposure(situation, hex) -
        (inAction ? 12 - danger : 0)
      );
    };
    yield* moveToBest(situation, limbered, post, limbered.outOfRadius);
  }
  const one = situation.piece(id);
  const danger = one ? situation.danger(one.hex) : 0;
  if (one && !marching && danger > TOO_NEAR && danger <= 12 && (!following || hasTarget(one.hex, USEFUL_RANGE)))
    yield* form(situation, id, "unlimbered");
  yield* faceTheEnemy(situation, id);
}
