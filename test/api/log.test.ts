import { createLog } from "../../src/api/log";
import { randomSecret } from "../../src/service/random";

it("a fault is logged with its kind and place, but no stack, cause, token or password", () => {
  const lines: string[] = [];
  const fault = new RangeError(`No game.${randomSecret()} at kurrentdb://user:hunter2@db:2113`, { cause: "a plan" });
  createLog("info", { write: (line) => lines.push(line) }).error(
    { err: Object.assign(fault, { body: "a plan" }) },
    "Oh",
  );
  expect(lines.map((line) => JSON.parse(line).err)).toEqual([
    {
      type: "RangeError",
      message: "No game.[hidden] at kurrentdb://[hidden]@db:2113",
      at: expect.stringMatching(/^log\.test\.ts:\d+$/),
    },
  ]);
});
