/** The stands, guns and leaders that an event took from an army. Each is given the state just before the event. */
import { placeOn, type TableMap } from "../../../geometry/table";
import type { LeaderLossRecord, LossRecord } from "../../../kit";
import type { DataOf, FuryEvent } from "../events";
import { inWords } from "../position";
import type { State } from "../state";

/** With no count, it is all that the unit had. */
function lossTo(map: TableMap, { turn, units }: State, id: string, count?: number): LossRecord[] {
  const unit = units.find((each) => each.id === id);
  const lost = count ?? unit?.stands ?? 0;
  if (!unit || lost === 0) return [];
  const [casualties, guns] = unit.arm === "artillery" ? [0, lost] : [lost, 0];
  const where = { drawnUp: unit.formation, ...(unit.pose && placeOn(map, unit.pose)) };
  return [{ turn, side: unit.side, unit: id, casualties, stragglers: 0, guns, ...where }];
}

/** FF-9: stands that run away are lost like any others, so there are no stragglers. */
export function lossesIn(map: TableMap, before: State, { type, data }: FuryEvent): LossRecord[] {
  switch (type) {
    case "fire-and-fury.standsLost":
      return lossTo(map, before, data.unit, data.losses);
    case "fire-and-fury.standsRestored":
      return lossTo(map, before, data.unit, -data.standsRestored);
    case "fire-and-fury.unitLost":
      return lossTo(map, before, data.unit);
    default:
      return [];
  }
}

/** `fate` is what he last rolled, if a roll is what took him. */
export function leaderLossIn(
  map: TableMap,
  { turn, leaders, units }: State,
  { side, officer, officerName }: DataOf<"fire-and-fury.leaderLost">,
  fate = "captured",
): LeaderLossRecord {
  const point = leaders.find(({ id }) => id === officer)?.position ?? units.find(({ id }) => id === officer)?.pose;
  return { turn, side, leader: officerName, fate: inWords(fate), ...(point && placeOn(map, point)) };
}
