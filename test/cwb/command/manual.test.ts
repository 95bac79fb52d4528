/** The examples in docs/cwb-orders.md. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { anyhow, commanding, orders } from "./support";

const page = readFileSync(join(__dirname, "../../../docs/cwb-orders.md"), "utf8");
const examples = [...page.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => JSON.parse(json));

test("every example in the manual is accepted, and enters the order log as the kind that the manual describes", () => {
  const logged = examples.map((example) => {
    const [[kind, input]]: any = Object.entries(example);
    const game = commanding();
    return orders(anyhow(game, () => game.act("union", kind, input), 6))[0].kind;
  });
  expect(logged).toEqual(["complex", "simple", "simple", "complex"]);
});
