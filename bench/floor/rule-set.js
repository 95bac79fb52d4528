// A rule set with no rule but whose turn it is. Its events and patches are about the size of the battle's.
const { action, defineRuleSet, event, list, refuse, ruled, shape, text, whole, z } = require("../../dist/kit");

const UNITS = 200;
/** The sides take turns at runs of so many actions, and the last of each is secret. */
const RUN = 14;

const step = { unit: whole("Which unit."), hex: text("Where it goes.") };
const unit = shape("FloorUnit", "A unit.", {
  hex: text("Where it is."),
  from: text("Where it was."),
  left: whole("A number that changes."),
  spent: whole("Another."),
});
const sideAfter = (played) => (Math.floor(played / RUN) % 2 === 0 ? "union" : "confederate");
const RULINGS = [ruled("1.0", "The hex is open ground, and the unit has the movement points that it costs to enter.")];

module.exports = defineRuleSet({
  id: "floor",
  builtIn: true,
  title: "No rules",
  version: 1,
  files: { scenario: z.object({}) },
  prepare: () => ({}),
  initial: {
    played: 0,
    units: Array.from({ length: UNITS }, () => ({ hex: "A1.1", from: "A1.1", left: 0, spent: 0 })),
  },
  events: {
    "floor.moved": event("A unit moved.", step),
    "floor.noted": event("Something that changes nothing.", step),
    "floor.counted": event("An action was played.", {}),
  },
  evolve(state, { type, data }) {
    if (type === "floor.noted") return state;
    if (type === "floor.counted") return { ...state, played: state.played + 1 };
    return {
      ...state,
      units: state.units.with(data.unit, {
        hex: data.hex,
        from: state.units[data.unit].hex,
        left: state.played + 1,
        spent: state.played,
      }),
    };
  },
  begin() {},
  actions: { move: action("Put a unit in a hex.", step) },
  refuseTiming: ({ state }, side) => (side === sideAfter(state.played) ? undefined : refuse("NOT_YOUR_TURN", "Wait.")),
  plans: {
    move:
      ({ state }, side, input) =>
      (recorder) => {
        const audience = state.played % RUN === RUN - 1 ? side : "public";
        const summary = `The brigade that is numbered ${input.unit} marches to ${input.hex}, and halts there.`;
        if (audience === "public") recorder.record("floor.moved", audience, input, summary, RULINGS);
        recorder.record("floor.noted", audience, input, summary, RULINGS);
        if (state.played % 2 === 0) recorder.record("floor.noted", audience, input, summary, RULINGS);
        recorder.record("floor.counted", audience, {}, summary, RULINGS);
      },
  },
  legalActions: (_at, _side, offer) => offer("move", "move", [{ unit: 0, hex: "A1.1" }]),
  awaiting: ({ state }) => [sideAfter(state.played)],
  outcome: () => undefined,
  moment: () => ({ turn: 1, lastTurn: 1, time: "noon", phase: "movement" }),
  view: shape("FloorView", "The field.", { clock: text("The hour."), units: list(unit, "Every unit.") }),
  report: () => [],
  viewOf: ({ state }) => ({ clock: "noon", units: state.units }),
});
