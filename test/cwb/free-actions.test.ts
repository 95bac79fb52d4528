/** Actions that cost nothing can be sent for ever, so none may leave more behind each time. */
import { isRefusal } from "../../src/kernel";
import { cwb } from "../../src/rulesets/cwb";
import { field } from "./support/field";
import { noDice } from "./support/table";

const offered = (game) => game.rules.legalActions(game.state, "union").map(({ example }) => example.kind);

test("a battery makes 50 detachments at most, and is then offered no more", () => {
  const game = field({ union: [{ id: "G", at: "10.05", gunPoints: 5 }] });
  for (let number = 1; number <= 50; number++) {
    game.act("union", "detachGuns", { piece: "G", gunPoints: 2 });
    game.act("union", "mergeGuns", { piece: `G/d${number}`, into: "G" });
  }
  expect(game.refusal("union", "detachGuns", { piece: "G", gunPoints: 2 })).toBe("BAD_DETACHMENT 26.1");
  expect(offered(game)).not.toContain("detachGuns");
});

test("a side's log takes 200 opening orders at most", () => {
  const game = field({ phase: "setUp", options: ["opening-orders"], union: [{ id: "M", at: "10.05" }] });
  const order = { command: "1", steps: [{ task: "await" }] };
  while (game.army("union").orders.length < 200) game.act("union", "writeOpeningOrder", order);
  expect(game.refusal("union", "writeOpeningOrder", order)).toBe("TOO_MANY_ORDERS 10.1i");
  expect(offered(game)).not.toContain("writeOpeningOrder");
});

test("a referee cannot have an order hand down its goals into a log of 2,000", () => {
  const steps = [{ task: "await" }];
  const game = field({
    union: [{ id: "M", at: "10.05" }],
    opening: { union: { orders: [{ command: "I", steps, goals: [{ command: "1", steps }], status: "delay1" }] } },
  });
  const { union } = game.state.armies;
  const correct = (length: number) => {
    const past = Array.from({ length: length - 1 }, (_, index) => {
      return { ...union.orders[0], id: `U${index + 2}`, status: "cancelled" };
    });
    const armies = { ...game.state.armies, union: { ...union, orders: [union.orders[0], ...past] } };
    const input = { side: "union", order: "U1", status: "inForce" };
    return game.rules.refereeing.correct({ ...game.state, armies }, { kind: "orderStatus", input }, noDice);
  };
  expect(isRefusal(correct(1999))).toBe(false);
  expect(correct(2000)).toMatchObject({ code: "TOO_MANY_ORDERS" });
});

test("a waypoint padded with spaces is refused, but not one with a few", () => {
  const order = (spaces: number) =>
    cwb.actions.writeOpeningOrder.input.safeParse({
      command: "1",
      steps: [{ task: "move", objective: "10.05", waypoints: ["10.07" + " ".repeat(spaces)] }],
    });
  expect(order(9980).error?.issues).toMatchObject([{ code: "too_big", path: ["steps", 0, "waypoints", 0] }]);
  expect(order(3).success).toBe(true);
});
