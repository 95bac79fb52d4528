/** @jest-environment node */
import { outcomeOf } from "../../src/engine/meta";
import { GameList } from "../../src/projections/game-list";
import { MemoryStore } from "../../src/store/memory";
import { COUNTERSIGN, END_PHASE, fireAt, gameInPlay, node, seatedGame } from "../support/service";

const CLAIM = { claimOnTime: true };
const dispute = (event: string, note = "No.") => ({ raiseDispute: { event, note } });

describe("a dispute", () => {
  it("and its answer are shown to those who were shown the event", async () => {
    const game = await gameInPlay(node(), { referee: true });
    const shot = (await game.act("union", fireAt("c1"))).events[1]!.id;
    const secret = (await game.act("union", COUNTERSIGN)).events[1]!.id;
    await game.act("confederate", dispute(shot, "<b>Too far</b>"));
    const { cursor } = await game.look("confederate");
    const raised = (await game.act("union", dispute(secret, "Not my word."))).events[1]!.id;
    const answer = { answerDispute: { dispute: raised, note: "It is." } };
    await game.act("referee", answer);

    const known = async (seat?: string) => (await game.look(seat)).disputes.map(({ note, answer }) => [note, answer]);
    const open = ["<b>Too far</b>", undefined];
    expect(await known("union")).toEqual([open, ["Not my word.", "It is."]]);
    expect([await known("confederate"), await known()]).toEqual([[open], [open]]);
    expect((await game.look("confederate")).cursor).toBe(cursor);
    expect((await game.act("confederate", dispute(secret))).refusal?.code).toBe("UNKNOWN_EVENT");
    expect((await game.act("referee", answer)).refusal?.code).toBe("ALREADY_ANSWERED");
  });

  it("can follow the end, on any event, but not without limit", async () => {
    const game = await gameInPlay();
    const secret = (await game.act("union", COUNTERSIGN)).events[1]!.id;
    await game.act("confederate", { resign: true });
    const { head } = await game.look();
    for (let count = 0; count < 50; count++) await game.act("confederate", dispute(secret));
    expect((await game.act("confederate", dispute(secret))).refusal?.code).toBe("TOO_MANY_DISPUTES");
    expect((await game.act("union", { takeBack: true })).refusal?.code).toBe("GAME_OVER");
    const now = await game.look();
    expect([now.disputes.length, now.head]).toEqual([50, head]);
  });
});

describe("a time limit", () => {
  const at = (seconds: number) => new Date(Date.UTC(2030, 0, 1, 0, 0, seconds));
  const wait = (seconds: number) => jest.advanceTimersByTime(at(seconds).getTime() - Date.now());
  beforeEach(() => jest.useFakeTimers({ now: at(0), doNotFake: ["nextTick", "setImmediate", "queueMicrotask"] }));
  afterEach(() => jest.useRealTimers());

  it("runs for the whole of a move, whatever is done in it, and then the other side can claim", async () => {
    const game = await gameInPlay(node(), { secondsPerMove: 60 });
    wait(50);
    await game.act("union", END_PHASE);
    wait(100);
    for (const action of [COUNTERSIGN, fireAt("u1"), { offerDraw: true }]) await game.act("confederate", action);
    expect((await game.look()).deadlines).toEqual([{ side: "confederate", at: at(110).toISOString() }]);
    wait(110);
    expect((await game.act("union", CLAIM)).refusal?.code).toBe("NOT_OVERDUE");
    wait(111);
    expect((await game.act("confederate", CLAIM)).refusal?.code).toBe("NOT_OVERDUE");
    expect((await game.look("union")).legalActions().map(({ kind }) => kind)).toContain("claimOnTime");
    await game.act("union", CLAIM);
    const { meta, deadlines } = await game.look();
    expect([meta.closing, deadlines]).toMatchObject([{ ending: "timeLimit", winner: "union" }, []]);
  });

  it("cannot be claimed by a side that is late itself, or in a game that has none", async () => {
    const [timed, untimed] = [await seatedGame(node(), { secondsPerMove: 60 }), await gameInPlay()];
    wait(61);
    expect((await untimed.act("confederate", CLAIM)).refusal?.code).toBe("NO_TIME_LIMIT");
    expect((await timed.act("union", CLAIM)).refusal?.code).toBe("OWN_MOVE_OVERDUE");
    await timed.act("union", END_PHASE);
    expect((await timed.act("union", CLAIM)).refusal).toBeUndefined();
  });

  it("starts afresh after a rewind", async () => {
    const game = await gameInPlay(node(), { secondsPerMove: 60, referee: true });
    const beforeEvent = (await game.act("union", fireAt("c1"))).events[1]!.id;
    wait(500);
    await game.act("referee", { rewind: { beforeEvent, note: "Again." } });
    expect((await game.look()).deadlines).toEqual([{ side: "union", at: at(560).toISOString() }]);
  });
});

it("the referee can adjudicate, and amend the verdict afterwards", async () => {
  const store = new MemoryStore();
  const game = await gameInPlay(node(store), { referee: true });
  const amend = { amendVerdict: { note: "On reflection." } };
  expect((await game.act("referee", amend)).refusal?.code).toBe("NOT_FINISHED");
  await game.act("referee", { adjudicate: { winner: "union", note: "Hopeless." } });
  const ended = await game.look();
  expect(outcomeOf(ended.meta)).toEqual({ winner: "union", summary: "Union victory by adjudication." });

  const first = await game.act("referee", amend, "amend");
  expect(await game.act("referee", amend, "amend")).toEqual(first);
  const list = new GameList(store, () => undefined);
  const [listed] = (await list.page({}, 1)).games;
  await list.stop();
  const drawn = { winner: null, summary: "Drawn by the referee's amended verdict." };
  expect([outcomeOf((await game.look()).meta), outcomeOf(listed!.meta)]).toEqual([drawn, drawn]);
  expect((await game.look()).head).toBe(ended.head);
});
