import { stackFace, type Face } from "../../../src/rulesets/cwb/pieces";
import { changesBetween } from "../../../src/rulesets/cwb/sight/changes";

const face: Face = {
  ...{ side: "union", hex: "10.10", top: "A", topKind: "infantry", formation: "line", facing: "E", morale: "normal" },
  ...{ lowAmmo: false, troops: true, artillery: false, zoc: true, leaders: ["L"], headquarters: [], wagons: [] },
};

test("a stack that has been stored and read back has not changed", () => {
  expect(changesBetween([JSON.parse(JSON.stringify(face))], [face])).toEqual({ stacks: [], vacated: [] });
});

// Faces are compared field by field, so a field that is added to them must be added to the comparison.
test.each(Object.keys(stackFace.shape).filter((name) => name !== "side"))("a change of %s is noticed", (name) => {
  const other = { ...face, [name]: Array.isArray(face[name]) ? ["other"] : "other" };
  expect(changesBetween([face], [other]).stacks).toEqual([other]);
});
