/** The tactical bot's Movement Phase: who moves when, and where everything but the fighting units goes. */
import { sum } from "../../../kit";
import type { CwbAction } from "../actions/declared";
import type { CwbOffer } from "../actions/offer";
import { isExtension, isGuns, isLeader, isTroops, isUnit, isWagon } from "../pieces";
import { least } from "../position";
import type { PieceView } from "../view/declared";
import { act, type Desk, type Plays } from "./desk";
import { exposure } from "./ground";
import { handleGuns } from "./guns";
import { postureOf, type Posture } from "./posture";
import { handleTroops } from "./troops";

/** What a column covers in a turn. An HQ that outran it would leave it out of radius. */
const PACE = 6;
const HQ_KEEPS_BACK = 3;

function* leave(desk: Desk, id: string): Plays {
  const one = desk.piece(id);
  if (one && desk.stepOf(desk.headOver(one))?.task === "exit" && desk.can(id, "exit"))
    yield act("exit", { pieces: [id] });
}

function* advanceHq(desk: Desk, hq: PieceView, posture: Posture): Plays {
  const head = desk.command(hq.command);
  if (hq.spent > 0 || (posture !== "march" && posture !== "attack")) return;
  const force = desk.piecesUnder(head);
  const troops = force.filter(isTroops);
  // It waits for its divisions to come up.
  if (force.filter((one) => isLeader(one) && one.outOfRadius).length > 0 && troops.length > 0) return;
  const leader = desk.piece(head.leader);
  const pieces = [hq.id, ...(leader?.hex === hq.hex && leader.spent === 0 ? [leader.id] : [])];
  const deployed = troops.some(({ formation }) => formation === "line");
  const options = (desk.ask("reach", { pieces, within: troops.length > 0 ? PACE : undefined }) ?? []).filter(
    ({ hex, path }) => {
      const slow = !deployed || path.length <= 4;
      return slow && desk.danger(hex) >= HQ_KEEPS_BACK && exposure(desk, hex) === 0;
    },
  );
  const best = least(options, ({ toGo, cost }) => [toGo ?? Infinity, cost]);
  if (best) yield act("move", { pieces, to: best.hex });
}

/** With a brigade from which the whole division is nearest, and not the one most in harm's way. */
function* placeDivisionLeader(desk: Desk, leader: PieceView): Plays {
  const troops = desk.army.pieces.filter((one) => isTroops(one) && one.command === leader.command && !one.excused);
  if (troops.length === 0) return;
  const worth = (hex: string): number =>
    sum(troops.map((one) => desk.range(hex, one.hex) ** 2)) / troops.length +
    (desk.danger(hex) === 1 ? 1.5 : 0) +
    (troops.some((one) => one.hex === hex) ? 0 : 4);
  const head = desk.command(leader.command).head === leader.command;
  const ideal = least(troops, ({ hex }) => worth(hex))?.hex ?? leader.hex;
  if (worth(ideal) >= worth(leader.hex)) return;
  const options = (
    desk.ask("reach", { pieces: [leader.id], within: desk.range(leader.hex, ideal) * 2 + 1 }) ?? []
  ).filter(({ hex }) => head || troops.some((one) => one.hex === hex));
  const best = least(options, ({ hex }) => worth(hex));
  if (best && worth(best.hex) < worth(leader.hex)) yield act("move", { pieces: [leader.id], to: best.hex });
}

/** Corps and army leaders keep to their HQs, where orders take effect. */
function* followHq(desk: Desk, leader: PieceView): Plays {
  const division = desk.army.commands.find((command) => command.leader === leader.id && command.level === "division");
  if (division) return yield* placeDivisionLeader(desk, { ...leader, command: division.id });
  const hq = desk.piece(desk.command(leader.command).anchor);
  if (!hq || hq.hex === leader.hex) return;
  const best = least(
    desk.ask("reach", { pieces: [leader.id], toward: hq.hex }) ?? [],
    ({ remaining }) => remaining ?? Infinity,
  );
  if (best) yield act("move", { pieces: [leader.id], to: best.hex });
}

