/** Every text, list and number that a client can send has a limit. */
import { z } from "zod";
import { action } from "../../src/kit";
import { ruleSets } from "../../src/rulesets";
import { checkBounds } from "../../src/testing";

test("the walk finds each kind of unbounded field", () => {
  const fields = {
    text: z.string().optional(),
    list: z.array(z.boolean()),
    items: z.array(z.string()).max(3),
    whole: z.int32().min(0),
    debt: z.number().max(5),
    record: z.record(z.string(), z.boolean()),
    sound: z.array(z.string().max(80)).length(2),
  };
  expect(() => checkBounds({ ...ruleSets[0], actions: { go: action("Go.", fields) } })).toThrow(
    /limit: go.text, go.list, go.items\[\], go.whole, go.debt, go.record$/,
  );
});

test.each(ruleSets)("$id bounds every field of its actions, corrections and questions", (ruleSet) => {
  expect(() => checkBounds(ruleSet)).not.toThrow();
});
