/** The least that a rule set can be. The sides fire in turn, and the first to hit wins. */
import { action, defineRuleSet, enemyOf, event, flag, refuse, ruled, shape, side, text, whole, z } from "../../src/kit";
import type { Side } from "../../src/kit";

interface State {
  readonly shots: number;
  readonly firer?: Side;
  readonly winner?: Side;
}

const initial: State = { shots: 0 };

export const duel = defineRuleSet({
  id: "duel",
  title: "Duel",
  version: 1,
  files: {
    scenario: z.strictObject({ needs: whole("The least roll that hits."), charges: whole("The most powder.") }),
  },
  initial,
  events: {
    "duel.began": event("The two took their places.", { first: side }),
    "duel.fired": event("One of them fired.", { side, hit: flag("Whether he hit.") }),
  },
  evolve(state, { type, data }) {
    if (type === "duel.began") return { ...state, firer: data.first };
    return { shots: state.shots + 1, ...(data.hit ? { winner: data.side } : { firer: enemyOf(data.side) }) };
  },
  begin: (recorder) => recorder.announce("duel.began", { first: "union" }, "The two take their places."),
  actions: { fire: action("Fire a shot.", { charges: whole("How much powder. Each adds 1 to the roll.") }) },
  refuseTiming: ({ state }, own) => (state.firer === own ? undefined : refuse("NOT_YOUR_TURN", "Wait.", "1")),
  plans: {
    fire({ battle: { scenario } }, own, { charges }) {
      if (charges > scenario.charges) return refuse("OVERCHARGED", "The barrel would burst.", "2");
      return (recorder) => {
        const die = recorder.die();
        const hit = die + charges >= scenario.needs;
        const result = hit ? "hit" : "miss";
        recorder.announce("duel.fired", { side: own, hit }, `A ${result}.`, [ruled("3", result, { dice: [die] })]);
      };
    },
  },
  legalActions: (_at, _own, offer) => offer("fire", "Fire", [{ charges: 2 }, { charges: 1 }, { charges: 0 }]),
  awaiting: ({ state }) => (state.firer ? [state.firer] : []),
  outcome: ({ state: { winner } }) => winner && { winner, summary: `The ${winner} man hits.` },
  moment: ({ state }) => ({ turn: state.shots + 1, lastTurn: 99, time: "dawn", phase: "fire" }),
  view: shape("DuelView", "The field of honour.", { clock: text("The hour."), shots: whole("The shots so far.") }),
  viewOf: ({ state }) => ({ clock: "dawn", shots: state.shots }),
});
