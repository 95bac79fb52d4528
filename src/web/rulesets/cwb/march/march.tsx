/** Moving a division or a corps: pick it, point, adjust any ghost, and confirm. */
import type { ReactNode } from "react";
import { CwbPlanMoveDocument, CwbPlanOrdersDocument } from "../../../generated/graphql";
import { CommandPicker } from "../../../kit/march/parts";
import { useMarch } from "../../../kit/march/use-march";
import { POINTER } from "../../../kit/pointer";
import { useUnsent } from "../../../kit/unsent";
import { useAsk } from "../../../kit/use-ask";
import { counted } from "../../../kit/words";
import { lineThrough } from "../map/geometry";
import { Rings, Ticket, Zone } from "../map/marks";
import { commandIn } from "../orders/chain";
import { hexesOf, type Situation, type Tool } from "../situation";
import { commandRows, movedTitle, piecesOf, type Aim, type Change, type Plan } from "./commands";
import { Ghosts, ghostsOf } from "./Ghosts";
import { MarchCard } from "./MarchCard";

export function useCommandMove(situation: Situation): Tool {
  const { view, viewer, live, army, field, roster, selection, chosen, offers, select, reveal, focusMap } = situation;
  const march = useMarch<Aim, Change, Plan>(situation, [viewer, live && [view.turn, view.phasing, view.phase]], {});
  const { wishes, sending } = march;
  const active = view.phase === "movement" && offers("endPhase").length > 0;
  const { byOrders, ...aim } = wishes?.aim ?? {};
  // A counter can be moved by hand meanwhile. The plan comes back when it is put down.
  const asked = wishes &&
    active &&
    !sending &&
    !selection && {
      command: wishes.command,
      adjust: wishes.changes.map(([piece, change]) => ({ piece, ...change })),
    };
  const directed = useAsk(CwbPlanMoveDocument, asked && aim.to ? { ...asked, ...aim, to: aim.to } : null);
  const ordered = useAsk(CwbPlanOrdersDocument, asked && byOrders ? asked : null);
  const { data, error, loading } = byOrders ? ordered : directed;
  const command = commandIn(army, wishes?.command);
  const title = command ? movedTitle(command) : (wishes?.command ?? "");
  const isPlanned = active && (!!aim.to || !!byOrders || !!wishes?.changes.length);
  useUnsent(isPlanned ? `The move planned for ${title} will not be made.` : null, {
    allBut: ["endPhase", "review", "reload"],
  });
  if (!army) return {};

  if (!wishes || selection) {
    if (!active) return {};
    const rows = commandRows(situation, army);
    const pick = (id: string): void => {
      march.pick(id);
      select(null);
      const pieces = piecesOf(army, id).map(({ hex }) => hex);
      const waiting = offers("enter").filter(({ cwb }) => {
        const command = commandIn(army, roster.counter(army.side, cwb?.pieces[0] ?? "")?.command);
        return [command?.id, command?.superior, command?.head].includes(id);
      });
      reveal([...pieces, ...hexesOf(waiting).slice(0, 1)]);
      focusMap();
    };
    // It stays while reinforcements are ticked, so that their list does not jump.
    if (!selection?.hex) return { details: <CommandPicker title="Move a command" rows={rows} onPick={pick} /> };
    const over = rows
      .flatMap(({ whole, parts }) => [...parts, ...(whole ? [whole] : [])])
      .filter(({ id }) => piecesOf(army, id).some((piece) => piece === chosen[0]));
    return {
      footnote: over.length > 0 && (
        <div className="row">
          {over.map(({ id, title }) => (
            <button key={id} onClick={() => pick(id)}>
              Move {title}
            </button>
          ))}
        </div>
      ),
    };
  }

  const plan = data?.game?.at.cwb?.plan;
  const ghosts = ghostsOf(situation, army, plan);
  const held = ghosts.find(({ piece }) => piece === wishes.held);
  const details = <MarchCard {...{ army, march, title, plan, held, error }} />;
  if (!active) return { details };
  const moving = ghosts.filter(({ changes }) => changes).length;

  const hint = (): ReactNode => {
    if (sending) return `${title} is moving…`;
    if (held) return `${POINTER.Click} where ${roster.name(army.side, held.piece)} is to go instead.`;
    if (error) return `${title} cannot go there. ${POINTER.Click} another hex.`;
    if (!plan) return loading ? "Planning…" : `${POINTER.Click} where ${title} is to go.`;
    if (plan.actions.length === 0) return `${title} can get no nearer. ${POINTER.Click} another hex.`;
    return `${counted(moving, "counter")} will move or turn. ${POINTER.Click} a ghost to adjust it.`;
  };

  return {
    details,
    engrossed: true,
    under: !plan && <Zone hexes={[...new Set(piecesOf(army, wishes.command).map(({ hex }) => hex))]} look="reach" />,
    over: (
      <>
        {aim.to && aim.frontTo && (
          <path className="cwb-ghost-front" d={lineThrough(field.all([aim.to, aim.frontTo]))} />
        )}
        <Ghosts ghosts={ghosts} held={held?.piece} />
        <Rings hexes={[aim.to ?? [], aim.frontTo ?? []].flat()} look={error ? "blocked" : "plan"} />
        {aim.to && !ghosts.some(({ hex }) => hex === aim.to) && (
          <Ticket hex={aim.to} text={wishes.command} look={error ? "blocked" : "plan"} />
        )}
        <Rings hexes={held ? [held.hex] : []} look="selected" />
      </>
    ),
    bar: (
      <>
        {hint()}
        {plan && plan.actions.length > 0 && (
          <button className="primary" disabled={loading} onClick={() => void march.send(plan, plan.complete)}>
            {march.sent && march.sent.run.done > 0 ? "Go on" : "March"}
          </button>
        )}
        {!sending && <button onClick={() => march.pick(null)}>Cancel</button>}
      </>
    ),
    pick({ name }) {
      if (sending) return true;
      // Clicking the same ghost again goes down through its stack.
      const planned = ghosts.filter(({ hex }) => hex === name);
      const touched = planned.length > 0 ? planned : ghosts.filter(({ from }) => from === name);
      const here = [...new Set(touched.map(({ piece }) => roster.whole(army.side, piece)))];
      if (held && held.hex !== name) {
        const { formation, facing } = wishes.changes.find(([id]) => id === held.piece)?.[1] ?? {};
        march.change(held.piece, { to: name, formation, facing });
      } else if (here.length > 0) march.hold(here[here.indexOf(held?.piece ?? "") + 1]);
      else march.aimAt({ to: name, formation: aim.formation, facing: aim.facing });
      return true;
    },
    cancel() {
      if (held) march.hold();
      else march.pick(null);
      return true;
    },
  };
}
