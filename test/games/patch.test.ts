import fc from "fast-check";
import { applyPatch } from "fast-json-patch";
import { patchBetween } from "../../src/engine/views/patch";

const copy = (value: unknown) => JSON.parse(JSON.stringify(value));
const units = (...ids: string[]) => ids.map((id) => ({ id, strength: 5 }));

describe("a patch", () => {
  it("turns any view into any other", () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, 1, "a", true, null),
        fc.array(tie("value"), { maxLength: 6 }),
        fc.dictionary(fc.constantFrom("id", "a/b", "~", "x"), tie("value")),
      ),
    }));
    const view = fc.record({ items: fc.array(value, { maxLength: 8 }), note: fc.option(value, { nil: undefined }) });
    fc.assert(
      fc.property(view, view, (before, after) => {
        expect(applyPatch(copy(before), copy(patchBetween(before, after)), true).newDocument).toEqual(copy(after));
      }),
      { numRuns: 2000 },
    );
  });

  it("is empty between equal views that share nothing", () => {
    expect(patchBetween({ units: units("a", "b"), gone: undefined }, { units: units("a", "b") })).toEqual([]);
  });

  it("touches only the items that left, came or changed", () => {
    const after = [...units("b"), { id: "c", strength: 4 }, ...units("x", "d")];
    expect(patchBetween(units("a", "b", "c", "d"), after)).toEqual([
      { op: "remove", path: "/0" },
      { op: "replace", path: "/1/strength", value: 4 },
      { op: "add", path: "/2", value: { id: "x", strength: 5 } },
    ]);
  });

  it("takes two operations to send an item to the end of a list", () => {
    expect(patchBetween(["a", "b", "c", "d"], ["b", "c", "d", "a"])).toEqual([
      { op: "remove", path: "/0" },
      { op: "add", path: "/3", value: "a" },
    ]);
  });

  it("does not look inside a part that both views share", () => {
    const shared = {
      get map(): never {
        throw new Error("It looked");
      },
    };
    expect(patchBetween({ shared, list: [shared, 1] }, { shared, list: [shared] })).toEqual([
      { op: "remove", path: "/list/1" },
    ]);
  });
});
