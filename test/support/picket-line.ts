/** A tiny rule set with secrets, dice, a question and bots. The service plays it knowing no more of it than of any. */
import { action, amount, bySide, defineRuleSet, enemyOf, event, list, mayKnow, oneOf, question } from "../../src/kit";
import { refuse, ruled, shape, side, SIDES, text, whole, z } from "../../src/kit";
import type { EventOf, Refusal, RuleSet, Side } from "../../src/kit";
import type { CatalogueEntry } from "../../src/scenarios";

const spot = shape("PicketSpot", "A place on the field.", {
  yards: whole("From the left flank.").min(0).max(99),
  cover: oneOf("PicketCover", "What a post shelters behind.", ["open", "stoneWall"]).optional(),
});
const post = shape("PicketPost", "A few men on watch.", {
  id: text("Such as u1."),
  side,
  spot: spot.describe("Where it stands."),
});
type Post = z.infer<typeof post>;
const postId = text("A post's id.").regex(/^[uc]\d+$/);

const events = {
  "picket-line.posted": event("The pickets went out.", { posts: list(post, "Every post.") }),
  "picket-line.moved": event("A post moved.", { post: postId, to: spot }, [
    (old) => ({ post: (old as any).post, to: { yards: (old as any).yards } }),
  ]),
  "picket-line.fired": event("A post was fired on.", { target: postId, hits: whole("1 if it was driven in.") }),
  "picket-line.countersignChosen": event("A side chose its countersign.", { side, countersign: whole("A die.") }),
  "picket-line.phaseEnded": event("A side finished.", { side }),
};

const actions = {
  move: action("Move a post.", { post: postId, to: spot.describe("Where to.") }),
  fire: action("Fire, once a phase.", { target: postId }),
  chooseCountersign: action("Roll for a countersign, in secret and at any time.", {}, "META"),
  endPhase: action("Finish.", {}),
};

const corrections = { place: action("Put a post elsewhere.", { post: postId, to: spot.describe("Where.") }, "META") };

interface State {
  readonly turn: number;
  readonly awaiting: readonly Side[];
  readonly hasFired: boolean;
  readonly posts: readonly Post[];
  readonly countersigns: Partial<Record<Side, number>>;
}

function evolve(state: State, { type, data }: EventOf<typeof events>): State {
  switch (type) {
    case "picket-line.posted":
      return { ...state, posts: data.posts, awaiting: SIDES };
    case "picket-line.moved":
      return {
        ...state,
        posts: state.posts.map((each) => (each.id === data.post ? { ...each, spot: data.to } : each)),
      };
    case "picket-line.fired":
      return { ...state, hasFired: true, posts: state.posts.filter(({ id }) => id !== data.target || !data.hits) };
    case "picket-line.countersignChosen":
      return { ...state, countersigns: { ...state.countersigns, [data.side]: data.countersign } };
    case "picket-line.phaseEnded": {
      const stillSettingUp = state.awaiting.filter((each) => each !== data.side);
      if (stillSettingUp.length > 0) return { ...state, awaiting: stillSettingUp };
      return state.turn > 0 && data.side === "union"
        ? { ...state, hasFired: false, awaiting: ["confederate"] }
        : { ...state, hasFired: false, awaiting: ["union"], turn: state.turn + 1 };
    }
  }
}

const initial: State = { turn: 0, awaiting: [], hasFired: false, posts: [], countersigns: {} };

const scenarioFile = z.object({ turns: z.int(), posts: z.int(), notes: z.string().default("") });

const standing = (state: State) => bySide((own) => state.posts.filter((each) => each.side === own).length);

const refuseUnheld = ({ posts }: State, owner: Side, id: string, rule: string): Refusal | undefined =>
  posts.some((each) => each.id === id && each.side === owner)
    ? undefined
    : refuse("NO_SUCH_POST", "No such post.", rule);

