/** Turning a unit, and saying which way it would face. */
import type { ReactElement } from "react";
import type { TablePose } from "../../generated/graphql";
import { centreOf, nearestEnemy } from "./board/faces";
import { apart, bearing, inches } from "./board/geometry";
import { useSituation } from "./situation";

const TURN = 15;
const POINTS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

const compassPoint = (facing: number): string => POINTS[Math.round(facing / 45) % 8] ?? "";

export function Facing({ facing, onTurn }: { facing: number; onTurn: (facing: number) => void }): ReactElement {
  // A facing that came of a move is first squared up to a whole step, so that lines can be dressed.
  const turnBy = (degrees: number) => () =>
    onTurn(((degrees < 0 ? Math.ceil(facing / TURN) : Math.floor(facing / TURN)) * TURN + degrees + 360) % 360);
  return (
    <div className="row" role="group" aria-label="Facing">
      {[-3 * TURN, -TURN, TURN, 3 * TURN].map((degrees) => (
        <button
          key={degrees}
          aria-label={`Turn ${degrees < 0 ? "left" : "right"} ${Math.abs(degrees)}°`}
          onClick={turnBy(degrees)}
        >
          {degrees < 0 ? "↺" : "↻"} {Math.abs(degrees)}°
        </button>
      ))}
      <span className="small">
        Facing {Math.round(facing)}°, {compassPoint(facing)}
      </span>
    </div>
  );
}

/** An enemy further off than this is no reason to mind one's back. */
const NEAR = 24;

/** How the selected unit would face at the end of its planned move. */
export function EndsFacing({ pose }: { pose: TablePose }): ReactElement {
  const { faces, selected } = useSituation();
  const enemy = selected && nearestEnemy(faces, selected.side, pose);
  const there = enemy && centreOf(enemy);
  const off =
    there && apart(pose, there) <= NEAR ? Math.abs(((bearing(pose, there) - pose.facing + 540) % 360) - 180) : 0;
  const shown = off > 135 ? "rear" : off > 90 ? "flank" : undefined;
  return (
    <p className={shown && "notice"}>
      It ends facing {compassPoint(pose.facing)}
      {shown && there && `, with its ${shown} to ${enemy.name}, ${inches(apart(pose, there))} away`}.
    </p>
  );
}
