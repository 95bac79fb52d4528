const kit = require("adjutant/kit");

const { action, defineRuleSet, event, flag, mayKnow, oneOf, pick, refuse, shape, text, whole, z } = kit;

const FORDS = ["upper", "lower"];
const ford = oneOf("Ford", "A way over the river.", FORDS);

const isOver = ({ battle, state }) => state.across >= battle.needed || state.turn > battle.turns;
// That the guard is posted is known to all. Where it stands is not.
const awaiting = (at) => (isOver(at) ? [] : [at.state.posted ? "union" : "confederate"]);

function moment({ battle, state }) {
  const turn = Math.min(state.turn, battle.turns);
  return { turn, lastTurn: battle.turns, time: `Turn ${turn}`, phase: state.posted ? "crossing" : "guarding" };
}

const theFord = defineRuleSet({
  id: "ford",
  title: "The Ford",
  version: 1,
  files: {
    scenario: z.strictObject({
      turns: whole("How many tries the Union has.").min(1).max(100),
      needed: whole("How many regiments must cross.").min(1),
    }),
  },
  prepare: (files) => files.scenario,
  initial: { turn: 1, across: 0, posted: false },

  // A fact that is partly secret is two events.
  events: {
    "ford.guardPlaced": event("Where the guard stands. For the Confederates alone.", { at: ford }),
    "ford.guardPosted": event("The guard is in place, somewhere.", {}),
    "ford.crossingTried": event("A regiment tries a ford.", { at: ford, crossed: flag("Whether it got over.") }),
  },
  evolve(state, { type, data }) {
    if (type === "ford.guardPlaced") return { ...state, guard: data.at };
    if (type === "ford.guardPosted") return { ...state, posted: true };
    return { turn: state.turn + 1, across: state.across + Number(data.crossed), posted: false };
  },
  begin() {},

  actions: {
    guard: action("Guard a ford, in secret.", { at: ford }),
    cross: action("Send a regiment over a ford.", { at: ford }),
  },
  refuseTiming(at, side, { kind }) {
    if (!awaiting(at).includes(side)) return refuse("NOT_YOUR_TURN", "It is not your turn.", "1");
    if ((kind === "guard") !== (side === "confederate")) return refuse("WRONG_SIDE", "That is for the enemy.", "1");
  },
  plans: {
    guard:
      (_at, _side, { at }) =>
      (recorder) => {
        recorder.record("ford.guardPlaced", "confederate", { at }, `The guard goes to the ${at} ford.`);
        recorder.announce("ford.guardPosted", {}, "The Confederates post their guard.");
      },
    cross:
      ({ state }, _side, { at }) =>
      (recorder) => {
        const crossed = recorder.die() >= (state.guard === at ? 6 : 2);
        const summary = `A regiment ${crossed ? "crosses" : "is turned back at"} the ${at} ford.`;
        recorder.announce("ford.crossingTried", { at, crossed }, summary);
      },
  },
  legalActions: (_at, _side, offer) =>
    FORDS.flatMap((at) => [
      ...offer("guard", `Guard the ${at} ford`, [{ at }]),
      ...offer("cross", `Cross the ${at} ford`, [{ at }]),
    ]),

  awaiting,
  moment,
  outcome(at) {
    if (!isOver(at)) return undefined;
    return at.state.across >= at.battle.needed
      ? { winner: "union", summary: "The Union is over the river." }
      : { winner: "confederate", summary: "The Confederates hold the river." };
  },

  view: shape("View", "The river, as one viewer knows it.", {
    clock: text("The turn."),
    across: whole("How many regiments have crossed."),
    guard: ford.optional(),
  }),
  viewOf: (at, viewer) => ({
    clock: moment(at).time,
    across: at.state.across,
    guard: mayKnow(viewer, "confederate") ? at.state.guard : undefined,
  }),

  bots: {
    // Any habit could be learned, so it tosses a coin.
    *tactical(seat) {
      yield { kind: seat.side === "union" ? "cross" : "guard", input: { at: pick(seat, FORDS) } };
    },
  },
});

module.exports = { ruleSets: [theFord], scenarios: "scenarios" };