export const picketLine: RuleSet = defineRuleSet({
  id: "picket-line",
  builtIn: true,
  title: "Picket Line",
  version: 3,
  files: { scenario: scenarioFile },
  prepare: ({ scenario }) => scenarioFile.parse(scenario),
  options: () => ["rain", "drought"].map((id) => ({ id, title: id, description: `There is ${id}.` })),
  checkOptions: (_battle, options) => (options.length > 1 ? refuse("OPTIONS_CLASH", "Not both.", "4.0") : undefined),
  initial,
  events,
  evolve,
  begin(recorder) {
    const line = (own: Side) =>
      Array.from({ length: recorder.battle.posts }, (_, n) => ({
        id: `${own[0]}${n + 1}`,
        side: own,
        spot: { yards: n % 100 },
      }));
    recorder.announce("picket-line.posted", { posts: SIDES.flatMap(line) }, "The pickets go out.");
  },
  actions,
  refuseTiming: ({ state }, own, { kind }) =>
    kind === "chooseCountersign" || state.awaiting.includes(own) ? undefined : refuse("NOT_YOUR_TURN", "Wait.", "1.0"),
  plans: {
    move: ({ state }, own, input) =>
      refuseUnheld(state, own, input.post, "2.0") ??
      ((recorder) => recorder.announce("picket-line.moved", input, `${input.post} moves.`)),
    fire: ({ state }, own, { target }) => {
      if (state.turn === 0 || state.hasFired) return refuse("CANNOT_FIRE", "Hold fire.", "3.0");
      const refusal = refuseUnheld(state, enemyOf(own), target, "3.1");
      if (refusal) return refusal;
      return (recorder) => {
        const dice = recorder.roll("public", 2);
        const hits = dice[0]! + dice[1]! > 7 ? 1 : 0;
        const rulings = [ruled("3.2", hits ? "hit" : "miss", { table: "fire", dice })];
        recorder.announce("picket-line.fired", { target, hits }, `${target} is fired on.`, rulings);
      };
    },
    chooseCountersign: (_at, own) => (recorder) => {
      const countersign = recorder.roll(own, 1, 1000)[0]!;
      recorder.record("picket-line.countersignChosen", own, { side: own, countersign }, `The word is ${countersign}.`);
    },
    endPhase: (_at, own) => (recorder) =>
      recorder.announce("picket-line.phaseEnded", { side: own }, `The ${own} phase ends.`),
  },
  choices: shape("PicketChoices", "What an action can be aimed at.", { target: postId.optional() }),
  legalActions: ({ state }, _own, offer) => [
    ...state.posts.flatMap(({ id, spot: { yards } }) => [
      ...offer("move", "move", [{ post: id, to: { yards: (yards + 7) % 100, cover: "stoneWall" } }]),
      ...offer("fire", "fire", [{ target: id }], { target: id }),
    ]),
    ...offer("chooseCountersign", "chooseCountersign", [{}]),
    ...offer("endPhase", "endPhase", [{}]),
  ],
  awaiting: ({ state }) => state.awaiting,
  outcome({ battle, state }) {
    if (state.turn <= battle.turns) return undefined;
    const { union, confederate } = standing(state);
    const winner = union === confederate ? null : union > confederate ? "union" : "confederate";
    return { winner, summary: `${union} posts to ${confederate}.` };
  },
  moment: ({ battle: { turns }, state: { turn } }) => ({
    turn: Math.min(turn, turns),
    lastTurn: turns,
    time: `${turn}:00`,
    phase: "watch",
  }),
  view: shape("PicketView", "The field.", {
    clock: text("The hour."),
    posts: list(post, "The posts still out."),
    countersigns: list(whole("A countersign."), "Those that the viewer knows."),
  }),
  viewVersion: 2,
  viewOf: ({ state }, viewer) => ({
    clock: `${state.turn}:00`,
    posts: state.posts,
    countersigns: SIDES.filter((own) => mayKnow(viewer, own)).flatMap((own) => state.countersigns[own] ?? []),
  }),
  questions: { range: question("How far a post is.", { from: spot, to: postId }, amount("In yards.")) },
  answers: {
    range({ state }, _viewer, { from, to }) {
      const target = state.posts.find(({ id }) => id === to);
      return target ? Math.abs(target.spot.yards - from.yards) : refuse("NO_SUCH_POST", "No such post.", "3.1");
    },
  },
  report: ({ state }) => SIDES.map((own) => `${own}: ${standing(state)[own]} posts stand.`),
  corrections,
  refereeing: {
    plans: {
      place: ({ state }, move) =>
        state.posts.some(({ id }) => id === move.post)
          ? (recorder) => recorder.announce("picket-line.moved", move, `${move.post} is put right.`)
          : refuse("NO_SUCH_POST", "No such post."),
    },
    concerns(_before, { data }) {
      const id = "post" in data ? data.post : "target" in data ? data.target : undefined;
      return id ? [{ kind: "unit", side: id.startsWith("u") ? "union" : "confederate", id }] : [];
    },
    // From the far flank a post can see round the enemy's line.
    revealed: (_before, _own, { kind, input }) => kind === "move" && input.to.yards === 99,
  },
  bots: {
    *tactical(seat) {
      const shot = seat.legalActions().find(({ example }) => example.kind === "fire");
      if (shot) yield shot.example;
      yield { kind: "endPhase", input: {} };
    },
    *random(seat) {
      const offers = seat.legalActions();
      yield offers[Math.floor(seat.random() * offers.length)]!.example;
    },
    *mutinous(_seat) {
      yield { kind: "fire", input: { target: "u99" } };
    },
  },
});

export const NIGHT_WATCH = "picket-line/night-watch";

export const nightWatch = (changes: Partial<z.infer<typeof scenarioFile>> = {}): CatalogueEntry => ({
  id: NIGHT_WATCH,
  title: "Night Watch",
  description: "Drive in the other side's pickets.",
  ruleSet: picketLine,
  content: { scenario: { turns: 3, posts: 4, ...changes } },
});
