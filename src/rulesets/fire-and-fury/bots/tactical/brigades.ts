/** What one brigade does in its Maneuver phase. */
import type { FuryAction } from "../../actions/declared";
import { fullMoveOf } from "../../movement/going";
import { isBrigade, isLight } from "../../position";
import type { Plays } from "../seat";
import { cautiousMove } from "./caution";
import { chargeFor } from "./charges";
import { closingPost } from "./last-moves";
import { moveTo } from "./moves";
import { CLOSE, postFor, type Dispositions } from "./posts";
import { isFit, type Placed, type Situation } from "./situation";
import { rangeBetween, standing, Surroundings } from "./surroundings";

/** Few guns matter from further off. */
const IN_VIEW = 30;

function choose(situation: Situation, unit: Placed, dispositions: Dispositions): FuryAction | undefined {
  const near = new Surroundings(situation, unit, IN_VIEW);
  const closing = isFit(unit) ? closingPost(situation, near) : undefined;
  const isKeeping = closing?.pose === unit.pose;
  const entry = closing && !isKeeping ? moveTo(situation, unit, closing) : undefined;
  if (entry) return { kind: "move", input: entry.input };
  if (isKeeping) return undefined;
  const target = chargeFor(situation, near, dispositions.order);
  if (target) return { kind: "charge", input: { unit: unit.id, target } };
  // Mounted cavalry cannot fire, and is the easier to hit (FF-51, FF-59).
  if (
    unit.mounted &&
    isFit(unit) &&
    near.enemies.some((enemy) => isBrigade(enemy) && rangeBetween(unit, enemy) <= CLOSE)
  ) {
    const input = { unit: unit.id, steps: [{ kind: "dismount" as const }] };
    if (situation.seat.tryAsk("previewMove", input)) return { kind: "move", input };
  }
  const post = postFor(situation, near, dispositions);
  if (dispositions.order.task === "hold") dispositions.expected.set(unit.id, standing(unit, post));
  const isBold = isLight(unit) || (isFit(unit) && dispositions.order.task === "attack");
  const move = isBold ? moveTo(situation, unit, post) : cautiousMove(situation, near, dispositions.order, post);
  return move && { kind: "move", input: move.input };
}

/** A poor roll only shortens such a move, so there is nothing to gain by seeing the roll first. */
const isPlain = (action: FuryAction): boolean =>
  action.kind === "move" && (action.input.steps ?? []).every(({ kind }) => kind === "advance" || kind === "march");

/** It rolls only if it has a use for a move, or must; and then chooses again, knowing the result. */
export function* handleBrigade(situation: Situation, id: string, dispositions: Dispositions): Plays {
  const before = situation.friend(id);
  if (!before || (before.activity && situation.view.active !== id)) return;
  if (!before.activity) {
    const wish = before.disordered ? undefined : choose(situation, before, dispositions);
    if (wish && isPlain(wish)) return yield wish;
    if (!wish && !before.disordered) return;
    yield { kind: "maneuver", input: { unit: id } };
    const rolled = situation.friend(id)?.activity;
    if (wish && rolled?.result === "wellHandled" && rolled.inchesLeft >= fullMoveOf(before)) return yield wish;
  }
  const unit = situation.friend(id);
  if (!unit?.activity || unit.activity.inchesLeft <= 0 || unit.activity.steps.length > 0) return;
  const action = choose(situation, unit, dispositions);
  if (action) yield action;
}
