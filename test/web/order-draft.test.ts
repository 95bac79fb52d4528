import { renumbered } from "../../src/web/rulesets/cwb/orders/draft";

describe("when step 2 is taken out of an order", () => {
  test.each([
    ["the end of the order is still its end", 0, 0],
    ["an earlier step keeps its number", 1, 1],
    ["nothing leads to it any more", 2, undefined],
    ["a later step is still the one meant", 3, 2],
    ["the following step is still the default", undefined, undefined],
  ])("%s", (_, before, after) => {
    expect(renumbered({ task: "defend", next: before, until: [{ when: "attacked", goTo: before }] }, 2)).toEqual({
      task: "defend",
      next: after,
      until: [{ when: "attacked", goTo: after }],
    });
  });
});
