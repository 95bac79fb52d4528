/** The tactical bot's Movement Phase: who moves when, and where everything but the fighting units goes. */
import { sum } from "../../../kit";
import { isExtension, isGuns, isLeader, isTroops, isUnit, isWagon } from "../pieces";
import { least } from "../position";
import type { PieceView } from "../view/declared";
import { exposure } from "./ground";
import { handleGuns } from "./guns";
import { postureOf, type Posture } from "./posture";
import type { Plays } from "./seat";
import type { Situation } from "./situation";
import { handleTroops } from "./troops";

/** What a column covers in a turn. An HQ that outran it would leave it out of radius. */
const PACE = 6;
const HQ_KEEPS_BACK = 3;

function* leave(situation: Situation, id: string): Plays {
  const one = situation.piece(id);
  if (one && situation.stepOf(situation.headOver(one))?.task === "exit" && situation.can(id, "exit"))
    yield { kind: "exit", input: { pieces: [id] } };
}

function* advanceHq(situation: Situation, hq: PieceView, posture: Posture): Plays {
  const head = situation.command(hq.command);
  if (hq.spent > 0 || (posture !== "march" && posture !== "attack")) return;
  const force = situation.piecesUnder(head);
  const troops = force.filter(isTroops);
  // It waits for its divisions to come up.
  if (force.filter((one) => isLeader(one) && one.outOfRadius).length > 0 && troops.length > 0) return;
  const leader = situation.piece(head.leader);
  const pieces = [hq.id, ...(leader?.hex === hq.hex && leader.spent === 0 ? [leader.id] : [])];
  const deployed = troops.some(({ formation }) => formation === "line");
  const options = (
    situation.seat.tryAsk("reach", { pieces, within: troops.length > 0 ? PACE : undefined }) ?? []
  ).filter(({ hex, path }) => {
    const slow = !deployed || path.length <= 4;
    return slow && situation.danger(hex) >= HQ_KEEPS_BACK && exposure(situation, hex) === 0;
  });
  const best = least(options, ({ toGo, cost }) => [toGo ?? Infinity, cost]);
  if (best) yield { kind: "move", input: { pieces, to: best.hex } };
}

/** With a brigade from which the whole division is nearest, and not the one most in harm's way. */
function* placeDivisionLeader(situation: Situation, leader: PieceView): Plays {
  const troops = situation.army.pieces.filter((one) => isTroops(one) && one.command === leader.command && !one.excused);
  if (troops.length === 0) return;
  const worth = (hex: string): number =>
    sum(troops.map((one) => situation.range(hex, one.hex) ** 2)) / troops.length +
    (situation.danger(hex) === 1 ? 1.5 : 0) +
    (troops.some((one) => one.hex === hex) ? 0 : 4);
  const head = situation.command(leader.command).head === leader.command;
  const ideal = least(troops, ({ hex }) => worth(hex))?.hex ?? leader.hex;
  if (worth(ideal) >= worth(leader.hex)) return;
  const options = (
    situation.seat.tryAsk("reach", { pieces: [leader.id], within: situation.range(leader.hex, ideal) * 2 + 1 }) ?? []
  ).filter(({ hex }) => head || troops.some((one) => one.hex === hex));
  const best = least(options, ({ hex }) => worth(hex));
  if (best && worth(best.hex) < worth(leader.hex)) yield { kind: "move", input: { pieces: [leader.id], to: best.hex } };
}

/** Corps and army leaders keep to their HQs, where orders take effect. */
function* followHq(situation: Situation, leader: PieceView): Plays {
  const division = situation.army.commands.find(
    (command) => command.leader === leader.id && command.level === "division",
  );
  if (division) return yield* placeDivisionLeader(situation, { ...leader, command: division.id });
  const hq = situation.piece(situation.command(leader.command).anchor);
  if (!hq || hq.hex === leader.hex) return;
  const best = least(
    situation.seat.tryAsk("reach", { pieces: [leader.id], toward: hq.hex }) ?? [],
    ({ remaining }) => remaining ?? Infinity,
  );
  if (best) yield { kind: "move", input: { pieces: [leader.id], to: best.hex } };
}

