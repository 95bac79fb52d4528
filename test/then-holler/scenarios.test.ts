import { at, FAR, field, shipped, type Game } from "./support";

const FREE = { options: ["free-set-up"] };
const standsOf = (game) => game.ask("score").map(({ startingStands }) => startingStands);
const statuses = (game, ...ids: string[]) => ids.map((id) => game.unit(id).status);

describe("TH-75: set-up", () => {
  test("is the scenario's, unless it is free", () => {
    const game = shipped("stone-vs-iron");
    expect(game.types).toEqual(["mustered", "deckShuffled", "cardTurned"]);
    expect(game.refusal("place", { unit: "2 WI", to: at(5, 5) })).toBe("WRONG_PHASE TH-75");
  });

  test("when free, goes Confederates first and then to the first card", () => {
    const game = shipped("stone-vs-iron", FREE);
    expect(game.refusal("place", { unit: "2 WI", to: at(5, 5) }, "union")).toBe("NOT_YOUR_TURN TH-75");
    expect(game.refusal("move", { unit: "2 VA", to: at(12, 25) })).toBe("WRONG_PHASE TH-75");
    game
      .act("place", { unit: "4 VA", to: at(40, 30), facing: 270, frontage: 1 })
      .act("place", { unit: "Jackson", to: at(40, 26) });
    expect([game.unit("4 VA").formation, game.unit("4 VA").fatigue, game.unit("Jackson").position]).toEqual([
      "1-2",
      0,
      at(40, 26),
    ]);
    expect([game.act("endPhase").awaited, game.view.stage]).toEqual(["union", "setUp"]);
    expect(game.act("endPhase").types).toEqual(["deckShuffled", "cardTurned"]);
  });

  test("needs the whole footprint in the zone, and clear of others", () => {
    const game = shipped("stone-vs-iron", FREE);
    expect([26.5, 26.49].map((y) => game.refusal("place", { unit: "4 VA", to: at(40, y) }))).toEqual([
      "accepted",
      "OUTSIDE_ZONE TH-75",
    ]);
    expect(game.refusal("place", { unit: "4 VA", to: at(12, 27) })).toBe("OVERLAPS TH-2");
    expect(game.refusal("place", { unit: "Jackson", to: at(40, 25) })).toBe("OUTSIDE_ZONE TH-75");
    const polygon = [
      [0, 0],
      [20, 0],
      [20, 20],
      [10.2, 20],
      [10, 5],
      [9.8, 20],
      [0, 20],
    ];
    const notched = field({ U: { at: [5, 10] }, C: FAR }, { ...FREE, union: { zone: { name: "Bay", polygon } } });
    expect(notched.refusal("place", { unit: "U", to: at(10, 10) })).toBe("OUTSIDE_ZONE TH-75");
  });

  test("passes over a side with no one on the table", () => {
    const game = shipped("matthews-hill", FREE);
    expect(game.refusal("place", { unit: "7 GA", to: at(20, 15) })).toBe("NOT_ON_TABLE TH-76");
    expect(game.act("endPhase").view.stage).toBe("play");
  });
});

describe("TH-76: a unit off the table", () => {
  const waiting = (entry = "South") =>
    field({ U: { stands: 6 }, C: { at: [20, 12] } }, { union: { reinforcements: [{ command: "union", entry }] } });

  test("starts from its entry point, and may fire", () => {
    const game = waiting().act("move", { unit: "U", to: at(20, 6.5), frontage: 3, target: "C" });
    expect([game.events("moved")[0].route, game.unit("U").fatigue, game.unit("C").fatigue]).toEqual([
      [at(20, 0.5), at(20, 6.5)],
      3,
      2,
    ]);
  });

  test("may overhang its own edge with its rear ranks, until its next move", () => {
    expect(waiting().cost("U", { to: at(20, 0.4), facing: 0 })).toBe("LEAVES_TABLE TH-76");
    expect(waiting("Corner").cost("U", { to: at(2, 2), facing: 0 })).toBe("LEAVES_TABLE TH-76");
    expect(waiting("Corner").cost("U", { to: at(2, 2), facing: 90 })).toBe(0);
    const game = waiting().act("move", { unit: "U" }).turn();
    expect([5.4, 5.5].map((y) => game.cost("U", { to: at(20, y) }))).toEqual(["LEAVES_TABLE TH-28", 0]);
  });

  test("takes no part until then", () => {
    const game = waiting();
    expect(game.refusal("fire", { unit: "U", target: "C" })).toBe("NOT_ON_TABLE TH-76");
    expect(game.deal(1).act("push", { unit: "U" }).turn("AS", "2H").unit("U").fatigue).toBe(1);
    expect(game.refusal("fire", { unit: "C", target: "U" })).toBe("NOT_ON_TABLE TH-76");
  });
});

