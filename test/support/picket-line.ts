/** A tiny rule set with secrets, dice, a question and bots. The service plays it knowing no more of it than of any. */
import { z } from "zod";
import { action, bySide, enemyOf, event, list, mayKnow, oneOf, question, refuse, type Refusal } from "../../src/kernel";
import { Recorder, ruled } from "../../src/kit";
import { amount, shape, side, SIDES, text, whole } from "../../src/kernel";
import type { ActionOf, Bot, EventOf, Offer, Rules, RuleSet, Side } from "../../src/kernel";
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

type PicketAction = ActionOf<typeof actions>;

function check(state: State, own: Side, { kind, input }: PicketAction): Refusal | undefined {
  const holds = (owner: Side, id: string) => state.posts.some((each) => each.id === id && each.side === owner);
  if (kind === "chooseCountersign") return undefined;
  if (!state.awaiting.includes(own)) return refuse("NOT_YOUR_TURN", "Wait.", "1.0");
  if (kind === "move" && !holds(own, input.post)) return refuse("NO_SUCH_POST", "No such post.", "2.0");
  if (kind !== "fire") return undefined;
  if (state.turn === 0 || state.hasFired) return refuse("CANNOT_FIRE", "Hold fire.", "3.0");
  return holds(enemyOf(own), input.target) ? undefined : refuse("NO_SUCH_POST", "No such post.", "3.1");
}

function carryOut(recorder: Recorder<State, typeof events>, own: Side, { kind, input }: PicketAction): void {
  if (kind === "move") recorder.record("picket-line.moved", "public", input, `${input.post} moves.`);
  if (kind === "endPhase") recorder.record("picket-line.phaseEnded", "public", { side: own }, `The ${own} phase ends.`);
  if (kind === "chooseCountersign") {
    const countersign = recorder.roll(own, 1, 1000)[0]!;
    recorder.record("picket-line.countersignChosen", own, { side: own, countersign }, `The word is ${countersign}.`);
  }
  if (kind === "fire") {
    const dice = recorder.roll("public", 2);
    const hits = dice[0]! + dice[1]! > 7 ? 1 : 0;
    const rulings = [ruled("3.2", hits ? "hit" : "miss", { table: "fire", dice })];
    recorder.record("picket-line.fired", "public", { ...input, hits }, `${input.target} is fired on.`, rulings);
  }
}

const scenarioFile = z.object({ turns: z.int(), posts: z.int(), notes: z.string().default("") });

