import type { ReactElement } from "react";
import { CwbScoreDocument } from "../../../generated/graphql";
import { Problem } from "../../../kit/Problem";
import { useAsk } from "../../../kit/use-ask";
import { SIDES } from "../../../kit/sides";
import { capitalised, spelledOut } from "../../../kit/words";
import { useSituation } from "../situation";
import { Wrecks } from "./Wrecks";

export function Score(): ReactElement {
  const { view, verdict } = useSituation();
  const { data, error } = useAsk(CwbScoreDocument, {});
  const score = data?.game?.at.cwb?.score;
  const over = view.phase === "over";
  return (
    <section className="stack">
      {verdict && <p className="verdict">{verdict}</p>}
      <h2>
        {over ? "Result" : verdict ? "On the field when play stopped" : "If the battle ended now"}
        {score && `: ${score.winner ? `${spelledOut(score.winner)} ` : ""}${score.level}`}
      </h2>
      <Problem error={error} />
      <table>
        <thead>
          <tr>
            <th>Victory points</th>
            {SIDES.map((side) => (
              <th key={side} className="number">
                {spelledOut(side)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {score?.lines.map((line, index) => (
            <tr key={index}>
              <th scope="row">{capitalised(line.reason)}</th>
              {SIDES.map((side) => (
                <td key={side} className="number">
                  {side === line.side && line.points}
                </td>
              ))}
            </tr>
          ))}
          <tr>
            <th scope="row">
              <b>Total</b>
            </th>
            {SIDES.map((side) => (
              <td key={side} className="number">
                <b>{score?.[side]}</b>
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">Men lost</th>
            {SIDES.map((side) => (
              <td key={side} className="number">
                {(100 * view.casualties[side]).toLocaleString("en")}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      {score?.reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      <Wrecks />
      {SIDES.map((side) => {
        const needs = score?.needs.filter((need) => need.side === side && !verdict) ?? [];
        return (
          needs.length > 0 && (
            <div key={side}>
              <h3>What the {spelledOut(side)} army still needs</h3>
              <ul>
                {needs.map(({ level, wants }, index) => (
                  <li key={index}>
                    <b>{capitalised(level)}</b> if {wants.join("; and ")}.
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
      {score && !score.complete && !over && (
        <p className="small muted">This counts only what you know. The enemy’s wrecked brigades are his secret.</p>
      )}
    </section>
  );
}
