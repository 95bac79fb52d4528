import { botRandom, committedDice, NO_ROLLS } from "../../src/engine/dice";
import { isRefusal, SIDES } from "../../src/kernel";
import { orderStatus } from "../../src/rulesets/cwb/command/order";
import { MORALE_STATES } from "../../src/rulesets/cwb/pieces";
import { cwbParticulars } from "../properties/cwb-particulars";
import { battle, type Battle } from "./battle";

const GIBBON = { side: "union", piece: "4/1/3v" };

async function inPlay(options: string[] = []): Promise<Battle> {
  const game = await battle({ options });
  for (const side of SIDES) await game.act(side, { cwb: { endPhase: true } });
  return game;
}

const pieceOf = (game: Battle, side: string, id: string) => game.army(side).pieces.find((one: any) => one.id === id);
const lineOf = (game: Battle) => game.army("union").lossChart.find(({ id }: any) => id === GIBBON.piece);

it("strength goes down and up again, and the enemy learns only the army's total", async () => {
  const game = await inPlay();
  const before = game.view();
  const { cursor } = await game.look("confederate");
  await game.correct({ strength: { ...GIBBON, casualties: 2, stragglers: 1 } });
  expect(lineOf(game)).toMatchObject({ casualties: 2, stragglers: 1 });
  expect((await game.look("confederate")).events(cursor).map(({ type, data }) => [type, data])).toEqual([
    ["game.corrected", { note: "Put right." }],
    ["cwb.casualtiesCounted", { side: "union", casualties: 2 }],
  ]);
  await game.correct({ strength: { ...GIBBON, casualties: 0, stragglers: 0 } });
  expect(game.view()).toEqual(before);
});

it("a unit left with nothing is destroyed", async () => {
  const game = await inPlay();
  await game.correct({ strength: { ...GIBBON, casualties: lineOf(game).fullStrength } });
  await game.correct({ strength: { side: "confederate", piece: "Lwb-1", gunPoints: 0 } });
  expect([pieceOf(game, "union", GIBBON.piece), pieceOf(game, "confederate", "Lwb-1")]).toEqual([undefined, undefined]);
});

it("a place and a morale state are seen across the table", async () => {
  const game = await inPlay();
  await game.correct({ place: { side: "union", pieces: [GIBBON.piece], hex: "B27.07", facing: "W" } });
  await game.correct({ morale: { ...GIBBON, morale: "shaken" } });
  const seen = game.view("confederate").stacks.find(({ top }: any) => top === GIBBON.piece);
  expect(seen).toMatchObject({ hex: "B27.07", facing: "W", morale: "shaken" });
});

it("an order can be ended and put back in force, and the enemy learns only that something was corrected", async () => {
  const game = await inPlay();
  const { cursor } = await game.look("union");
  const orderOfCorps = () => game.army("confederate").commands.find(({ id }: any) => id === "Lw").order;
  await game.correct({ orderStatus: { side: "confederate", order: "C1", status: "cancelled" } });
  expect(orderOfCorps()).toBeUndefined();
  await game.correct({ orderStatus: { side: "confederate", order: "C1", status: "inForce" } });
  expect(orderOfCorps()).toBe("C1");
  expect((await game.look("union")).events(cursor).map(({ type }) => type)).toEqual([
    "game.corrected",
    "game.corrected",
  ]);
});

it.each([
  [{ strength: { ...GIBBON, casualties: 99 } }, /has only \d+ points/],
  [{ strength: { ...GIBBON, gunPoints: 1 } }, /is a brigade/],
  [{ strength: { ...GIBBON, casualties: -1 } }, /^strength.casualties/],
  [{ strength: { side: "union", piece: "Hatch", casualties: 1 } }, /neither a brigade nor a battery/],
  [{ strength: GIBBON }, /already so/],
  [{ place: { side: "union", pieces: [GIBBON.piece], hex: "B20.06" } }, /enemy is in B20.06/],
  [{ place: { side: "union", pieces: ["1/1/3v", "2/1/3v", "3/1/3v"], hex: "B27.06" } }, /no more than AAA/],
  [{ morale: { side: "union", piece: "Hatch", morale: "routed" } }, /not a unit/],
  [{ orderStatus: { side: "union", order: "U9", status: "stopped" } }, /no order called "U9"/],
  [{ orderStatus: { side: "union", order: "U1", status: "carried" } }, /not sent by the army commander/],
])("%j is refused", async (correction, reason) => {
  const game = await inPlay();
  const { length } = game.history;
  expect((await game.correct(correction)).refusal?.message).toMatch(reason);
  expect(game.history.length).toBe(length);
});

it.each([[[]], [["double-blind"]]])(
  "with options %j, any correction leaves a legal, playable position",
  async (options) => {
    const game = await inPlay(options);
    const { rules } = game.history.prepared;
    const random = botRandom("corrections", options.join());
    const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
    const upTo = (most: number) => Math.floor(random() * (most + 1));
    const made = new Set<string>();
    for (let count = 0; count < 100 && game.awaited(); count++) {
      const side = pick(SIDES);
      const { pieces, orders } = game.army(side);
      if (pieces.length === 0) break;
      const { id: piece, kind: arm } = pick<any>(pieces);
      const hex = pick<any>(game.view().stacks).hex.replace(/\d$/, String(1 + upTo(8)));
      const losses = arm === "artillery" ? { gunPoints: upTo(5) } : { casualties: upTo(4), stragglers: upTo(3) };
      const [kind, input] = pick<[string, object]>([
        ["strength", { side, piece, ...losses }],
        ["place", { side, pieces: [piece], hex }],
        ["morale", { side, piece, morale: pick(MORALE_STATES) }],
        ["orderStatus", { side, order: pick<any>(orders).id, status: pick(orderStatus.options) }],
      ]);
      const before = game.history.present.position;
      const { refusal, events } = await game.correct({ [kind]: input });
      if (!refusal) {
        made.add(kind);
        const after: any = game.history.present.position;
        // Only a referee can give guns back, so the law that none appear is not for him.
        const gunsRestored = kind === "strength" && arm === "artillery";
        cwbParticulars.invariant(rules, { before: gunsRestored ? after : before, after, events }, undefined as any);
        const awaited = game.awaited()!;
        const { example } = pick(rules.legalActions(after, awaited));
        expect(isRefusal(rules.decide(after, awaited, example, committedDice("any", "", NO_ROLLS)))).toBe(false);
      }
      await game.step();
    }
    expect([...made].sort()).toEqual(["morale", "orderStatus", "place", "strength"]);
  },
);