function prepare({ turns, posts }: z.infer<typeof scenarioFile>): Rules<State> {
  const initial: State = { turn: 0, awaiting: [], hasFired: false, posts: [], countersigns: {} };
  const standing = (state: State) => bySide((own) => state.posts.filter((each) => each.side === own).length);
  return {
    options: ["rain", "drought"].map((id) => ({ id, title: id, description: `There is ${id}.` })),
    checkOptions: (options) => (options.length > 1 ? refuse("OPTIONS_CLASH", "Not both.", "4.0") : undefined),
    initial,
    begin(_options, dice) {
      const recorder = new Recorder<State, typeof events>(initial, evolve, dice);
      const line = (own: Side) =>
        Array.from({ length: posts }, (_, n) => ({ id: `${own[0]}${n + 1}`, side: own, spot: { yards: n % 100 } }));
      recorder.record("picket-line.posted", "public", { posts: SIDES.flatMap(line) }, "The pickets go out.");
      return { events: recorder.close(), state: recorder.state };
    },
    decide(state, own, chosen, dice) {
      const refusal = check(state, own, chosen as PicketAction);
      if (refusal) return refusal;
      const recorder = new Recorder<State, typeof events>(state, evolve, dice);
      carryOut(recorder, own, chosen as PicketAction);
      return { events: recorder.close(), state: recorder.state };
    },
    evolve: (state, recorded) => evolve(state, recorded as EventOf<typeof events>),
    awaiting: (state) => state.awaiting,
    outcome(state) {
      if (state.turn <= turns) return undefined;
      const { union, confederate } = standing(state);
      const winner = union === confederate ? null : union > confederate ? "union" : "confederate";
      return { winner, summary: `${union} posts to ${confederate}.` };
    },
    moment: ({ turn }) => ({ turn: Math.min(turn, turns), lastTurn: turns, time: `${turn}:00`, phase: "watch" }),
    optionsChosen: () => [],
    view: (state, viewer) => ({
      clock: `${state.turn}:00`,
      posts: state.posts,
      countersigns: SIDES.filter((own) => mayKnow(viewer, own)).flatMap((own) => state.countersigns[own] ?? []),
    }),
    legalActions(state, own) {
      const candidates = state.posts.flatMap(({ id, spot: { yards } }): PicketAction[] => [
        { kind: "move", input: { post: id, to: { yards: (yards + 7) % 100, cover: "stoneWall" } } },
        { kind: "fire", input: { target: id } },
      ]);
      candidates.push({ kind: "chooseCountersign", input: {} }, { kind: "endPhase", input: {} });
      return candidates
        .filter((example) => !check(state, own, example))
        .map((example): Offer => ({
          label: example.kind,
          example,
          choices: { target: (example.input as any).target },
        }));
    },
    ask(state, _viewer, _name, args) {
      const { from, to } = args as { from: z.infer<typeof spot>; to: string };
      const target = state.posts.find(({ id }) => id === to);
      return target ? Math.abs(target.spot.yards - from.yards) : refuse("NO_SUCH_POST", "No such post.", "3.1");
    },
    report: (state) => SIDES.map((own) => `${own}: ${standing(state)[own]} posts stand.`),
    refereeing: {
      correct(state, { input }, dice) {
        const move = input as z.infer<typeof corrections.place.input>;
        if (!state.posts.some(({ id }) => id === move.post)) return refuse("NO_SUCH_POST", "No such post.");
        const recorder = new Recorder<State, typeof events>(state, evolve, dice);
        recorder.record("picket-line.moved", "public", move, `${move.post} is put right.`);
        return { events: recorder.close(), state: recorder.state };
      },
      concerns(_state, { data }) {
        const id: string | undefined = (data as any).post ?? (data as any).target;
        return id ? [{ kind: "unit", side: id.startsWith("u") ? "union" : "confederate", id }] : [];
      },
      // From the far flank a post can see round the enemy's line.
      revealed: (_state, _own, { input }) => (input as any).to?.yards === 99,
      isInterrupted: () => false,
    },
  };
}

const tactical: Bot = function* (seat) {
  const shot = seat.legalActions().find(({ example }) => example.kind === "fire");
  if (shot) yield shot.example;
  yield { kind: "endPhase", input: {} };
};

const random: Bot = function* (seat) {
  const offers = seat.legalActions();
  yield offers[Math.floor(seat.random() * offers.length)]!.example;
};

const mutinous: Bot = function* () {
  yield { kind: "fire", input: { target: "u99" } };
};

export const picketLine: RuleSet = {
  id: "picket-line",
  title: "Picket Line",
  version: 3,
  files: { scenario: scenarioFile },
  events,
  actions,
  corrections,
  questions: { range: question("How far a post is.", { from: spot, to: postId }, amount("In yards.")) },
  view: shape("PicketView", "The field.", {
    clock: text("The hour."),
    posts: list(post, "The posts still out."),
    countersigns: list(whole("A countersign."), "Those that the viewer knows."),
  }),
  viewVersion: 2,
  choices: shape("PicketChoices", "What an action can be aimed at.", { target: postId.optional() }),
  bots: { tactical, random, mutinous },
  prepare: (content) => prepare(scenarioFile.parse(content.scenario)),
};

export const NIGHT_WATCH = "picket-line/night-watch";

export const nightWatch = (changes: Partial<z.infer<typeof scenarioFile>> = {}): CatalogueEntry => ({
  id: NIGHT_WATCH,
  title: "Night Watch",
  description: "Drive in the other side's pickets.",
  ruleSet: picketLine,
  content: { scenario: { turns: 3, posts: 4, ...changes } },
});
