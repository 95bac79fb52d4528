import type { ReactElement } from "react";
import { counted, spelledOut } from "../../../kit/words";
import { pathOf, placedAt } from "../board/geometry";
import type { Chronicler } from "./chronicler";
import "./story.css";

/** Each is lettered along its northern edge. */
export function Objectives({ chronicler }: { readonly chronicler: Chronicler }): ReactElement {
  return (
    <g aria-hidden="true">
      {chronicler.useObjectives().map(({ name, side, points, polygon }, index) => {
        const xs = polygon.map(({ x }) => x);
        const top = { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: Math.max(...polygon.map(({ y }) => y)) };
        return (
          <g key={index} className="table-objective">
            <path d={`${pathOf(polygon)}Z`} />
            <text className="table-note" transform={placedAt(top)}>
              {`★ ${name}: ${counted(points, side ? `${spelledOut(side)} point` : "point")}`}
            </text>
          </g>
        );
      })}
    </g>
  );
}
