/** A decision that play has stopped for. Its hexes and facings can be clicked on the map. */
import { useEffect, useState, type ReactElement } from "react";
import { CwbLegalityDocument, type CwbChoice } from "../../../generated/graphql";
import { useAsk } from "../../../kit/use-ask";
import { spelledOut } from "../../../kit/words";
import type { Hex } from "../map/field";
import { beside, DIRECTIONS } from "../map/geometry";
import { Check, Pick } from "../../../kit/controls";
import { POINTER } from "../../../kit/pointer";
import { Rings, Route } from "../map/marks";
import { Compass, Do, Point } from "../panels/parts";
import { countersIn } from "../roster";
import { toggled, useSituation, type Situation, type Tool } from "../situation";

function placeOf({ view, army }: Situation, { kind, pieces: [id = ""] }: CwbChoice): string | undefined {
  return kind === "looseCannon"
    ? view.stacks.find((stack) => stack.side !== army?.side && countersIn(stack).includes(id))?.hex
    : army?.pieces.find((piece) => piece.id === id)?.hex;
}

const awaited = ({ army, offers }: Situation): CwbChoice | undefined =>
  offers("answer").length + offers("orderLooseCannon").length > 0 ? (army?.choice ?? undefined) : undefined;

const CLICK_TO: Partial<Record<CwbChoice["kind"], string>> = { retreat: "retreat to", shortenLine: "give up" };

export function useChoice(situation: Situation): Tool {
  const { field, send, reveal } = situation;
  const choice = awaited(situation);
  const from = field.hex(choice && placeOf(situation, choice));
  useEffect(() => reveal(from ? [from.name] : []), [choice?.id]);
  if (!choice || !from) return {};
  const hexOf = (option: string): Hex | undefined => {
    const side = DIRECTIONS.findIndex((direction) => direction === option);
    return side < 0 ? field.hex(option) : field.at(beside(from, side));
  };
  const ways = choice.options.flatMap((option) => hexOf(option)?.name ?? []);
  return {
    engrossed: true,
    over: (
      <>
        <Rings hexes={ways} look="option" />
        <Rings hexes={[from.name]} look="marked" />
        {choice.kind === "retreat" &&
          ways.map((hex) => <Route key={hex} hexes={[from.name, hex]} look="plan" clear={16} />)}
      </>
    ),
    bar: ways.length > 0 ? `${POINTER.Click} the hex to ${CLICK_TO[choice.kind] ?? "face"}.` : choice.question,
    pick(hex) {
      const option = choice.options.find((each) => hexOf(each) === hex);
      if (option) void send({ answer: { option, choice: choice.id } });
      return option !== undefined;
    },
  };
}

function LooseCannon(): ReactElement {
  const { send } = useSituation();
  return (
    <div className="row">
      {(["attack", "move"] as const).map((task) => (
        <Point
          key={task}
          prompt={`${POINTER.Click} the hex that he is to ${task === "move" ? "move to" : "attack"}.`}
          take={({ name }) => void send({ orderLooseCannon: { task, objective: name } })}
        >
          {spelledOut(task)}…
        </Point>
      ))}
      <Do action={{ orderLooseCannon: { task: "await" } }}>Stand</Do>
    </div>
  );
}

function Regroup({ choice: { id, pieces, options } }: { choice: CwbChoice }): ReactElement {
  const { army, roster, send } = useSituation();
  const [top, setTop] = useState<string>();
  const trial = { answer: { option: options[0] ?? "", stack: pieces } };
  const mayRestack = useAsk(CwbLegalityDocument, pieces.length > 1 ? { action: trial } : null).data?.game?.at.legality
    .legal;
  return (
    <>
      {mayRestack && army && (
        <Pick
          label="On top"
          none="As it is"
          value={top}
          options={pieces.map((piece) => [piece, roster.name(army.side, piece)])}
          onChange={setTop}
        />
      )}
      <Compass
        label="Facing"
        facing={null}
        onTurn={(option) => void send({ answer: { option, choice: id, stack: top ? [top] : undefined } })}
      />
    </>
  );
}

function DrawFire({ choice: { id, pieces } }: { choice: CwbChoice }): ReactElement {
  const { army, roster } = useSituation();
  const [firers, setFirers] = useState<readonly string[]>(pieces);
  return (
    <>
      {pieces.length > 1 &&
        pieces.map((piece) => (
          <Check key={piece} checked={firers.includes(piece)} onChange={() => setFirers(toggled(firers, piece))}>
            {army && roster.name(army.side, piece)}
          </Check>
        ))}
      <div className="row">
        {firers.length > 0 && (
          <Do primary action={{ answer: { option: "yes", choice: id, firers } }}>
            Fire
          </Do>
        )}
        <Do action={{ answer: { option: "no", choice: id } }}>Hold fire</Do>
      </div>
    </>
  );
}

export function ChoicePrompt(): ReactElement | null {
  const situation = useSituation();
  const choice = awaited(situation);
  if (!choice) return null;
  const { id, kind, question, rule, options } = choice;
  return (
    <section className="stack tight" aria-label="Your choice">
      <p role="alert">
        <b>{question}</b> <span className="tag">Rule {rule}</span>
      </p>
      {kind === "looseCannon" && <LooseCannon />}
      {kind === "regroup" ? (
        <Regroup key={id} choice={choice} />
      ) : kind === "drawFire" ? (
        <DrawFire key={id} choice={choice} />
      ) : (
        <div className="row">
          {options.map((option, index) => (
            <Do key={option} primary={index === 0} action={{ answer: { option, choice: id } }}>
              {kind === "shortenLine" ? option : spelledOut(option)}
            </Do>
          ))}
        </div>
      )}
    </section>
  );
}