/** To troops who are low on ammunition; when empty, to the train; otherwise after its HQ. */
function* driveWagon(desk: Desk, wagon: PieceView): Plays {
  const head = desk.headOver(wagon);
  const low =
    wagon.kind === "wagon" && wagon.load
      ? desk.army.pieces.filter(
          (one) => one.lowAmmo && (desk.headOver(one) === head || desk.range(one.hex, wagon.hex) < 8),
        )
      : [];
  const train = wagon.load === 0 ? desk.army.pieces.find(({ kind }) => kind === "train") : undefined;
  const troops = desk.army.pieces.filter(isTroops);
  const goal =
    least(low, (one) => desk.range(one.hex, wagon.hex)) ??
    train ??
    desk.piece(head.anchor) ??
    least(troops, (one) => desk.range(one.hex, wagon.hex));
  const exiting = desk.stepOf(head)?.task === "exit";
  if (!goal || (!exiting && desk.range(goal.hex, wagon.hex) <= 2 && desk.danger(wagon.hex) > 2)) return;
  const score = (hex: string, remaining = 99): number =>
    (desk.range(hex, goal.hex) <= 2 ? 0 : remaining) + 10 * Math.max(0, 3 - desk.danger(hex));
  const best = least(desk.ask("reach", { pieces: [wagon.id], toward: goal.hex }) ?? [], ({ hex, remaining, toGo }) =>
    exiting ? (toGo ?? 0) : [score(hex, remaining), -desk.danger(hex)],
  );
  if (best) yield act("move", { pieces: [wagon.id], to: best.hex });
}

function* markRecovery(desk: Desk): Plays {
  if (!desk.view.time.endsWith(":00")) return;
  for (const { id, stragglers, wrecked } of desk.army.lossChart) {
    const one = desk.piece(id);
    if (stragglers === 0 || !one) continue;
    const task = desk.stepOf(desk.headOver(one))?.task;
    const needed = !wrecked && !desk.view.night && task !== undefined && task !== "defend" && task !== "await";
    if (!needed && desk.can(id, "markRecovery")) yield act("markRecovery", { brigade: id });
  }
}

/** The service marches reinforcements on by road as the phase ends; these are the ones that it would leave waiting. */
function* bringOnLaggards(desk: Desk): Plays {
  while (desk.army.reinforcements.some(({ due }) => due < desk.view.turn)) {
    const waiting = desk.army.reinforcements.filter(({ due }) => due < desk.view.turn).flatMap(({ pieces }) => pieces);
    const offers = desk.seat.legalActions() as CwbOffer[];
    const offer = offers.find(
      ({ example, choices }) => example.kind === "enter" && waiting.includes(choices.pieces[0] ?? ""),
    );
    if (!offer) return;
    yield offer.example as CwbAction;
    const one = desk.piece(offer.choices.pieces[0]);
    if (one && isUnit(one))
      yield* (isGuns(one) ? handleGuns : handleTroops)(desk, one, postureOf(desk, desk.headOver(one)));
  }
}

export function* manoeuvre(desk: Desk): Plays {
  const postures = new Map<string, Posture>();
  const posture = (one: PieceView): Posture => {
    const head = desk.headOver(one);
    if (!postures.has(head.id)) postures.set(head.id, postureOf(desk, head));
    return postures.get(head.id) ?? "hold";
  };
  const each = function* (
    test: (one: PieceView) => boolean,
    handle: (desk: Desk, one: PieceView, posture: Posture) => Plays,
  ): Plays {
    const nearestFirst = desk.army.pieces.filter(test).sort((a, b) => desk.danger(a.hex) - desk.danger(b.hex));
    for (const { id } of nearestFirst) {
      const one = desk.piece(id);
      if (one) yield* handle(desk, one, posture(one));
      yield* leave(desk, id);
    }
  };
  const leadsDivision = (one: PieceView): boolean => isLeader(one) && desk.command(one.command).level === "division";

  yield* markRecovery(desk);
  yield* each(({ kind }) => kind === "hq", advanceHq);
  yield* each((one) => isTroops(one) && !isExtension(one), handleTroops);
  yield* bringOnLaggards(desk);
  yield* each(leadsDivision, placeDivisionLeader);
  yield* each(isGuns, handleGuns);
  yield* each((one) => isLeader(one) && !leadsDivision(one), followHq);
  yield* each(isWagon, driveWagon);
}
