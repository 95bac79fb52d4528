import { battery, brigade, field, leader } from "./support/field";

test("FF-25, FF-28: a ride of half his move halves the brigade's, and takes his help from its neighbour", () => {
  const his = { command: "d" };
  const table = field({ union: [leader("d", [50, 49]), brigade("a", [50, 40], his), brigade("b", [58, 40], his)] });
  expect(table.ask("previewAttach", { leader: "d", unit: "a" })).toMatchObject({
    fullMove: 12,
    inchesLeft: 6,
    maneuverChanges: [
      { unit: "a", change: 1 },
      { unit: "b", change: -1 },
    ],
  });
  expect(table.maneuver("b").refusedQuestion("previewAttach", { leader: "d", unit: "a" })).toBe(
    "OUT_OF_SEQUENCE FF-16",
  );
});

describe("FF-52: a battery's arc before it unlimbers", () => {
  const scene = () =>
    field({
      union: [battery("g", [50, 40], { limbered: true, guns: "napoleon" })],
      confederate: [brigade("north", [50, 60]), brigade("east", [70, 40])],
    });
  const unlimbering = (facing: number) => ({
    unit: "g",
    steps: [{ kind: "form" as const, formation: "unlimbered" as const, facing }],
  });

  it("is 45 degrees each way, and holds the enemies that it would face", () => {
    const { polygon, range, targets, cannotFire } = scene().ask("fieldOfFire", unlimbering(90));
    expect([targets.map(({ target }) => target), cannotFire]).toEqual([["east"], undefined]);
    const side = range / Math.SQRT2;
    expect([polygon[0], polygon[1], polygon.at(-2)]).toEqual([
      { x: 50, y: 40 },
      { x: expect.closeTo(50 + side), y: expect.closeTo(40 + side) },
      { x: expect.closeTo(50 + side), y: expect.closeTo(40 - side) },
    ]);
  });

  it("FF-42: says when moving and unlimbering leave it no fire", () => {
    const table = scene();
    expect(table.ask("fieldOfFire", { unit: "g" }).cannotFire).toBe("g is limbered.");
    expect(table.moveTo("g", 50, 42).ask("fieldOfFire", unlimbering(0)).cannotFire).toBe("g has had its two actions.");
  });
});
