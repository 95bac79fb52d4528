import { useState, type ReactElement, type ReactNode } from "react";
import { overHttp } from "../api/http";
import { UnitPositionsDocument, type Scales, type UnitFareFragment } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { SIDES } from "../kit/sides";
import { useAnswer } from "../kit/use-answer";
import { capitalised, spelledOut } from "../kit/words";
import { Chart, Table } from "./parts";

interface UnitTrackProps {
  readonly game: string;
  readonly units: readonly UnitFareFragment[];
  readonly scales: Scales;
  readonly nameOf: (turn: number) => ReactNode;
}

const keyOf = ({ side, unit }: UnitFareFragment): string => `${side} ${unit}`;

/** One unit of one game, from turn to turn. */
export function UnitTrack({ game, units, scales, nameOf }: UnitTrackProps): ReactElement | null {
  const [key, choose] = useState<string>();
  const chosen = units.find((each) => keyOf(each) === key) ?? units[0];
  const { side = "union", unit = "" } = chosen ?? {};
  const { data, error } = useAnswer(chosen ? keyOf(chosen) : null, () =>
    overHttp()(UnitPositionsDocument, { game, side, unit }),
  );
  if (!chosen) return null;
  const rows = (data?.game?.course?.positions ?? []).map(({ turn, place, x, y, drawnUp, condition, strength }) => [
    nameOf(turn),
    place ?? (typeof x === "number" ? "" : "Off the table"),
    typeof x === "number" ? `${x}, ${y}` : "",
    spelledOut(drawnUp ?? ""),
    capitalised(condition ?? ""),
    strength,
  ]);
  const note = `Where it stood as each turn ended, in ${scales.distance} from the north-west corner. A turn opens the map.`;
  return (
    <Chart title="Follow a unit" note={note} wide>
      <div className="row">
        <label className="field">
          Unit
          <select value={keyOf(chosen)} onChange={({ target }) => choose(target.value)}>
            {SIDES.map((army) => (
              <optgroup key={army} label={capitalised(army)}>
                {units
                  .filter((each) => each.side === army)
                  .toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
                  .map((each) => (
                    <option key={each.unit} value={keyOf(each)}>
                      {each.name}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </label>
      </div>
      <Problem error={error} />
      {data && rows.length === 0 && <p className="muted">It was not on the field at the end of any turn.</p>}
      <Table heads={["After turn", "Place", "East, south", "Drawn up", "Condition", "Strength"]} rows={rows} />
    </Chart>
  );
}