/** To troops who are low on ammunition; when empty, to the train; otherwise after its HQ. */
function* driveWagon(situation: Situation, wagon: PieceView): Plays {
  const head = situation.headOver(wagon);
  const low =
    wagon.kind === "wagon" && wagon.load
      ? situation.army.pieces.filter(
          (one) => one.lowAmmo && (situation.headOver(one) === head || situation.range(one.hex, wagon.hex) < 8),
        )
      : [];
  const train = wagon.load === 0 ? situation.army.pieces.find(({ kind }) => kind === "train") : undefined;
  const troops = situation.army.pieces.filter(isTroops);
  const goal =
    least(low, (one) => situation.range(one.hex, wagon.hex)) ??
    train ??
    situation.piece(head.anchor) ??
    least(troops, (one) => situation.range(one.hex, wagon.hex));
  const exiting = situation.stepOf(head)?.task === "exit";
  if (!goal || (!exiting && situation.range(goal.hex, wagon.hex) <= 2 && situation.danger(wagon.hex) > 2)) return;
  const score = (hex: string, remaining = 99): number =>
    (situation.range(hex, goal.hex) <= 2 ? 0 : remaining) + 10 * Math.max(0, 3 - situation.danger(hex));
  const best = least(
    situation.seat.tryAsk("reach", { pieces: [wagon.id], toward: goal.hex }) ?? [],
    ({ hex, remaining, toGo }) => (exiting ? (toGo ?? 0) : [score(hex, remaining), -situation.danger(hex)]),
  );
  if (best) yield { kind: "move", input: { pieces: [wagon.id], to: best.hex } };
}

function* markRecovery(situation: Situation): Plays {
  if (!situation.view.time.endsWith(":00")) return;
  for (const { id, stragglers, wrecked } of situation.army.lossChart) {
    const one = situation.piece(id);
    if (stragglers === 0 || !one) continue;
    const task = situation.stepOf(situation.headOver(one))?.task;
    const needed = !wrecked && !situation.view.night && task !== undefined && task !== "defend" && task !== "await";
    if (!needed && situation.can(id, "markRecovery")) yield { kind: "markRecovery", input: { brigade: id } };
  }
}

/** The service marches reinforcements on by road as the phase ends; these are the ones that it would leave waiting. */
function* bringOnLaggards(situation: Situation): Plays {
  while (situation.army.reinforcements.some(({ due }) => due < situation.view.turn)) {
    const waiting = situation.army.reinforcements
      .filter(({ due }) => due < situation.view.turn)
      .flatMap(({ pieces }) => pieces);
    const offers = situation.seat.legalActions();
    const offer = offers.find(
      ({ example, choices }) => example.kind === "enter" && waiting.includes(choices.pieces[0] ?? ""),
    );
    if (!offer) return;
    yield offer.example;
    const one = situation.piece(offer.choices.pieces[0]);
    if (one && isUnit(one))
      yield* (isGuns(one) ? handleGuns : handleTroops)(situation, one, postureOf(situation, situation.headOver(one)));
  }
}

export function* manoeuvre(situation: Situation): Plays {
  const postures = new Map<string, Posture>();
  const posture = (one: PieceView): Posture => {
    const head = situation.headOver(one);
    if (!postures.has(head.id)) postures.set(head.id, postureOf(situation, head));
    return postures.get(head.id) ?? "hold";
  };
  const each = function* (
    test: (one: PieceView) => boolean,
    handle: (situation: Situation, one: PieceView, posture: Posture) => Plays,
  ): Plays {
    const nearestFirst = situation.army.pieces
      .filter(test)
      .sort((a, b) => situation.danger(a.hex) - situation.danger(b.hex));
    for (const { id } of nearestFirst) {
      const one = situation.piece(id);
      if (one) yield* handle(situation, one, posture(one));
      yield* leave(situation, id);
    }
  };
  const leadsDivision = (one: PieceView): boolean =>
    isLeader(one) && situation.command(one.command).level === "division";

  yield* markRecovery(situation);
  yield* each(({ kind }) => kind === "hq", advanceHq);
  yield* each((one) => isTroops(one) && !isExtension(one), handleTroops);
  yield* bringOnLaggards(situation);
  yield* each(leadsDivision, placeDivisionLeader);
  yield* each(isGuns, handleGuns);
  yield* each((one) => isLeader(one) && !leadsDivision(one), followHq);
  yield* each(isWagon, driveWagon);
}
