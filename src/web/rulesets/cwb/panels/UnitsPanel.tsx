/** The selected stack and what it can do; or, with none selected, the whole army to choose from. */
import type { ReactElement } from "react";
import { POINTER } from "../../../kit/pointer";
import { SeatMark } from "../../../kit/seats";
import { spelledOut } from "../../../kit/words";
import { inOrderOfBattle, titleOf } from "../orders/chain";
import { Reinforcements } from "../play/Reinforcements";
import { countersIn } from "../roster";
import { withHq } from "../selecting";
import { armyOf, useSituation, type Tool } from "../situation";
import type { Army, Side } from "../types";

import { Point } from "./parts";
import { StackCard } from "./StackCard";

function Chip({ side, id, hex, done }: { side: Side; id: string; hex: string; done?: boolean }): ReactElement {
  const { view, roster, select, reveal, focusMap } = useSituation();
  const show = (): void => {
    const pieces = armyOf(view, side)?.pieces ?? [];
    const piece = pieces.find((one) => one.id === id);
    select({ side, hex, ids: piece ? (view.phase === "movement" ? withHq(pieces, piece) : [id]) : [] });
    reveal([hex]);
    focusMap();
  };
  return (
    <button className="cwb-chip" onClick={show}>
      {roster.counter(side, id)?.kind === "leader" && (
        <span role="img" aria-label="Leader">
          ★
        </span>
      )}
      {roster.isExtension(side, id) ? `${roster.short(side, id)} ext. (${hex})` : roster.name(side, id)}
      {done && (
        <span role="img" aria-label="has acted">
          ✓
        </span>
      )}
    </button>
  );
}

function OrderOfBattle({ army }: { army: Army }): ReactElement {
  const { view } = useSituation();
  const commands = inOrderOfBattle(army).filter(({ level }) => level !== "unit");
  const listedUnder = (id: string): string | null | undefined => {
    const command = army.commands.find((each) => each.id === id);
    return command?.level === "unit" ? command.superior : id;
  };
  const moving = view.phase === "movement" && view.phasing === army.side;
  return (
    <section className="stack tight">
      <h2>{spelledOut(army.side)} army</h2>
      {commands.map((each) => {
        const { id } = each;
        const holder = army.seats?.find((seat) => seat.commands.includes(id))?.seat;
        const pieces = army.pieces.filter(({ command }) => listedUnder(command) === id);
        return (
          pieces.length > 0 && (
            <fieldset key={id} className="cwb-chips">
              <legend>
                {titleOf(each)} {holder && <SeatMark seat={holder} />}
              </legend>
              {pieces.map(({ id: piece, hex, spent, fired }) => (
                <Chip
                  key={piece}
                  side={army.side}
                  id={piece}
                  hex={hex}
                  done={moving ? spent > 0 : view.phase.endsWith("Fire") && fired}
                />
              ))}
            </fieldset>
          )
        );
      })}
    </section>
  );
}

function InSight(): ReactElement | null {
  const { view } = useSituation();
  const stacks = view.stacks.filter(({ side }) => !armyOf(view, side));
  return stacks.length === 0 ? null : (
    <details open={view.armies.length === 0}>
      <summary className="small">
        {view.armies.length === 0 ? "Stacks" : "Enemy stacks"} in sight: {stacks.length}
      </summary>
      <div className="cwb-chips">
        {stacks.map((stack) => (
          <Chip key={stack.side + stack.hex} side={stack.side} id={countersIn(stack)[0] ?? ""} hex={stack.hex} />
        ))}
      </div>
    </details>
  );
}

/** Destroyed brigades have no counter to click. */
function Reforming(): ReactElement {
  const { offers, send } = useSituation();
  return (
    <>
      {offers("markRecovery").map(({ label, cwb }) => {
        const [brigade = ""] = cwb?.pieces ?? [];
        return (
          !!cwb?.hexes.length && (
            <Point
              key={brigade}
              prompt={`${POINTER.Click} the hex in which it is to re-form.`}
              among={cwb.hexes}
              take={({ name }) => void send({ markRecovery: { brigade, hex: name } })}
            >
              {label}…
            </Point>
          )
        );
      })}
    </>
  );
}

export function UnitsPanel({ tool }: { tool: Tool }): ReactElement {
  const { view, selection, select, offers } = useSituation();
  return (
    <div className="cwb-units">
      {tool.details}
      {selection && <StackCard selection={selection} />}
      {!selection?.hex && view.armies.map((army) => <Reinforcements key={army.side} army={army} />)}
      {tool.footnote}
      {selection?.hex && offers("enter").length > 0 && (
        <button onClick={() => select(null)}>Reinforcements waiting: {offers("enter").length}</button>
      )}
      {!selection?.hex && (
        <>
          <Reforming />

          {view.armies.map((army) => (
            <OrderOfBattle key={army.side} army={army} />
          ))}
          <InSight />
        </>
      )}
    </div>
  );
}
