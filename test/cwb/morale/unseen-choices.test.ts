import { field } from "../support/field";

/** Fire at twilight drives a brigade from 3 hexes off to 4, where the guns can no longer see it. */
function drivenOutOfSight(options: string[]) {
  const game = field({
    ...{ phase: "offensiveFire", time: "20:00", options },
    union: [{ id: "G", at: "10.05", gunPoints: 5 }],
    confederate: [{ id: "T", at: "10.08" }],
  });
  game.act("confederate", "setStandingOrders", { regroup: "ask" });
  // 3 on the 3-4 column is m-1, and 56 on row 4 is shaken and back 1.
  return game.roll(1, 2, 5, 6).act("union", "fire", { firers: ["G"], target: "10.08" });
}

test("9.0: in double-blind play a stack that the enemy cannot see is not asked, since the pause would betray it", () => {
  expect(drivenOutOfSight([]).view("union").waitingFor).toEqual({ side: "confederate", kind: "regroup" });
  expect(drivenOutOfSight(["double-blind"]).view("union").waitingFor).toBeUndefined();
});
