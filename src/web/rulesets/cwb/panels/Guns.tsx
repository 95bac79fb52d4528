/** The artillery's part of the loss chart. */
import type { ReactElement } from "react";
import { CwbBatteriesDocument } from "../../../generated/graphql";
import { Problem } from "../../../kit/Problem";
import { useAsk } from "../../../kit/use-ask";
import { counted } from "../../../kit/words";
import type { Side } from "../types";

export function Guns({ side }: { side: Side }): ReactElement {
  const { data, error } = useAsk(CwbBatteriesDocument, {});
  const batteries = data?.game?.at.cwb?.batteries?.filter((battery) => battery.side === side) ?? [];
  if (batteries.length === 0) return <Problem error={error} />;
  const total = (key: "startingGunPoints" | "gunPoints"): number => batteries.reduce((sum, one) => sum + one[key], 0);
  const [had, has] = [total("startingGunPoints"), total("gunPoints")];
  return (
    <table className="cwb-losses">
      <caption className="eyebrow">
        Guns: {Math.max(0, had - has)} of {counted(had, "gun point")} lost
      </caption>
      <thead>
        <tr>
          <th>Battery</th>
          <th className="number">At first</th>
          <th className="number">Left</th>
        </tr>
      </thead>
      <tbody>
        {batteries.map(({ id, startingGunPoints, gunPoints }) => (
          <tr key={id}>
            <th scope="row">
              {id} {gunPoints === 0 && <span className="tag urgent">No guns</span>}
            </th>
            <td className="number">{startingGunPoints}</td>
            <td className="number">{gunPoints}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
