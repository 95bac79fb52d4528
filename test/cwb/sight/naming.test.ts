import { mayKnow, type Viewer } from "../../../src/kernel";
import { field, type Arrangement, type Counter } from "../support/field";

const blind = (plan: Arrangement) => field({ options: ["double-blind"], ...plan });
const told = (game, viewer: Viewer) => JSON.stringify(game.last.filter(({ audience }) => mayKnow(viewer, audience)));
const eventOf = (game, type: string) => game.last.find((event) => event.type === type);

describe("9.0 [H]: double-blind, the report of a fire", () => {
  const battery: Counter = { id: "Hidden", at: "10.05", gunPoints: 5, formation: "unlimbered" };
  const fire = (game, ...dice: number[]) =>
    game.roll(...dice).act("union", "fire", { firers: ["Hidden"], target: "10.08" });
  const facing = (...confederate: Counter[]) => ({ phase: "offensiveFire" as const, union: [battery], confederate });
  const WAGON: Counter = { id: "Lone", at: "10.08", kind: "wagon" };

  test("does not name a battery to a wagon, which sees nothing, nor the wagon to a spectator", () => {
    const game = fire(blind(facing(WAGON)), 1, 1);
    expect(eventOf(game, "cwb.fired").summary).toBe("Fire from 10.05 on a wagon at 10.08: no effect.");
    expect(told(game, "confederate")).not.toContain("Hidden");
  });

  test("names both where the game is open", () => {
    expect(eventOf(fire(field(facing(WAGON)), 1, 1), "cwb.fired").summary).toMatch(/^Fire from battery Hidden on Lone/);
  });

  test("names both where each side's units see the other's", () => {
    const game = fire(blind(facing({ id: "T", at: "10.08" })), 1, 1, 1, 1);
    expect(eventOf(game, "cwb.fired").summary).toMatch(/^Fire from battery Hidden on T/);
  });

  test("is the same whether or not a leader watches the battery", () => {
    const [watched, unwatched] = ["10.07", "28.28"].map((at) => fire(blind(facing(WAGON, { id: "C-Army", at })), 1, 1));
    expect(eventOf(watched, "cwb.fired")).toEqual(eventOf(unwatched, "cwb.fired"));
  });

  test("does not name a lone leader whom a spectator has not seen", () => {
    const game = fire(blind(facing({ id: "C-Army", at: "10.08" })), 6, 6, 3, 4);
    expect(eventOf(game, "cwb.fired").summary).toBe("Fire from 10.05 on a leader at 10.08: a hit.");
    expect(eventOf(game, "cwb.leaderChecked").summary).toBe("A leader at 10.08 is unhurt.");
  });

  test("does not name a unit that is uncovered and melts away before it is seen", () => {
    const game = blind({
      time: "21:00",
      phase: "offensiveFire",
      union: [{ id: "M", at: "10.06" }],
      confederate: [
        { id: "T", at: "10.07", strength: 1 },
        { id: "Beneath", at: "10.07", rating: "E", strength: 4 },
      ],
    });
    game.roll(6, 6, 6, 6, 6).act("union", "fire", { firers: ["M"], target: "10.07" });
    expect(eventOf(game, "cwb.moraleChecked").summary).toMatch(/^The stack at 10.07 is now routed/);
    expect(told(game, "union")).not.toContain("Beneath");
  });
});

describe("9.0 [H]: double-blind, a loose cannon", () => {
  function loose(union: Counter[], watcher: string) {
    const game = blind({ phase: "command", union, confederate: [{ id: "T", at: watcher }] });
    return game.roll(1, 1).act("union", "rollInitiative", { command: "1", steps: [{ task: "await" }] });
  }
  const WITH_TROOPS: Counter[] = [
    { id: "M", at: "10.05" },
    { id: "U-1", at: "10.05" },
  ];

  test("is given his order unnamed while he is unseen", () => {
    const game = loose(WITH_TROOPS, "10.28");
    const read = [
      told(game, "confederate"),
      game.view("confederate"),
      game.rules.legalActions(game.state, "confederate"),
    ];
    expect(JSON.stringify(read)).not.toContain("U-1");
    expect(eventOf(game, "cwb.looseCannon").summary).toBe(
      "A Union leader, who has accepted orders, is a loose cannon.",
    );
    game.act("confederate", "orderLooseCannon", { task: "move", objective: "20.05" });
    expect(game.army("union").orders.at(-1)).toMatchObject({ command: "1", source: "looseCannon" });
  });

  test("is named to all when his stack is in sight", () => {
    expect(eventOf(loose(WITH_TROOPS, "10.10"), "cwb.looseCannon").data.leader).toBe("U-1");
  });

  test("is named to the enemy alone when only the enemy knows that he is seen", () => {
    const game = loose([{ id: "M", at: "10.02" }, WITH_TROOPS[1]], "10.25");
    expect(told(game, "spectator")).not.toContain("U-1");
    expect(game.army("confederate").choice.pieces).toEqual(["U-1"]);
  });
});
