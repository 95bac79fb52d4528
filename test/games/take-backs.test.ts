/** Undoing keeps the position equal to what the standing events make, and costs no more late than early. */
import fc from "fast-check";
import { isGameEvent } from "../../src/engine/events/declared";
import { EMPTY, itemsFrom, push, sizeOf, truncate, type Stack } from "../../src/engine/stack";
import { Games } from "../../src/service/games";
import { battle, catalogue } from "../disputes/battle";

const TAKE_BACK = { takeBack: true };
const orders = (n: number) => ({
  cwb: { setStandingOrders: { makeWay: ["auto", "stepAside", "join", "ask"][n % 4] } },
});
const json = (value: unknown) => JSON.parse(JSON.stringify(value));

async function sendAll(game: any, side: string, actions: object[]): Promise<string | undefined> {
  for (let done = 0; done < actions.length;) {
    const command = { commandId: `${game.history.length}`, actions: actions.slice(done, done + 400) };
    const answer = await game.games.actAll(game.id, game.tokens[side], command);
    if (answer.refusal) return answer.refusal.message;
    done += answer.done;
  }
  return undefined;
}

it("a stack behaves as a list does, and leaves its earlier versions as they were", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -70, max: 70 })), (changes) => {
      const versions: [Stack<number>, number[]][] = [[EMPTY, []]];
      for (const change of changes) {
        const [stack, list] = versions.at(-1)!;
        const added = Array.from({ length: Math.max(change, 0) }, (_, n) => n + versions.length);
        const kept = Math.max(list.length + Math.min(change, 0), 0);
        versions.push([
          added.reduce((all, item) => push(all, item), truncate(stack, kept)),
          [...list.slice(0, kept), ...added],
        ]);
      }
      for (const [stack, list] of versions) expect([sizeOf(stack), itemsFrom(stack)]).toEqual([list.length, list]);
    }),
    { seed: 1862 },
  );
});

it("after any mix of both sides' secret actions and take-backs, the position is that of the standing events", async () => {
  const move = fc.record({
    side: fc.constantFrom("union", "confederate"),
    back: fc.boolean(),
    times: fc.integer({ min: 1, max: 20 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 8, maxLength: 12 }), async (moves) => {
      const game = await battle();
      const { log, prepared } = game.history;
      for (const [at, { side, back, times }] of moves.entries()) {
        await sendAll(
          game,
          side,
          Array.from({ length: times }, (_, n) => (back ? TAKE_BACK : orders(at + n))),
        );
        const standing = game.history
          .shownTo("referee", 0, game.history.length)
          .filter(({ type }, index) => !isGameEvent(type) && log.stands(index));
        expect(json(game.history.present.position)).toEqual(
          json(standing.reduce(prepared.rules.evolve, prepared.rules.initial)),
        );
      }
      const loaded = await new Games(game.store, catalogue).load(game.id);
      expect(json(loaded.history.present.position)).toEqual(json(game.history.present.position));
    }),
    { seed: 1862, numRuns: 8 },
  );
});

it("loading N actions and then N take-backs applies a number of events in step with N", async () => {
  const appliedFor = async (count: number) => {
    const game = await battle();
    await sendAll(game, "union", [
      ...Array.from({ length: count }, (_, n) => orders(n)),
      ...Array(count).fill(TAKE_BACK),
    ]);
    const evolve = jest.spyOn(game.history.prepared.rules, "evolve");
    await new Games(game.store, catalogue).load(game.id);
    const applied = evolve.mock.calls.length;
    evolve.mockRestore();
    return applied;
  };
  expect(await appliedFor(1280)).toBeLessThanOrEqual(10 * (await appliedFor(128)));
});

