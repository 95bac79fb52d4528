/** What each correction could be about. */
import { SIDES, type Correctable, type Side } from "../../../kit";
import { commandName } from "../command/chain";
import { STATUS_WORDS } from "../command/order-words";
import { nameOf } from "../names";
import { isExtension, isUnit, type Piece } from "../pieces";
import { armyOf, stacksOf, type Position } from "../position";
import { lossesOf } from "../strength";
import type { corrections } from "./declared";

type Choice = Correctable & { readonly kind: keyof typeof corrections };

function figuresNow(at: Position, side: Side, { brigade, gunPoints }: Piece): object {
  if (brigade === undefined) return { gunPoints };
  const { casualties, stragglers } = lossesOf(at, side, brigade);
  return { casualties, stragglers };
}

function ofSide(at: Position, side: Side): Choice[] {
  const { pieces, orders } = armyOf(at, side);
  const choice = (kind: Choice["kind"], one: Piece, input: object, current: object): Choice => ({
    ...{ kind, side, name: `${nameOf(at, side, one)} in ${one.hex}`, current },
    input: { side, ...input },
  });
  const wholeStacks = stacksOf(at, side)
    .filter((stack) => stack.pieces.length > 1)
    .map(({ hex, pieces: stacked }): Choice => ({
      ...{ kind: "place", side, name: `The stack in ${hex}: ${nameOf(at, side, ...stacked)}` },
      input: { side, pieces: stacked.map(({ id }) => id) },
      current: { hex, facing: stacked[0]?.facing },
    }));
  const units = pieces.filter(isUnit);
  return [
    ...units
      .filter((one) => !isExtension(one))
      .map((one) => choice("strength", one, { piece: one.id }, figuresNow(at, side, one))),
    ...pieces.map((one) => choice("place", one, { pieces: [one.id] }, { hex: one.hex, facing: one.facing })),
    ...wholeStacks,
    ...units.map((one) => choice("morale", one, { piece: one.id }, { morale: one.morale })),
    ...orders.map(({ id, command, status }): Choice => {
      const name = `Order ${id} to ${commandName(at, side, { id: command })}: ${STATUS_WORDS[status]}`;
      return { kind: "orderStatus", side, name, input: { side, order: id }, current: { status } };
    }),
  ];
}

export const correctable = (at: Position): Choice[] => SIDES.flatMap((side) => ofSide(at, side));
