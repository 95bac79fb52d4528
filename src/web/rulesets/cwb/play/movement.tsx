/** Moving and entering: one click plans a move, and a second makes it. */
import type { ReactElement } from "react";
import { CwbReachDocument, type CwbLegFragment } from "../../../generated/graphql";
import { WhyNot } from "../../../kit/Barred";
import { Problem } from "../../../kit/Problem";
import { useUnsent } from "../../../kit/unsent";
import { useAsk } from "../../../kit/use-ask";
import { Front } from "../counters/StackCounter";
import { written } from "../map/geometry";
import { Check } from "../../../kit/controls";
import { POINTER } from "../../../kit/pointer";
import { Rings, Route } from "../map/marks";
import { Compass, Do } from "../panels/parts";
import { isUnit } from "../roster";
import { teammateWith, useWhile, type Situation, type Tool } from "../situation";
import type { Action, Direction } from "../types";
import { halves } from "../words";
import { FieldOfFire } from "./FieldOfFire";
import { EntryTerms, nextParty, type Entry } from "./Reinforcements";
import { Reach } from "./Reach";

const NOWHERE: readonly CwbLegFragment[] = [];

const OVERSTACKS = "overstacked until units leave";

function describeLeg({ hex, cost, byRoad, halts, overstacks, inRadius }: CwbLegFragment): string {
  const facts = [
    `${halves(cost)} MP`,
    byRoad && "by road",
    halts && "ends its move",
    !inRadius && "out of radius",
    overstacks && OVERSTACKS,
  ];
  return `to ${hex}: ${facts.filter(Boolean).join(", ")}`;
}

/** A line is not turned away from a near enemy unless its player asks. */
const facingAt = ({ facing, frontFacings }: CwbLegFragment): Direction | undefined =>
  (facing && frontFacings && !frontFacings.includes(facing) ? frontFacings[0] : facing) ?? undefined;

