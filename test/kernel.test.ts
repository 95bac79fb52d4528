import { Recorder } from "../src/kit";
import { mayKnow } from "../src/kernel";

const recorder = () =>
  new Recorder<undefined, number, any>(
    undefined,
    0,
    (total, { data }) => total + data.amount,
    (audience) => (audience === "public" ? 4 : 2),
  );

test("a die goes into the next event of its own audience", () => {
  const c = recorder();
  c.roll("union", 1);
  c.roll("public", 2, 10);
  c.record("test.added", "public", { amount: 1 }, "One.");
  c.record("test.added", "union", { amount: 2 }, "Two.");
  expect(c.decision().events.map((event) => event.rolls)).toEqual([
    [
      { faces: 10, value: 4 },
      { faces: 10, value: 4 },
    ],
    [{ faces: 6, value: 2 }],
  ]);
  expect(c.state).toBe(3);
});

test("a die that reaches no event is a fault", () => {
  const c = recorder();
  c.roll("union", 1);
  c.record("test.added", "public", { amount: 1 }, "One.");
  expect(() => c.decision()).toThrow("A union die was rolled but not recorded");
});

test("a spectator knows only what both sides know", () => {
  const known = (viewer) => ["public", "union", "confederate", "referee"].filter((a: any) => mayKnow(viewer, a));
  expect(known("spectator")).toEqual(["public"]);
  expect(known("union")).toEqual(["public", "union"]);
  expect(known("referee")).toEqual(["public", "union", "confederate", "referee"]);
});
