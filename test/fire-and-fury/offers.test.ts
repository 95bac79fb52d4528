import { brigade, field, leader } from "./support/field";

test("a charge's example is the first enemy in reach, and its targets are all of them", () => {
  const table = field({
    union: [brigade("a", [50, 40])],
    confederate: [brigade("far", [50, 70]), brigade("x", [46, 48]), brigade("rear", [50, 30]), brigade("y", [54, 48])],
  });
  expect(table.offers("charge")).toMatchObject([
    { example: { input: { unit: "a", target: "x" } }, choices: { units: ["a"], targets: ["x", "y"] } },
  ]);
});

test("FF-10: a brigade of two stands is offered every other formation but the field column", () => {
  const table = field({ union: [brigade("a", [50, 40], { now: { stands: 2 } })] });
  const [{ example, choices }] = table.offers("changeFormation");
  // The list is made when it is read, and must survive being copied to a bot's thread.
  expect(structuredClone(choices).options).toEqual(["supportedLine", "marchColumn"]);
  expect(example.input).toEqual({ unit: "a", formation: "supportedLine" });
});

test("FF-25: a leader is offered the brigades of his command within his 18 inches", () => {
  const his = { command: "general" };
  const table = field({
    union: [
      leader("general", [50, 30]),
      brigade("far", [50, 55], his),
      brigade("a", [40, 40], his),
      brigade("b", [60, 40], his),
      brigade("stranger", [50, 35]),
    ],
  });
  expect(table.offers("attach")).toMatchObject([
    { example: { input: { leader: "general", unit: "a" } }, choices: { targets: ["a", "b"] } },
  ]);
});
