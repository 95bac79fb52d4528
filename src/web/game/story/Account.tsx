/** Some episodes in words, each line with its dice. */
import { useState, type ReactElement } from "react";
import { ExplainDocument, type DieRoll } from "../../generated/graphql";
import { Dice } from "../../kit/Die";
import { worthTelling, type Episode, type Narrator } from "../../kit/episodes";
import { Problem } from "../../kit/Problem";
import type { LogLine } from "../../kit/rule-set-ui";
import { useAnswer } from "../../kit/use-answer";
import { Rulings } from "../../review/Rulings";
import { useFrame } from "../context";
import "./story.css";

export interface Told {
  readonly line: LogLine;
  readonly rolls: readonly DieRoll[];
  /** The events whose rulings explain it. */
  readonly ids: readonly string[];
}

/** Dice that were thrown in the bookkeeping, as a morale check's are, go with the line that gives their outcome. */
export function toldIn(episodes: readonly Episode[], narrator: Narrator | undefined): Told[] {
  return episodes.flatMap(({ lines }) => {
    const thrown: LogLine[] = [];
    const worthy = new Set(worthTelling(lines, narrator));
    return lines.flatMap((line) => {
      if (line.rolls.length > 0 && narrator?.showsDice?.(line) !== false) thrown.push(line);
      // A question is no part of the outcome, and has its own place while it is open.
      if (!worthy.has(line) || line.type.endsWith(".choiceOffered")) return [];
      const own = thrown.splice(0);
      return { line, rolls: own.flatMap(({ rolls }) => rolls), ids: [...new Set([...own, line].map(({ id }) => id))] };
    });
  });
}

function Workings({ event }: { readonly event: string }): ReactElement {
  const { feed, game } = useFrame();
  const { data, error } = useAnswer(event, () => feed.send(ExplainDocument, { game: game.id, event }));
  const explained = data?.game?.explain.event;
  return explained ? <Rulings event={explained} /> : <Problem error={error} />;
}

function Line({ line, rolls, ids }: Told): ReactElement {
  const [isOpen, open] = useState(false);
  const summary = useFrame().worded(line.summary);
  if (rolls.length === 0) return <li>{summary}</li>;
  return (
    <li>
      <button aria-expanded={isOpen} onClick={() => open(!isOpen)}>
        <span>{summary}</span>
        <Dice rolls={rolls} />
      </button>
      {isOpen && ids.map((id) => <Workings key={id} event={id} />)}
    </li>
  );
}

interface AccountProps {
  readonly episodes: readonly Episode[];
  readonly narrator?: Narrator;
}

/** A line with dice opens to show its chart and modifiers. */
export const Account = ({ episodes, narrator }: AccountProps): ReactElement => (
  <ol className="plain account">
    {toldIn(episodes, narrator).map((told) => (
      <Line key={told.line.id} {...told} />
    ))}
  </ol>
);
