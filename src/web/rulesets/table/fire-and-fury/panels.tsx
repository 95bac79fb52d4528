/** The armies and standing orders. */
import type { ReactElement } from "react";
import { FuryScoreDocument, type FireAndFurySetStandingOrdersInput } from "../../../generated/graphql";
import { Check, Pick } from "../../../kit/controls";
import { useAsk } from "../../../kit/use-ask";
import { counted, spelledOut } from "../../../kit/words";
import { Roster } from "../parts";
import { useSituation } from "../situation";
import { ScoreHeading } from "../story/ScoreHeading";
import { troublesOf, type View } from "./faces";

export function Armies({ view }: { view: View }): ReactElement {
  const scores = useAsk(FuryScoreDocument, {}).data?.game?.at.fireAndFury?.score ?? [];
  const rows = view.units.map((unit) => ({
    ...unit,
    cells: [unit.rating && `${unit.stands} of ${unit.rating.stands}`, troublesOf(unit).join(", ")],
  }));
  return (
    <section className="stack">
      <ScoreHeading isDecided={view.phase === "over"} />
      {scores.map(({ side, points, breakdown }) => (
        <p key={side}>
          <b>
            {spelledOut(side)}: {counted(points, "point")}.
          </b>{" "}
          <span className="small">{breakdown.join("; ")}</span>
        </p>
      ))}
      {view.arrivals.length > 0 && <h2>Reinforcements</h2>}
      {view.arrivals.map(({ name, side, turn, entry }) => (
        <p key={name} className="small">
          Turn {turn}, {spelledOut(side)}: {name}, at {entry}.
        </p>
      ))}
      <Roster headings={["Stands", "State"]} rows={rows} />
    </section>
  );
}

const FIRE = [
  ["atWill", "Fire at will"],
  ["hold", "Hold fire"],
  ["ask", "Ask me"],
] as const;
const GESTURES = [
  ["never", "Never"],
  ["askWhenCharging", "Ask me when I charge"],
  ["ask", "Always ask me"],
] as const;
const PURSUIT = [
  ["takePosition", "Take the position"],
  ["breakThrough", "Break through"],
  ["ask", "Ask me"],
] as const;

export function StandingOrders({ view }: { view: View }): ReactElement {
  const { viewer, seat, live, act } = useSituation();
  const own = view.seats?.find((each) => each.seat === seat);
  const orders = own?.standingOrders ?? view.standingOrders.find(({ side }) => side === viewer);
  if (!orders || !live) return <p>Standing orders are for a side in play.</p>;
  const set = (setStandingOrders: FireAndFurySetStandingOrdersInput): void =>
    void act({ fireAndFury: { setStandingOrders } });
  return (
    <section className="stack">
      <h2>Standing orders</h2>
      <Pick
        label="Defensive fire"
        value={orders.defensiveFire}
        options={FIRE}
        onChange={(defensiveFire) => set({ defensiveFire })}
      />
      {view.pace === "MAIL" && (
        <p className="small muted">
          If you ask, the enemy is told, and his turns will wait for your fire. Nothing else is asked in his turn.
        </p>
      )}
      <Pick
        label="Offensive fire"
        value={orders.offensiveFire}
        options={FIRE}
        onChange={(offensiveFire) => set({ offensiveFire })}
      />
      {own && (
        <Check checked={orders.combineFire ?? false} onChange={(combineFire) => set({ combineFire })}>
          My teammates may aim my units
        </Check>
      )}
      <Pick
        label="Courageous gestures"
        value={orders.gestures}
        options={GESTURES}
        onChange={(gestures) => set({ gestures })}
      />
      <Pick
        label="When a defender is driven back"
        value={orders.pursuit}
        options={PURSUIT}
        onChange={(pursuit) => set({ pursuit })}
      />
    </section>
  );
}
