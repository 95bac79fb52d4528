/** What the service says of an order as it is being written. */
import type { ReactElement } from "react";
import { Modifiers } from "../../../kit/workings";
import { CwbLegalityDocument, CwbPreviewInitiativeDocument, CwbPreviewOrderDocument } from "../../../generated/graphql";
import { named } from "../../../kit/for-players";
import { Problem } from "../../../kit/Problem";
import { useAsk } from "../../../kit/use-ask";
import { counted, percent } from "../../../kit/words";
import { DiceOdds } from "../panels/parts";
import { spokenTime } from "../words";
import { actionOf, attemptOf, type Draft } from "./draft";

const RESULTS: Readonly<Record<string, string>> = {
  A: "Accepted",
  D1: "Short delay (D1)",
  D2: "Long delay (D2)",
  Dt: "Distorted",
};
const COUNTS_AS_ATTACK = " It counts as an attack: half its fit brigades must press on, and it checks for stoppage.";
const rank = ({ result }: { result: string }): number => Object.keys(RESULTS).indexOf(result);

interface ProspectsProps {
  readonly draft: Draft;
  /** Only the gist, for the foot of the map. */
  readonly brief?: boolean;
}

function Dispatch({ draft, brief }: ProspectsProps): ReactElement {
  const { data, error } = useAsk(CwbPreviewOrderDocument, { ...draft.order, method: draft.method });
  const preview = data?.game?.at.cwb?.previewOrder;
  if (!preview) return brief ? <>{error?.message}</> : <Problem error={error} />;
  const accepted = preview.odds.find(({ result }) => result === "A")?.chances ?? 0;
  if (brief)
    return (
      <>
        {counted(preview.cost, "point")}; {percent(accepted / 36)} to be accepted on arrival.
      </>
    );
  return (
    <>
      {" "}
      <p className="small">
        {" "}
        A <b>{preview.kind}</b> order, for <b>{counted(preview.cost, "command point")}</b>. It would arrive{" "}
        <b>{preview.time ? `at ${spokenTime(preview.time)}` : "after the battle ends"}</b>.
        {preview.attacks && COUNTS_AS_ATTACK}
        {preview.victoryPoints > 0 && ` It would give the enemy ${counted(preview.victoryPoints, "victory point")}.`}
        {preview.victoryPointsEachTurn > 0 && ` He would gain ${preview.victoryPointsEachTurn} more each turn.`}
      </p>
      <Modifiers modifiers={preview.modifiers} />
      <DiceOdds
        odds={preview.odds.toSorted((a, b) => rank(a) - rank(b))}
        words={(result) => RESULTS[result] ?? result}
      />
    </>
  );
}

function Initiative({ draft, brief }: ProspectsProps): ReactElement {
  const { data, error } = useAsk(CwbPreviewInitiativeDocument, attemptOf(draft));
  const preview = data?.game?.at.cwb?.previewInitiative;
  if (!preview) return brief ? <>{error?.message}</> : <Problem error={error} />;
  if (brief) return <>A chance of {percent(preview.chances / 36)}.</>;
  return (
    <>
      <p className="small">
        He needs <b>{preview.needs}</b> on two dice: a chance of <b>{percent(preview.chances / 36)}</b>. A 2 makes him a
        loose cannon.{preview.attacks && COUNTS_AS_ATTACK}
      </p>
      <Modifiers modifiers={preview.modifiers} />
    </>
  );
}

function Legality({ draft }: { draft: Draft }): ReactElement {
  const { data, error } = useAsk(CwbLegalityDocument, { action: actionOf(draft) });
  const refusal = data?.game?.at.legality.refusal;
  return <Problem error={error ?? (refusal && { ...refusal, message: named(refusal.message) })} />;
}

export function Prospects({ draft, brief }: ProspectsProps): ReactElement | null {
  // The player's own words bind nobody, so typing them asks nothing.
  const terms = { ...draft, order: { ...draft.order, text: undefined } };
  if (draft.way === "issueOrder") return <Dispatch draft={terms} brief={brief} />;
  if (draft.way === "rollInitiative") return <Initiative draft={terms} brief={brief} />;
  return brief ? null : <Legality draft={terms} />;
}
