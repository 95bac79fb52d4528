/** Small things that several panels use. */
import type { ReactElement, ReactNode } from "react";
import { Odds } from "../../../kit/workings";
import { useSituation, type Pointing } from "../situation";
import type { Action, Direction } from "../types";

/** A button that takes an action. */
export function Do({
  action,
  primary,
  children,
}: {
  action: Action;
  primary?: boolean;
  children: ReactNode;
}): ReactElement {
  const { send } = useSituation();
  return (
    <button className={primary ? "primary" : undefined} onClick={() => void send(action)}>
      {children}
    </button>
  );
}

/** A button that asks for a click on the map. */
export function Point({
  children,
  label,
  ...pointing
}: Pointing & { children: ReactNode; label?: string }): ReactElement {
  const { point } = useSituation();
  return (
    <button aria-label={label} onClick={() => point(pointing)}>
      {children}
    </button>
  );
}

const ROSE: readonly (readonly [Direction, string])[] = [
  ["NW", "↖"],
  ["NE", "↗"],
  ["W", "←"],
  ["E", "→"],
  ["SW", "↙"],
  ["SE", "↘"],
];

interface CompassProps {
  readonly label: string;
  readonly facing: Direction | null | undefined;
  readonly onTurn: (facing: Direction) => void;
}

export const Compass = ({ label, facing, onTurn }: CompassProps): ReactElement => (
  <fieldset className="cwb-compass">
    <legend>{label}</legend>
    {ROSE.map(([direction, arrow]) => (
      <button
        key={direction}

        aria-pressed={direction === facing}
        onClick={() => onTurn(direction)}
      >
        <span className="visually-hidden">Face</span> <span aria-hidden="true">{arrow}</span> {direction}
      </button>
    ))}
  </fieldset>
);

interface OddsProps {
  readonly odds: readonly { readonly result: string; readonly chances: number }[];
  readonly words: (result: string) => string;
}

/** The brigade series gives its chances out of 36. */
export const DiceOdds = ({ odds, words }: OddsProps): ReactElement => (
  <Odds odds={odds.map(({ result, chances }) => ({ result, chance: chances / 36 }))} words={words} />
);
