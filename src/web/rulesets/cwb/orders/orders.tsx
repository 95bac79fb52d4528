/** The Orders panel, and the orders that it draws on the map. */
import { Fragment, useState, type ReactElement } from "react";
import { POINTER } from "../../../kit/pointer";
import type { ScenarioOption } from "../../../generated/graphql";
import { armyOf, type Situation, type Tool } from "../situation";
import type { Side } from "../types";
import { hexOfCommand, orderOver, titleIn } from "./chain";
import { Commands } from "./Commands";
import { isBlank, type Draft } from "./draft";
import { editing } from "./fields";
import { CommandGround } from "./Obligations";
import { OrderEditor } from "./OrderEditor";
import { OrderLog } from "./OrderLog";
import { OrderMarks } from "./OrderMarks";
import { Prospects } from "./Prospects";
import { StandingOrders, Variants } from "./StandingOrders";
import { useDraft } from "./use-draft";

export function useOrders(situation: Situation, described: readonly ScenarioOption[]): Tool & { panel: ReactElement } {
  const { view, army, field, selection, chosen, offers, point, reveal, select, showPanel } = situation;
  const { draft, setAside, edit, begin, resume, discard } = useDraft(situation);
  const [shown, setShown] = useState<string | null>(null);
  const [ground, setGround] = useState<{ side: Side; command: string } | null>(null);

  const write = async (fresh: Draft): Promise<void> => {
    if (!(await begin(fresh))) return;
    select(null);
    reveal(army ? [hexOfCommand(army, fresh.order.command) ?? ""] : []);
    const editOrder = editing(edit, "order");
    const editSteps = editing(editOrder, "steps");
    point({
      prompt: `${POINTER.Click} the order’s objective.`,
      take({ name }) {
        const hostile = view.stacks.some(({ hex, side }) => hex === name && side !== army?.side);
        editSteps(([first, ...rest]) => [
          { ...first, task: hostile && first?.task === "move" ? "attack" : (first?.task ?? "move"), objective: name },
          ...rest,
        ]);
        showPanel("orders");
      },
    });
  };
  const close = (): void => {
    discard();
    point(null);
  };

  const owner = armyOf(view, selection?.side);
  const followed = owner && chosen[0] && view.phase === "movement" ? orderOver(owner, chosen[0].command) : undefined;
  const logged = view.armies.flatMap((each) =>
    each.orders.filter(({ id }) => id === shown).map((order) => ({ army: each, ...order })),
  );
  const drawn =
    draft && army
      ? [draft.order, ...(draft.order.goals ?? []), ...draft.others].map((order) => ({ army, ...order }))
      : logged.length > 0 || !followed || !owner
        ? logged
        : [{ army: owner, command: followed.command, steps: followed.steps.slice(followed.step - 1, followed.step) }];
  const surveyed = view.armies.find(({ side }) => side === ground?.side);
  const mayWrite = offers("issueOrder").length + offers("rollInitiative").length > 0;

  return {
    engrossed: draft !== undefined,
    under: (
      <>
        {surveyed && ground && <CommandGround army={surveyed} command={ground.command} />}
        <g opacity={draft || logged.length > 0 ? undefined : 0.4}>
          {drawn.map((order, index) => (
            <OrderMarks key={index} army={order.army} command={order.command} steps={order.steps} />
          ))}
        </g>
      </>
    ),
    bar:
      draft && army ? (
        <>
          <span>
            Writing for {titleIn(army, draft.order.command)}. {!isBlank(draft) && <Prospects draft={draft} brief />}
          </span>
          <button onClick={() => showPanel("orders")}>Orders</button>
        </>
      ) : (
        view.phase === "command" &&
        offers("endPhase").length > 0 &&
        (mayWrite ? (
          <>
            Give orders, or end the phase. <button onClick={() => showPanel("orders")}>Orders</button>
          </>
        ) : (
          "No more orders can be given. End the phase."
        ))
      ),
    panel:
      draft && army ? (
        <OrderEditor army={army} draft={draft} edit={edit} onClose={close} />
      ) : (
        <div className="stack">
          {setAside && army && (
            <section className="card stack tight">
              <p className="small">
                <b>Not sent:</b> the order for {titleIn(army, setAside.order.command)}.
              </p>
              <div className="row">
                <button onClick={resume}>Go on writing</button>
                <button onClick={close}>Discard</button>
              </div>
            </section>
          )}
          {view.armies.length === 0 && (
            <p className="small muted">Each side’s orders are secret until the battle ends.</p>
          )}
          {view.armies.map((each) => (
            <Fragment key={each.side}>
              <Variants army={each} described={described} />
              <StandingOrders army={each} />
              <Commands
                army={each}
                onWrite={(fresh) => void write(fresh)}
                shown={each === surveyed ? ground?.command : undefined}
                onShow={(command) => {
                  setGround(command === undefined ? null : { side: each.side, command });
                  reveal(command === undefined ? [] : [hexOfCommand(each, command) ?? ""]);
                }}
              />
              <OrderLog
                army={each}
                shown={shown}
                onShow={(order) => {
                  setShown(order?.id ?? null);
                  const objectives =
                    order?.steps.flatMap(({ objective }) => field.named(objective ?? "").slice(0, 1)) ?? [];
                  reveal(order ? [hexOfCommand(each, order.command) ?? "", ...objectives.map(({ name }) => name)] : []);
                }}
              />
            </Fragment>
          ))}
        </div>
      ),
  };
}
