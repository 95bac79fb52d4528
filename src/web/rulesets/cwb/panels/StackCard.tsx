/** The selected stack, counter by counter, as far as the viewer knows it. */
import type { ReactElement } from "react";
import { SeatMark } from "../../../kit/seats";
import { counted, spelledOut } from "../../../kit/words";
import { CounterIcon } from "../counters/Counter";
import { pieceFace, printedFace } from "../counters/faces";
import { TERRAIN_NAMES } from "../map/inks";
import { countersIn } from "../roster";
import { armyOf, piecesAt, seatOf, toggled, useSituation, type Selection } from "../situation";
import type { Army, Piece, Stack } from "../types";
import { describeStack, describeStep, halves } from "../words";
import { Compass } from "./parts";
import { PieceActions } from "./PieceActions";
import { orderOver } from "../orders/chain";

function factsOf(army: Army, piece: Piece, rating: number | null | undefined, moving: boolean): string {
  const brigade = army.lossChart.find(({ id }) => id === piece.brigade);
  const facts = [
    spelledOut(piece.formation ?? (piece.kind === "hq" ? "headquarters" : piece.kind)),
    typeof rating === "number" && `rating ${rating}`,
    piece.fireLevel && `fire ${piece.fireLevel}${brigade?.plus ? "+" : ""}`,
    brigade && `strength ${brigade.strength}/${brigade.fullStrength}`,
    brigade && `morale ${brigade.morale}`,
    typeof piece.gunPoints === "number" && counted(piece.gunPoints, "gun point"),
    typeof piece.load === "number" && `load ${piece.load}`,
    moving && `${halves(piece.movementLeft)}\u00a0MP\u00a0left`,
  ];
  return facts.filter(Boolean).join(" · ");
}

function tagsOf(army: Army, piece: Piece, moving: boolean): string[] {
  const brigade = army.lossChart.find(({ id }) => id === piece.brigade);
  const tags = {
    [spelledOut(piece.morale)]: piece.morale !== "normal",
    Wrecked: brigade?.wrecked,
    "Low ammunition": piece.lowAmmo,
    "Out of radius": piece.outOfRadius,
    "In reserve": army.heldInReserve.includes(piece.brigade ?? ""),
    Recovering: piece.recovering,
    Halted: moving && piece.halted,
    Fired: piece.fired,
  };
  return Object.keys(tags).filter((tag) => tags[tag]);
}

function OwnPiece({
  army,
  piece,
  selection,
  alone,
}: {
  army: Army;
  piece: Piece;
  selection: Selection;
  alone: boolean;
}): ReactElement {
  const { view, roster, select, nameOfSeat } = useSituation();
  const holder = seatOf(army, piece.id)?.seat;
  const moving = view.phase === "movement" && view.phasing === army.side;
  const picked = selection.ids.includes(piece.id);
  const name = roster.name(army.side, piece.id);
  const ids = view.phase === "setUp" ? [piece.id] : toggled(selection.ids, piece.id);
  return (
    <li className="stack tight" data-picked={picked}>
      <label className="cwb-piece">
        {!alone && <input type="checkbox" checked={picked} onChange={() => select({ ...selection, ids })} />}
        <CounterIcon {...pieceFace(roster, army, piece)} />
        <span className="small">
          <b>{name}</b> {!name.includes(piece.id) && <span className="muted">{piece.id}</span>}
          {holder && (
            <>
              {" "}
              <SeatMark seat={holder} /> <bdi>{nameOfSeat(holder)}</bdi>
            </>
          )}
          <br />
          {factsOf(army, piece, roster.counter(army.side, piece.id)?.rating, moving)}{" "}
          {tagsOf(army, piece, moving).map((tag) => (
            <span key={tag} className="tag">
              {tag}
            </span>
          ))}
        </span>
      </label>
      {picked && <PieceActions side={army.side} piece={piece} />}
    </li>
  );
}

function EnemyStack({ stack }: { stack: Stack }): ReactElement {
  const { roster } = useSituation();
  return (
    <>
      <div className="row">
        {countersIn(stack).map((id) => (
          <CounterIcon
            key={id}
            {...printedFace(roster, stack.side, id)}
            formation={id === stack.top ? stack.formation : null}
          />
        ))}
      </div>
      <p className="small">{describeStack(roster, stack)}.</p>
      {stack.top && <p className="small muted">Its strength, and any units beneath, are secret.</p>}
    </>
  );
}

export function StackCard({ selection }: { selection: Selection }): ReactElement | null {
  const { view, field, chosen, offers, select, send } = useSituation();
  const stack = view.stacks.find(({ side, hex }) => side === selection.side && hex === selection.hex);
  const [army, hex] = [armyOf(view, selection.side), field.hex(selection.hex)];
  if (!stack || !hex) return null;
  const pieces = piecesAt(army, hex.name);
  const order = army && chosen[0] && orderOver(army, chosen[0].command);
  const step = order?.steps[order.step - 1];
  return (
    <section className="stack tight" aria-label="Selected stack">
      <div className="row spread">
        <h2>
          {hex.name}{" "}
          <span className="small muted">
            {TERRAIN_NAMES[hex.terrain]}, level {hex.level}
          </span>
        </h2>
        <button className="quiet" onClick={() => select(null)}>
          Deselect
        </button>
      </div>
      {army ? (
        <ul className="plain cwb-pieces">
          {pieces.map((piece) => (
            <OwnPiece key={piece.id} army={army} piece={piece} selection={selection} alone={pieces.length === 1} />
          ))}
        </ul>
      ) : (
        <EnemyStack stack={stack} />
      )}
      {offers("face").some(({ cwb }) => cwb?.hexes[0] === hex.name) && (
        <Compass
          label="Facing"
          facing={stack.facing}
          onTurn={(facing) => facing !== stack.facing && void send({ face: { hex: hex.name, facing } })}
        />
      )}
      {chosen[0] && (
        <p className="small">
          <b>{order ? `Order ${order.id} (${order.kind}):` : "No order in force."}</b>{" "}
          {step && `${describeStep(field, step)}.`}
        </p>
      )}
    </section>
  );
}
