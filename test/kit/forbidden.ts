/** What the kit's types must reject. types.test.ts compiles this, and it is never run. */
import { action, event, refuse, whole, type Plans, type Position, type Recorder } from "../../src/kit";

export const declared = {
  events: { "test.counted": event("Counted.", { count: whole("How many.") }) },
  actions: { count: action("Count.", { count: whole("How many.") }) },
};
type TestPlans = Plans<Position<null, number>, Recorder<null, number, typeof declared.events>, typeof declared.actions>;

export const attempts: TestPlans[] = [
  { count: (_at, _side, input) => (recorder) => recorder.announce("test.counted", input, "Counted.") },
  // @ts-expect-error Every action needs a plan.
  {},
  // @ts-expect-error A plan cannot roll.
  { count: (at) => refuse("UNLUCKY", `Rolled ${at.die()}.`) },
  // @ts-expect-error A deed cannot refuse.
  { count: () => () => refuse("TOO_LATE", "No.") },
  // @ts-expect-error A deed changes the state only through an event.
  { count: () => (recorder) => void (recorder.state = 1) },
  // @ts-expect-error An event must have its declared data.
  { count: () => (recorder) => recorder.announce("test.counted", { count: "one" }, "Counted.") },
];
