import type { ReactElement } from "react";
import { counted, spelledOut } from "../../../kit/words";
import { pathOf, placedAt } from "../board/geometry";
import type { Chronicler } from "./chronicler";
import "./story.css";

/** Each is lettered just south of it. */
export function Objectives({ chronicler }: { readonly chronicler: Chronicler }): ReactElement {
  return (
    <g aria-hidden="true">
      {chronicler.useObjectives().map(({ name, side, points, polygon }, index) => {
        const xs = polygon.map(({ x }) => x);
        const foot = { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: Math.min(...polygon.map(({ y }) => y)) - 0.6 };
        return (
          <g key={index} className="table-objective">
            <path d={`${pathOf(polygon)}Z`} />
            <text className="table-note" transform={placedAt(foot)}>
              {`★ ${name}: ${counted(points, side ? `${spelledOut(side)} point` : "point")}`}
            </text>
          </g>
        );
      })}
    </g>
  );
}
