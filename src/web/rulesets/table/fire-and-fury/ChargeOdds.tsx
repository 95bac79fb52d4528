import type { ReactElement } from "react";
import { FuryChargeDocument } from "../../../generated/graphql";
import { Problem } from "../../../kit/Problem";
import { useAsk } from "../../../kit/use-ask";
import { percent, spelledOut } from "../../../kit/words";
import { Modifiers, Odds } from "../../../kit/workings";
import { useSituation } from "../situation";

const WON = ["hardPressed", "drivenBack", "sweptFromTheField"];

export const chanceOfWinning = (odds: readonly { readonly result: string; readonly chance: number }[]): string =>
  percent(odds.reduce((total, { result, chance }) => (WON.includes(result) ? total + chance : total), 0));

export function ChargeOdds({ unit, target }: { readonly unit: string; readonly target: string }): ReactElement {
  const { nameOf } = useSituation();
  const { data, error } = useAsk(FuryChargeDocument, { unit, target });
  const charge = data?.game?.at.fireAndFury?.previewCharge;
  if (!charge) return <Problem error={error} />;
  return (
    <div className="stack tight small">
      {charge.odds.length > 0 && <p>The charge wins at the first roll: {chanceOfWinning(charge.odds)}.</p>}
      <b>Charging: {charge.attackers.map(nameOf).join(", ")}</b>
      <Modifiers modifiers={charge.attackerModifiers} />
      <b>Defending: {charge.defenders.map(nameOf).join(", ")}</b>
      <Modifiers modifiers={charge.defenderModifiers} />
      <Odds odds={charge.odds} words={spelledOut} />
    </div>
  );
}
