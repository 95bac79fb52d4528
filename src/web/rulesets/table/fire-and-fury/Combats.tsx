/** The decisions of the Charge phase: which combat is next, a gesture, and a pursuit. */
import type { ReactElement } from "react";
import { FuryGestureDocument, type ActionInput, type FireAndFuryChoice } from "../../../generated/graphql";
import { useAsk } from "../../../kit/use-ask";
import { listed, percent, spelledOut } from "../../../kit/words";
import { Odds } from "../../../kit/workings";
import { Do, Select } from "../parts";
import { useSituation, type Situation } from "../situation";
import { chanceOfWinning, ChargeOdds } from "./ChargeOdds";
import type { View } from "./faces";

/** The units of the combat that play has stopped for, or else of the first that is still to be fought. */
export function combatIn({ legalActions }: Situation, { choice }: View): string[] {
  if (choice) return [...choice.combat.attackers, ...choice.combat.defenders];
  const next = legalActions.find(({ kind }) => kind === "fight")?.fireAndFury;
  return next ? [...next.units, ...next.targets] : [];
}

function Gesture({ officer }: { officer: string }): ReactElement | null {
  const gesture = useAsk(FuryGestureDocument, { officer }).data?.game?.at.fireAndFury?.previewGesture;
  if (!gesture) return null;
  return (
    <>
      <p className="small">
        <b>{percent(gesture.chanceLost)} that he is lost.</b> {percent(gesture.chanceHeartens)} that his men are
        heartened, and {percent(gesture.chanceDismays)} that they are dismayed.
      </p>
      <details className="small">
        <summary>With it, the charge wins at the first roll: {chanceOfWinning(gesture.odds)}</summary>
        <Odds odds={gesture.odds} words={spelledOut} />
      </details>
    </>
  );
}

const PURSUITS: Readonly<Record<string, string>> = {
  takePosition: "It advances on to the ground that the enemy held, and halts (FF-79).",
  breakThrough: "It charges on for half a move, and fights the nearest enemy ahead if it gets there (FF-80).",
};

function Decision({ choice, contacts }: { choice: FireAndFuryChoice } & Pick<View, "contacts">): ReactElement {
  const { legalActions, nameOf } = useSituation();
  const { kind, question, rule, options, combat } = choice;
  const contact = contacts.find(({ attacker }) => attacker === combat.attackers[0]);
  const answers = legalActions.filter((offer) => offer.kind === "answer");
  return (
    <div className="stack tight">
      <p>
        <b>
          The charge of {listed(combat.attackers.map(nameOf))} on {listed(combat.defenders.map(nameOf))}.
        </b>{" "}
        {question} <span className="tag">Rule {rule}</span>
      </p>
      {answers.map(({ label, example }) => {
        const option = (example as ActionInput).fireAndFury?.answer?.option ?? "";
        return (
          <div key={option} className="stack tight">
            <Do action={example as ActionInput}>{label}</Do>
            {kind === "pursuit" && <p className="small">{PURSUITS[option]}</p>}
            {kind === "gesture" && option !== options[0] && <Gesture officer={option} />}
          </div>
        );
      })}
      {kind === "gesture" && contact && (
        <>
          <h2 className="eyebrow">With no gesture</h2>
          <ChargeOdds unit={contact.attacker} target={contact.defender} />
        </>
      )}
    </div>
  );
}

export function Combats({ view }: { view: View }): ReactElement | null {
  const { legalActions, faceOf } = useSituation();
  const { choice, contacts } = view;
  if (choice && legalActions.some(({ kind }) => kind === "answer")) return <Decision {...{ choice, contacts }} />;
  const fights = legalActions.filter(({ kind }) => kind === "fight");
  if (fights.length === 0) return null;
  return (
    <div className="stack">
      {fights.map(({ label, example, fireAndFury }) => {
        const contact = contacts.find(({ attacker }) => attacker === fireAndFury?.units[0]);
        const face = contact && faceOf(contact.attacker);
        return (
          <div key={label} className="stack tight">
            <Do action={example as ActionInput}>{label}</Do>
            {face && fights.length > 1 && (
              <p className="small">
                Find on the table: <Select face={face} />
              </p>
            )}
            {contact && <ChargeOdds unit={contact.attacker} target={contact.defender} />}
          </div>
        );
      })}
    </div>
  );
}