export function useMovement(situation: Situation): Tool {
  const { view, army, field, roster, selection, chosen, ownCursor, offers, send, select } = situation;
  const active = view.phase === "movement" && offers("endPhase").length > 0;
  const picked = active && selection && selection.side === army?.side ? selection.ids : [];
  const teammate = teammateWith(situation, picked);
  const entering = picked.length > 0 && chosen.length === 0;
  const pieces = teammate ? [] : entering ? nextParty(situation, picked) : picked;
  const [entry, setEntry] = useWhile<Entry>(pieces);
  const [offRoad, setOffRoad] = useWhile<boolean>(pieces);
  const [plan, setPlan] = useWhile<{ to: string; facing?: Direction }>([pieces, ownCursor]);
  const [joining, setJoining] = useWhile<{ hex: string; action: Action; words: string }>(ownCursor);
  const terms = { pieces, offRoad, ...(entering && { enterAt: entry?.hex, formation: entry?.formation }) };
  const { data, error, loading } = useAsk(CwbReachDocument, pieces.length > 0 ? terms : null);
  const legs = (!loading && data?.game?.at.cwb?.reach) || NOWHERE;
  const legTo = (hex: string | undefined): CwbLegFragment | undefined => legs.find((leg) => leg.hex === hex);
  const [leg, names] = [legTo(plan?.to), army ? roster.names(army.side, pieces) : ""];
  useUnsent(leg ? `The move planned for ${names}, to ${leg.hex}, will not be made.` : null, ["move", "enter"]);
  if (!active || !army) return {};
  if (teammate) return { bar: `${situation.nameOfSeat(teammate)} commands ${roster.names(army.side, picked)}.` };
  if (pieces.length === 0)
    return { bar: `${POINTER.Click} a stack to move it, pick a whole command under Units, or end the phase.` };

  const actionTo = (to: string, facing?: Direction): Action =>
    entering ? { enter: { pieces, to, offRoad, ...entry } } : { move: { pieces, to, offRoad, facing } };
  const verb = entering ? "Enter" : "Move";
  const facing = leg && (entering ? (leg.facing ?? undefined) : (plan?.facing ?? facingAt(leg)));
  const isExposed = facing && leg.frontFacings && !leg.frontFacings.includes(facing);
  const later = picked.filter((id) => !pieces.includes(id));
  const make = async (to: string): Promise<void> => {
    const isLastTicked = entering && later.length === 0;
    const othersWait = offers("enter").some(({ cwb }) => !pieces.includes(cwb?.pieces[0] ?? ""));
    // The list of those who still wait then stays where it is.
    if ((await send(actionTo(to, facing))) && isLastTicked && othersWait) select(null);
  };
  const route = ({ path }: CwbLegFragment): ReactElement => (
    <Route hexes={selection?.hex ? [selection.hex, ...path] : path} look="plan" clear={selection?.hex ? 14 : 0} />
  );
  const end = field.hex(leg?.hex);

  const bar = (): ReactElement => {
    if (joining && joining.hex === selection?.hex && !plan) {
      return (
        <>
          {names} selected. <Do action={joining.action}>{joining.words}</Do>
        </>
      );
    }
    if (plan && leg) {
      return (
        <>
          <span>
            {names} {describeLeg(leg)}
            {facing && `, facing ${facing}`}
            {isExposed && <b>, with its flank or rear to the enemy</b>}
          </span>
          <button className="primary" onClick={() => void make(plan.to)}>
            {verb}
          </button>
          <button onClick={() => setPlan(null)}>Cancel</button>
        </>
      );
    }
    if (error) return <WhyNot why={error} />;
    if (plan && !loading) return <WhyNot why={{ action: { cwb: actionTo(plan.to) } }} />;
    if (!loading && legs.length === 0) {
      const units = chosen.filter(({ kind }) => isUnit(kind)).map(({ id }) => id);
      const riders = pieces.filter((id) => !units.includes(id));
      const blamed = pieces.find((id) => offers(entering ? "enter" : "move", id).length === 0) ?? pieces[0];
      return (
        <>
          {names} can go no farther. <WhyNot why={{ kind: entering ? "enter" : "move", subject: blamed }} />
          {selection && units.length > 0 && riders.length > 0 && (
            <button onClick={() => select({ ...selection, ids: units })}>
              Leave {roster.names(army.side, riders)}
            </button>
          )}
        </>
      );
    }
    return (
      <>
        {POINTER.Click} a hex to plan a move for {names}, and again to make it.
        {later.length > 0 && ` Units enter one at a time; then ${roster.names(army.side, later)}.`}
      </>
    );
  };

  return {
    under: (
      <>
        <FieldOfFire hex={leg?.hex} facing={facing} />
        <Reach field={field} from={selection?.hex} legs={legs} />
      </>
    ),
    over: plan && (
      <>
        {leg && route(leg)}
        <Rings hexes={[plan.to]} look={leg || loading ? "plan" : "blocked"} />
        {end && facing && (
          <g transform={`translate(${written(end)})`}>
            <Front side={army.side} facing={facing} />
          </g>
        )}
      </>
    ),
    hovering: ({ name }) =>
      !leg && legs.filter(({ hex }) => hex === name).map((each) => <g key={name}>{route(each)}</g>),
    bar: bar(),
    details: leg && plan && chosen.some(({ kind }) => isUnit(kind)) && (
      <section className="card stack tight cwb-planning">
        <h2>Move {describeLeg(leg)}</h2>
        <Compass label="Facing on arrival" facing={facing} onTurn={(way) => setPlan({ ...plan, facing: way })} />
      </section>
    ),
    footnote: (
      <>
        {entering && (
          <section className="card stack tight">
            <h2>{names}: enter the map</h2>
            <EntryTerms pieces={pieces} entry={entry ?? {}} onChange={setEntry} />
            <Problem error={error} />
          </section>
        )}
        {chosen.some(({ kind }) => kind === "artillery") && (
          <p className="small muted">Orange ground is what the guns cover when unlimbered. It turns with them.</p>
        )}
        {(offRoad || legs.some(({ byRoad }) => byRoad)) && (
          <Check checked={offRoad ?? false} onChange={setOffRoad}>
            Keep off the road, so as to stack with columns that used it
          </Check>
        )}
      </>
    ),
    pick({ name: to }) {
      const [reached, stack] = [legTo(to), view.stacks.find(({ hex }) => hex === to)];
      // A click on friends always selects them, and joining them is offered besides.
      const joins = reached && stack?.side === army.side;
      setJoining(
        joins
          ? {
              hex: to,
              action: actionTo(to),
              words: `${verb} ${names} here (${halves(reached.cost)} MP${reached.overstacks ? `, ${OVERSTACKS}` : ""})`,
            }
          : null,
      );
      if (joins || (stack && !reached)) return false;
      if (plan?.to !== to) setPlan({ to });
      else if (reached) void make(to);
      else return loading;
      return true;
    },
    cancel() {
      setPlan(null);
      return plan !== null;
    },
  };
}