describe("Stone vs. Iron", () => {
  const game = shipped("stone-vs-iron");

  test("TH-80: the designer's order of battle, as Fatigue Grade/stands", () => {
    const commands = game
      .ask("orderOfBattle")
      .map(({ id, leader, regiments }) => [
        id,
        leader?.modifier,
        regiments.map((each) => `${each.id} ${each.fatigueGrade}/${each.stands}`).join(", "),
      ]);
    expect(commands).toEqual([
      ["Gibbon", 1, "6 WI 3/3, 2 WI 4/3, 7 WI 3/4, 19 IN 3/5"],
      ["Doubleday", undefined, "76 NY 2/3, 56 PA 2/3"],
      ["Jackson", 2, "2 VA 4/2, 4 VA 4/3, 5 VA 4/3, 27 VA 4/1, 33 VA 4/1"],
      ["Douglass", undefined, "26 GA 3/3, 38 GA 2/2, 21 GA 2/2"],
      ["Taliaferro", 1, "47 AL 1/3, 37 VA 3/3"],
    ]);
    expect(standsOf(game)).toEqual([21, 23]);
  });

  test("TH-81: 48 by 36, three passes, all on the table and none Elite, and 4 points for the ridge", () => {
    expect([game.ask("map").width, game.ask("map").depth, game.view.passes]).toEqual([48, 36, 3]);
    expect(game.view.units.filter(({ status, elite }) => status !== "onTable" || elite)).toEqual([]);
    expect(
      shipped("stone-vs-iron")
        .act("move", { unit: "2 WI", to: at(14.5, 16) })
        .ask("score")[0].points,
    ).toBe(4);
  });

  test("TH-82: the zones, and the 19th Indiana left of the 2nd Wisconsin, facing the 4th Virginia", () => {
    const spans = game.ask("zones").map(({ side, polygon }) => [side, ...new Set(polygon.map(({ y }) => y))]);
    expect(spans.slice(0, 2)).toEqual([
      ["union", 0, 13],
      ["confederate", 26, 36],
    ]);
    expect(["19 IN", "2 WI", "4 VA"].map((id) => game.unit(id).pose)).toEqual([
      { x: 8.5, y: 12, facing: 0 },
      { x: 14.5, y: 12, facing: 0 },
      { x: 8.5, y: 27, facing: 180 },
    ]);
  });
});

