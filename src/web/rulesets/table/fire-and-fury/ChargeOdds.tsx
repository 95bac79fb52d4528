import type { ReactElement } from "react";
import { FuryChargeDocument } from "../../../generated/graphql";
import { Problem } from "../../../kit/Problem";
import { useAsk } from "../../../kit/use-ask";
import { spelledOut } from "../../../kit/words";
import { Modifiers, Odds } from "../../../kit/workings";
import { useSituation } from "../situation";

export function ChargeOdds({ unit, target }: { readonly unit: string; readonly target: string }): ReactElement {
  const { nameOf } = useSituation();
  const { data, error } = useAsk(FuryChargeDocument, { unit, target });
  const charge = data?.game?.at.fireAndFury?.previewCharge;
  if (!charge) return <Problem error={error} />;
  return (
    <div className="stack tight small">
      <b>Charging: {charge.attackers.map(nameOf).join(", ")}</b>
      <Modifiers modifiers={charge.attackerModifiers} />
      <b>Defending: {charge.defenders.map(nameOf).join(", ")}</b>
      <Modifiers modifiers={charge.defenderModifiers} />
      <Odds odds={charge.odds} words={spelledOut} />
    </div>
  );
}
