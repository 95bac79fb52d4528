/** How a roll would go: what is added to it, and the chance of each result. */
import type { ReactElement } from "react";
import type { Modifier } from "../generated/graphql";
import { percent, signed } from "./words";
import "./workings.css";

interface OddsProps {
  /** Each chance is from 0 to 1. */
  readonly odds: readonly { readonly result: string; readonly chance: number }[];
  readonly words: (result: string) => string;
}

export const Odds = ({ odds, words }: OddsProps): ReactElement => (
  <table className="odds" aria-label="Odds">
    <tbody>
      {odds.map(({ result, chance }) => (
        <tr key={result}>
          <th scope="row">{words(result)}</th>
          <td className="number">{percent(chance)}</td>
          <td>
            <span style={{ width: percent(chance) }} />
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

export const Modifiers = ({ modifiers }: { readonly modifiers: readonly Modifier[] }): ReactElement => (
  <ul className="plain small">
    {modifiers.map(({ rule, reason, value, multiplies }, index) => (
      <li key={index}>
        <b>{multiplies ? `×${value}` : signed(value)}</b> {reason} <span className="muted">({rule})</span>
      </li>
    ))}
  </ul>
);