it("take-backs from under thousands of the other side's secret actions run out", async () => {
  const game = await battle();
  await sendAll(
    game,
    "union",
    Array.from({ length: 30 }, (_, n) => orders(n)),
  );
  await sendAll(
    game,
    "confederate",
    Array.from({ length: 1000 }, (_, n) => orders(n)),
  );
  expect(await sendAll(game, "union", Array(20).fill(TAKE_BACK))).toBeUndefined();
  expect(await sendAll(game, "union", [TAKE_BACK])).toMatch(/limit on take-backs/);
  expect(await sendAll(game, "confederate", [TAKE_BACK])).toBeUndefined();
});

it("a game is plain data", async () => {
  const game = await battle();
  for (let count = 0; count < 40; count++) await game.step();
  expect(json(structuredClone(game.history.present))).toEqual(json(game.history.present));
});

describe("takeBackAll", () => {
  const ALL = { takeBackAll: true };
  const STONEWALL = "Stwl/J/Lw";

  async function marched(terms = {}) {
    const game = await battle(terms);
    for (const side of ["union", "confederate", "confederate"]) await game.act(side, { cwb: { endPhase: true } });
    const { rules } = game.history.prepared;
    const plan: any = rules.ask(game.history.present.position, "confederate", "planMove", {
      command: "Lw",
      to: "B23.08",
    });
    return { game, actions: plan.actions as object[] };
  }

  it("undoes a corps' march in one step, leaves what came before, and does the same on loading", async () => {
    const { game, actions } = await marched();
    await sendAll(game, "confederate", [orders(1), orders(2)]);
    const [before, enemysView] = [json(game.history.present.position), game.view("union")];
    await sendAll(game, "confederate", actions);
    expect(game.view("union")).not.toEqual(enemysView);
    await game.act("union", orders(3));
    expect((await game.act("confederate", ALL)).refusal).toBeUndefined();
    await game.act("union", orders(0));
    expect(json(game.history.present.position)).toEqual(before);
    expect(game.army("confederate").standingOrders.makeWay).toBe("join");
    const loaded = await new Games(game.store, catalogue).load(game.id);
    expect(json(loaded.history.present.position)).toEqual(before);
  });

  it("undoes nothing if one of the actions could have revealed something", async () => {
    const { game } = await marched({ options: ["double-blind"] });
    const { hex } = game.army("confederate").pieces.find(({ id }: any) => id === STONEWALL);
    const [{ hex: to }]: any = game.history.prepared.rules.ask(game.history.present.position, "confederate", "reach", {
      pieces: [STONEWALL],
    });
    await sendAll(game, "confederate", [orders(1), { cwb: { move: { pieces: [STONEWALL], to } } }, orders(2)]);
    const { length } = game.history;
    expect([to === hex, (await game.act("confederate", ALL)).refusal?.message, game.history.length]).toEqual([
      false,
      "One of those actions revealed something, or could have.",
      length,
    ]);
    expect((await game.act("confederate", TAKE_BACK)).refusal).toBeUndefined();
  });

  it("is refused after an action that was sent alone", async () => {
    const game = await battle();
    await game.act("union", orders(1));
    expect((await game.act("union", ALL)).refusal?.code).toBe("CANNOT_TAKE_BACK");
  });

  it("spares what the other side did in secret between two appends of the run", async () => {
    const game = await battle();
    const append = game.store.append.bind(game.store);
    let rival;
    // The run's first append waits, so that the other side is next in line however fast the machine is.
    jest.spyOn(game.store, "append").mockImplementationOnce(async (...request) => {
      rival = game.act("confederate", orders(2));
      await new Promise((resolve) => setTimeout(resolve, 50));
      return append(...request);
    });
    await sendAll(game, "union", Array(400).fill(orders(1)));
    await rival;
    const sides = itemsFrom(game.history.present.standing).map(({ batch }) => batch.events[0]!.audience);
    expect(sides.lastIndexOf("union")).toBeGreaterThan(sides.indexOf("confederate"));
    expect(sides.indexOf("union")).toBeLessThan(sides.indexOf("confederate"));
    await game.act("union", ALL);
    expect(["union", "confederate"].map((side) => game.army(side).standingOrders.makeWay)).toEqual(["auto", "join"]);
  });
});
