import type { Listing } from "../UnitPanel";
import { surname, type View } from "./faces";
import type { Allotment } from "./Fire";
import { titleOf } from "./march/commands";

/** By corps and division. `held` is the seat's pieces, on a side of several seats. */
export function listingOf(view: View, held: readonly string[] | undefined, { shots }: Allotment): Listing {
  const leaders = new Map(view.leaders.map((leader) => [leader.id, leader]));
  const units = new Map(view.units.map((unit) => [unit.id, unit]));
  return ({ id, name, look }) => {
    const unit = units.get(id);
    const chain = (unit?.chain ?? [id, ...(leaders.get(id)?.chain ?? [])]).flatMap((each) => leaders.get(each) ?? []);
    const corps = chain.find(({ level }) => level !== "division");
    const arrival = view.arrivals.find((each) => each.units.includes(id));
    const entersIn = look === "leader" ? "leaderMovement" : "maneuver";
    const isDue = !!arrival && arrival.turn <= view.turn && view.phase === entersIn && (held?.includes(id) ?? true);
    if (!unit) return { row: corps ? titleOf(corps) : "", short: name, isDue };
    const short = unit.rating ? surname(name) : name.replace(/^.*['’]s? /, "");
    return {
      heading: arrival ? `At ${arrival.entry}` : corps && titleOf(corps),
      row: chain[0]?.name ?? "No leader",
      short: shots.some((shot) => shot.unit === id) ? `${short} ✓` : short,
      isDue,
    };
  };
}
