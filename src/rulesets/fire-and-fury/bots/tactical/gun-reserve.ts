/** A defending army's batteries that are not in action go where guns are most wanted. */
import { isIn, nearestOf, offsetOf, pointAt } from "../../../../geometry/table";
import { posed } from "../../footprint";
import { isLimbered } from "../../position";
import { partOf, type Command, type Order } from "./commands";
import type { Ward } from "./defensive";
import { awayFrom, holdersOf } from "./sectors";
import { around, isFit, type Placed, type Situation } from "./situation";

/** A battery this near to an objective is at the call of the troops who hold it. */
const ARRIVED = 3;
/** The inches of a march that halve a battery's use. */
const LONG_WAY = 60;
/** One with an enemy brigade this near has first to get clear. */
const PRESSED = 13;
/** It comes up from so far behind the objective, and not along the front. */
const BY_THE_REAR = 8;

export function withGunReserve(
  situation: Situation,
  wards: readonly Ward[],
  orders: ReadonlyMap<Command, Order>,
): Map<Command, Order> {
  const { map, friends, enemies } = situation;
  // FF-31: guns hardly move in woods.
  const open = wards.filter(
    ({ sector: { frame, objective } }) => !isIn(map, "woods", frame) && holdersOf(objective, enemies).length === 0,
  );
  const isIdle = (battery: Placed): boolean =>
    isLimbered(battery) && !battery.damaged && !around(battery.pose, PRESSED, enemies).some(isFit);
  const wardFor = ({ pose }: Placed): Ward | undefined =>
    nearestOf(open, ({ sector: { objective }, threat }) => {
      const guns = friends.filter((one) => one.formation === "unlimbered" && awayFrom(objective, one.pose) <= ARRIVED);
      return ((guns.length + 4) * (LONG_WAY + awayFrom(objective, pose))) / (threat * objective.points);
    });
  return new Map(
    [...orders].flatMap(([command, order]): [Command, Order][] => {
      const sent = command.batteries.flatMap((battery): [Command, Order][] => {
        const sector = order.task !== "attack" && isIdle(battery) && wardFor(battery)?.sector;
        if (!sector || awayFrom(sector.objective, battery.pose) <= ARRIVED) return [];
        const { frame, width, behind } = sector;
        const isBehind = Math.abs(offsetOf(frame, battery.pose).right) <= width / 2;
        const front = posed(situation.clamp(pointAt(frame, isBehind ? 2 : -behind - BY_THE_REAR), 2), frame.facing);
        return [
          [partOf(situation, [], [battery], battery.pose), { task: "reserve", front, frontage: width / 2, daring: 0 }],
        ];
      });
      const batteries = command.batteries.filter((one) => !sent.some(([part]) => part.batteries.includes(one)));
      return [[{ ...command, batteries }, order], ...sent];
    }),
  );
}