describe("Matthews Hill", () => {
  const on = (...script: string[]) => shipped("matthews-hill", { script });

  test("TH-83: Evans starts on the hill, and Bee and Bartow wait for a red 10", () => {
    const game = on("9H");
    expect(game.ask("score")[1].holdsObjective).toBe(true);
    expect(game.refusal("move", { unit: "7 GA", to: at(19, 5) })).toBe("IN_RESERVE TH-84");
    expect(game.refusal("activate", { command: "Bee" })).toBe("NOT_A_RESERVE TH-84");
  });

  test("TH-84: a red 10 activates the brigade of the player's choice, and a regiment of it comes on", () => {
    const game = on("10D");
    expect(game.offers().flatMap(({ example }) => example.input.command ?? [])).toEqual(["Bartow", "Bee"]);
    game.act("move", { unit: "4 AL", to: at(19, 5) });
    expect(statuses(game, "4 AL", "2 MS", "Bee", "7 GA")).toEqual(["onTable", "ready", "ready", "reserve"]);
  });

  test("TH-85: the order may go to anyone, the rest enter later, and a third red 10 is only an order", () => {
    const game = on("10D").act("activate", { command: "Bee" });
    expect(game.refusal("activate", { command: "Bartow" })).toBe("NOT_A_RESERVE TH-84");
    expect(game.refusal("move", { unit: "7 GA" })).toBe("IN_RESERVE TH-84");
    game.deal("2H").act("move", { unit: "Evans", to: at(15, 15) });
    game.deal("10H").act("move", { unit: "Bee", to: at(19, 3) });
    expect(statuses(game.turn(), "Bee", "Bartow")).toEqual(["onTable", "ready"]);
    const redTen = game.rules.decide({ ...game.state, turned: [] }, "union", { kind: "endPhase", input: {} }, () => 23);
    expect((redTen as any).events[1].data).toMatchObject({ card: { code: "10D" }, activates: false });
  });

  test("TH-84: a player is warned of a reserve that would be chosen for him", () => {
    const warned = ({ rules, state }: Game, kind: string, input = {}) =>
      rules.warnings!(state, "confederate", { kind, input }, "confederate").map(({ code }) => code);
    expect(warned(on("10D"), "move", { unit: "Evans", to: at(15, 15) })).toEqual(["RESERVE_CHOSEN"]);
    expect(warned(on("10D"), "move", { unit: "Bee", to: at(19, 3) })).toEqual([]);
    expect(warned(on("10D").act("setStandingOrders", { reserves: ["Bee"] }), "endPhase")).toEqual([]);
  });

  test("standing orders choose the reserve when the player does not, or make him say", () => {
    const activated = (orders: object) =>
      on("10D").act("setStandingOrders", orders).turn().events("reserveActivated")[0].command;
    expect([activated({}), activated({ reserves: ["bee"] })]).toEqual(["Bartow", "Bee"]);
    const asked = on("10D").act("setStandingOrders", { askForReserve: true });
    expect([asked.refusal("endPhase"), asked.refusal("move", { unit: "Evans", to: at(15, 15) })]).toEqual(
      Array(2).fill("CHOICE_AWAITED TH-84"),
    );
    expect(asked.offers().map(({ example }) => example.kind)).not.toContain("endPhase");
    expect(
      asked.act("activate", { command: "Bee" }).refusal("move", { unit: "Evans", to: at(15, 17), target: "1 RI" }),
    ).toBe("NOT_A_REGIMENT TH-52");
    expect(asked.refusal("setStandingOrders", { reserves: ["Evans"] })).toBe("NOT_A_RESERVE TH-84");
  });

  test("TH-86: a black 10 is an ordinary order, and the 14th US is Elite, free to enter, and leaderless", () => {
    expect(on("10S").view.order).toEqual({ side: "union", activates: false, moved: false });
    const game = on("2S").act("move", { unit: "14 US", to: at(14, 34.5) });
    expect(game.unit("14 US")).toMatchObject({ status: "onTable", elite: true });
    expect(game.view.leaders.map(({ command }) => command)).not.toContain(game.unit("14 US").command);
  });

  test("TH-87: the Union is ready at the north edge from the first card, and the reserves come from the south", () => {
    const game = on("2S");
    const movers = game.offers().flatMap(({ example }) => (example.kind === "move" ? [example.input.unit] : []));
    expect(movers).toEqual(["1 RI", "2 RI", "2 NH", "71 NY", "14 US", "Burnside"]);
    expect(["71 NY", "Bee", "8 GA"].map((id) => game.unit(id).entry)).toEqual([at(14, 35.5), at(19, 0.5), at(19, 0.5)]);
  });

  test("TH-88: 36 by 36, three passes, 28 stands against 27, and the hill is Evans's zone and worth 6", () => {
    const game = on("2S");
    expect([game.ask("map").width, game.ask("map").depth, game.view.passes, standsOf(game)]).toEqual([
      36,
      36,
      3,
      [28, 27],
    ]);
    const [zone, objective] = game.ask("zones");
    expect([zone.side, zone.polygon, game.ask("score")[1].points]).toEqual(["confederate", objective.polygon, 6]);
    expect(
      game.ask("orderOfBattle")[0].regiments.map(({ nameBasis, standsBasis }) => `${nameBasis} ${standsBasis}`),
    ).toEqual(["stated stated", "stated house", "recalled house", "recalled house"]);
  });
});
