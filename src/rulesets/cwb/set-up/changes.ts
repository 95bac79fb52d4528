/** What a side may change during set-up. */
import type { Hex } from "../../../geometry";
import { isRefusal, refuse, ruled, sideName, SIDES, type Refusal, type Side } from "../../../kit";
import { amended } from "../booklet/booklet-rule";
import { commandOf } from "../command/chain";
import type { OrderText } from "../command/order";
import { refuseOrderText } from "../command/order-check";
import { refuseShape, setFormation } from "../movement/formation";
import { refuseStack } from "../movement/stacking";
import { nameOf } from "../names";
import { OPENING_ORDERS, SECRET_VARIANTS } from "../options";
import type { Formation, Piece } from "../pieces";
import { armyOf, hexNamed, hexOf, pieceNamed, pieceOf, playing, stackAt, type Position } from "../position";
import type { CwbDeed, CwbRecorder } from "../recorder";
import type { Battle } from "../scenario/battle";
import type { OpeningOrder, OptionFile } from "../scenario/files";
import { changesTheBattle } from "../scenario/option-changes";
import { bestHexFor, giveOpeningOrder } from "./deployment";
import { isOpenTo, zonesOf } from "./zones";

const fixed = (message: string): Refusal => refuse("FIXED_BY_SCENARIO", message, "1.4");

function refusePlacing(at: Position, side: Side, one: Piece, hex: Hex): Refusal | undefined {
  const zone = zonesOf(at, side).get(one.id);
  if (hex.name === one.hex) return refuse("NO_CHANGE", `${one.id} is already in ${hex.name}.`);
  if (!zone || !isOpenTo(at, side, zone, hex))
    return fixed(`The scenario does not let ${one.id} set up in ${hex.name}.`);
  return refuseStack(at, side, [one, ...stackAt(at, side, hex.name)], hex.name);
}

function putDown(recorder: CwbRecorder, side: Side, one: Piece, hex: Hex): void {
  const there = stackAt(recorder, side, hex.name);
  const spot = {
    hex: hex.name,
    origin: hex.name,
    facing: there[0]?.facing ?? one.facing,
    layer: (there.at(-1)?.layer ?? 0) + 1,
  };
  recorder.confide(
    side,
    "cwb.piecesPlaced",
    { placed: [{ ...one, ...spot }], isNews: true },
    `${nameOf(recorder, side, one)} sets up at ${hex.name}.`,
  );
}

export function place(at: Position, side: Side, id: string, hexName: string): CwbDeed | Refusal {
  const [one, hex] = [pieceNamed(at, side, id), hexNamed(at, hexName)];
  if (isRefusal(one)) return one;
  if (isRefusal(hex)) return hex;
  const refusal = refusePlacing(at, side, one, hex);
  if (refusal) return refusal;
  return (recorder) => {
    putDown(recorder, side, one, hex);
    // A leader or wagon whose place depends on the troops goes where they now allow.
    for (const [other, zone] of zonesOf(recorder, side)) {
      const piece = pieceOf(recorder, side, other);
      if (typeof zone.ground !== "string" || isOpenTo(recorder, side, zone, hexOf(recorder, piece))) continue;
      putDown(recorder, side, piece, bestHexFor(recorder, side, zone));
    }
  };
}

const refuseDrawingUp = (at: Position, side: Side, one: Piece, formation: Formation): Refusal | undefined =>
  refuseShape(at, side, one, formation) ??
  (zonesOf(at, side).get(one.id)?.formation && fixed(`The scenario sets ${one.id} up in ${one.formation}.`));

export function drawUp(at: Position, side: Side, id: string, formation: Formation): CwbDeed | Refusal {
  const one = pieceNamed(at, side, id);
  if (isRefusal(one)) return one;
  return (
    refuseDrawingUp(at, side, one, formation) ??
    ((recorder) => setFormation(recorder, side, one, formation, 0, ruled("1.4", "any formation")))
  );
}

/** Opening orders are free, and each stays in the log when another replaces it. */
const MOST_OPENING_ORDERS = 200;

function refuseOpeningOrder(at: Position, side: Side, text: OrderText): Refusal | undefined {
  if (armyOf(at, side).orders.length >= MOST_OPENING_ORDERS) {
    return refuse("TOO_MANY_ORDERS", `A side may write at most ${MOST_OPENING_ORDERS} orders during set-up.`, "10.1i");
  }
  const option = at.battle.scenario[side].freeOrders[text.command];
  const free = playing(at, OPENING_ORDERS) || (typeof option === "string" && playing(at, option));
  return free
    ? refuseOrderText(at, side, text, "scenario")
    : refuse("FIXED_BY_SCENARIO", `The scenario gives ${text.command} its orders.`, "10.1i");
}

export function writeOpeningOrder(at: Position, side: Side, text: OrderText): CwbDeed | Refusal {
  const refusal = refuseOpeningOrder(at, side, text);
  if (refusal) return refusal;
  return (recorder) => {
    const goal = ["division", "unit"].includes(commandOf(recorder, side, text.command).level);
    const order = amended<OpeningOrder>(recorder, { ...text, goal, status: "inForce" }, (rule, now) =>
      rule.onOpeningOrder?.(recorder, side, now),
    );
    giveOpeningOrder(recorder, side, order);
  };
}

export const bookletOptions = ({ booklet, scenario }: Battle): OptionFile[] =>
  booklet.options.filter(({ id }) => scenario.options.includes(id));

export function refuseTogether(battle: Battle, ids: readonly string[]): Refusal | undefined {
  const chosen = bookletOptions(battle).filter(({ id }) => ids.includes(id));
  const rivals = chosen.filter(
    (option) => option.group && chosen.some((other) => other !== option && other.group === option.group),
  );
  return rivals.length > 0
    ? refuse("OPTIONS_CONFLICT", `Only one of ${rivals.map(({ id }) => id).join(", ")} can be played.`)
    : undefined;
}

/** It takes effect as the game is created, before anyone could choose it in secret. */
const isAlwaysOpen = ({ scenario }: Battle, option: OptionFile): boolean =>
  changesTheBattle(option) ||
  SIDES.some((side) => scenario[side].setUp.some((line) => [line.option, line.unlessOption].includes(option.id)));

export const variantsOpenTo = (at: Position, side: Side): string[] =>
  playing(at, SECRET_VARIANTS)
    ? bookletOptions(at.battle)
        .filter((option) => option.side === side && !playing(at, option.id) && !isAlwaysOpen(at.battle, option))
        .map(({ id }) => id)
    : [];

function refuseVariants(at: Position, side: Side, variants: readonly string[]): Refusal | undefined {
  const open = variantsOpenTo(at, side);
  if (open.length === 0) return refuse("NO_VARIANTS", "This game has no variants to choose in secret.");
  const unknown = variants.find((id) => !open.includes(id));
  if (unknown !== undefined) return refuse("NO_VARIANTS", `"${unknown}" is not one of yours: ${open.join(", ")}.`);
  return refuseTogether(at.battle, [...at.state.options, ...variants]);
}

export function chooseVariants(at: Position, side: Side, variants: readonly string[]): CwbDeed | Refusal {
  const refusal = refuseVariants(at, side, variants);
  if (refusal) return refusal;
  return (recorder) => {
    const titles = bookletOptions(at.battle)
      .filter(({ id }) => variants.includes(id))
      .map(({ title }) => title);
    const summary = `${sideName(side)} variants: ${titles.join("; ") || "none"}.`;
    recorder.confide(side, "cwb.variantsChosen", { variants: [...new Set(variants)] }, summary);
  };
}
