/** Small things that several panels use. */
import type { ReactElement, ReactNode } from "react";
import type { Modifier } from "../../../generated/graphql";
import { percent, signed } from "../../../kit/words";
import { useSituation, type Pointing } from "../situation";
import type { Action, Direction } from "../types";

/** A button that takes an action, and only once for a double click. */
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
    <button className={primary ? "primary" : undefined} onClick={({ detail }) => detail < 2 && void send(action)}>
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

export const Odds = ({ odds, words }: OddsProps): ReactElement => (
  <table className="cwb-odds" aria-label="Odds">
    <tbody>
      {odds.map(({ result, chances }) => (
        <tr key={result}>
          <th scope="row">{words(result)}</th>
          <td className="number">{percent(chances / 36)}</td>
          <td>
            <span style={{ width: percent(chances / 36) }} />
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

export const Modifiers = ({ modifiers }: { modifiers: readonly Modifier[] }): ReactElement => (
  <ul className="plain small">
    {modifiers.map(({ rule, reason, value }, index) => (
      <li key={index}>
        <b>{signed(value)}</b> {reason} <span className="muted">({rule})</span>
      </li>
    ))}
  </ul>
);

interface CheckProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ReactNode;
}

export const Check = ({ checked, onChange, children }: CheckProps): ReactElement => (
  <label className="check small">
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    {children}
  </label>
);

interface PickProps<T extends string> {
  readonly label: string;
  readonly value: T | null | undefined;
  readonly options: readonly (readonly [value: T, words: string])[];
  /** What to call having chosen nothing, if that is allowed. */
  readonly none?: string;
  readonly onChange: (value: T | undefined) => void;
}

export const Pick = <T extends string>({ label, value, options, none, onChange }: PickProps<T>): ReactElement => (
  <label className="field">
    {label}
    <select
      value={value ?? ""}
      onChange={(event) => onChange(options.find(([one]) => one === event.target.value)?.[0])}
    >
      {none !== undefined && <option value="">{none}</option>}
      {options.map(([one, words]) => (
        <option key={one} value={one}>
          {words}
        </option>
      ))}
    </select>
  </label>
);
