/** A few turns of each under the laws. `npm run soak:scenarios` plays them to the end. */
import { catalogue } from "../cwb/support/shipped";
import { cwbParticulars } from "./cwb-particulars";
import { checkLaws } from "../../src/testing";

function endingAt(id: string, last: string) {
  const entry = catalogue.find((each) => each.id === id)!;
  return { ...entry, content: { ...entry.content, scenario: { ...(entry.content.scenario as object), last } } };
}

test.each([
  ["antietam/mid-battle", "1862-09-17 10:30", ["double-blind", "roulette-bees", "whiskey", "blue-uniforms"]],
  ["shiloh/hornets-nest", "1862-04-06 12:30", ["double-blind"]],
])(
  "%s keeps every law until %s",
  (id, last, options) => {
    const bots = { union: "tactical", confederate: "random" };
    const { final, offers } = checkLaws(
      { entry: endingAt(id, last), seed: "laws", bots, options },
      cwbParticulars,
      0.03,
    );
    expect(final.verdict.summary).toMatch(/victory|draw/);
    expect(offers).toBeGreaterThan(0);
  },
  300_000,
);
