/** The loss chart: a box for each strength point, crossed for a casualty and stroked for a straggler. */
import type { ReactElement } from "react";
import type { CwbBrigade } from "../../../generated/graphql";
import { spelledOut } from "../../../kit/words";
import { titleIn } from "../orders/chain";
import { useSituation } from "../situation";
import type { Army } from "../types";
import { Guns } from "./Guns";
import { wreckOf } from "./Wrecks";

const BOX = 9;
const IN_A_ROW = 20;

function Boxes({ fullStrength, casualties, stragglers, wreckedAt }: CwbBrigade): ReactElement {
  const cornerOf = (index: number): string =>
    `M${1 + BOX * (index % IN_A_ROW)} ${2 + (BOX + 3) * Math.floor(index / IN_A_ROW)}`;
  const each = (from: number, count: number, shape: string): string =>
    Array.from({ length: count }, (_, index) => cornerOf(from + index) + shape).join("");
  const square = `h${BOX}v${BOX}h${-BOX}Z`;
  const label = `${casualties} casualties and ${stragglers} stragglers of ${fullStrength}; wrecked at ${wreckedAt}`;
  return (
    <svg
      className="cwb-boxes"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${BOX * IN_A_ROW + 3} ${(BOX + 3) * Math.ceil(fullStrength / IN_A_ROW) + 1}`}
    >
      <path d={each(0, fullStrength, square)} fill="#fff" stroke="#9a8b6c" />
      <path d={each(0, casualties, square)} fill="#3a2a22" stroke="#9a8b6c" />
      <path d={each(casualties, stragglers, `m0 ${BOX}l${BOX} ${-BOX}v${BOX}Z`)} fill="#b9752a" />
      <path d={each(wreckedAt - 1, 1, `m${BOX} -2v${BOX + 4}`)} stroke="#b3200e" strokeWidth={2.4} />
    </svg>
  );
}

function Chart({ army }: { army: Army }): ReactElement {
  const { side, lossChart, ammunition, armyStatus, fallen, exited, panicked } = army;
  const { roster } = useSituation();
  const facts = [
    typeof ammunition === "number" && `Artillery ammunition: ${ammunition}.`,
    armyStatus && `Army status ${armyStatus.status}; panic demands left: ${armyStatus.demandsLeft}.`,
    panicked && "The army has panicked.",
    fallen.length > 0 && `Leaders lost: ${roster.names(side, fallen)}.`,
    exited.length > 0 && `Left the field: ${roster.names(side, exited)}.`,
  ];
  const groupOf = ({ command }: CwbBrigade): string => titleIn(army, command);
  return (
    <section className="stack tight">
      <h2>{spelledOut(side)} loss chart</h2>
      <p className="small">{facts.filter(Boolean).join(" ")}</p>
      <table className="cwb-losses">
        <thead>
          <tr>
            <th>Brigade</th>
            <th>Morale</th>
            <th>Losses</th>
            <th className="number">Left</th>
          </tr>
        </thead>
        {[...new Set(lossChart.map(groupOf))].map((group) => {
          const brigades = lossChart.filter((brigade) => groupOf(brigade) === group);
          return (
            <tbody key={group}>
              <tr>
                <th colSpan={4} scope="rowgroup" className="eyebrow">
                  {group}{" "}
                  {brigades.some(({ divisionWrecked }) => divisionWrecked) && (
                    <span className="tag urgent">Division wrecked</span>
                  )}
                </th>
              </tr>
              {brigades.map((brigade) => (
                <tr key={brigade.id}>
                  <th scope="row">
                    {brigade.name} {brigade.wrecked && <span className="tag urgent cwb-wreck">{wreckOf(brigade)}</span>}
                  </th>
                  <td>{brigade.morale}</td>
                  <td>
                    <Boxes {...brigade} />
                  </td>
                  <td className="number">{brigade.strength}</td>
                </tr>
              ))}
            </tbody>
          );
        })}
      </table>
      <Guns side={side} />
    </section>
  );
}

export function LossChart(): ReactElement {
  const { armies } = useSituation().view;
  return (
    <div className="stack">
      {armies.map((army) => (
        <Chart key={army.side} army={army} />
      ))}
      <p className="small muted">
        {armies.length > 0
          ? "A box is 100 men: filled for casualties, and half filled for stragglers. A brigade is wrecked while its losses reach the bar. A battery’s guns include those detached from it or merged into it."
          : "Each side’s loss chart is secret until the battle ends."}
      </p>
    </div>
  );
}
