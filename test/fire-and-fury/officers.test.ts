import { charged, cited, duel, each, foughtWith, grounds, type Scene } from "./support/combat";
import { brigade, leader } from "./support/field";
import { byReason, type Table } from "./support/table";

/** `d` is attached to `a`, and `e` to `x`. */
const led = (a = {}, x = {}, scene: Scene = {}) => {
  const table = duel(
    { command: "d", ...a },
    { command: "e", ...x },
    {
      ...scene,
      union: [
        leader("d", [50, 40], { command: "c" }),
        leader("c", [50, 40], { level: "corps" }),
        ...(scene.union ?? []),
      ],
      confederate: [leader("e", [50, 48]), ...(scene.confederate ?? [])],
    },
  );
  return table.set("e", { status: "attached", attachedTo: "x" }).act("attach", { leader: "d", unit: "a" });
};

const shotAt = (table: Table, ...dice: number[]) =>
  table
    .skipTo("union", "defensiveFire")
    .roll(...dice)
    .fire("x", "a");
const score = (table: Table) => table.ask("score").map(({ points }) => points);
const LEADERSHIP = "attached leader or exceptional commander";

describe("fallen leaders", () => {
  test("FF-83: a natural 10 puts an attached leader at risk after the result, and not a detached one", () => {
    const table = shotAt(led(), 10, 7);
    expect(table.types.slice(0, 5)).toEqual(["fired", "standsLost", "disordered", "ranLow", "leaderChecked"]);
    expect(each(table, "leaderChecked", "officer")).toEqual(["d"]);
    expect(grounds(table, "leaderChecked")).toEqual(["FF-85 published", "FF-83 published"]);
  });

  test("FF-83: a 9 that is modified to 10 does not", () => {
    expect(shotAt(led({ formation: "fieldColumn" }), 9).events("leaderChecked")).toEqual([]);
  });

  test("FF-84: every attached leader rolls, and so does an exceptional commander", () => {
    const table = shotAt(led({ exceptional: true }).act("attach", { leader: "c", unit: "a" }), 10, 7, 9, 10);
    expect(each(table, "leaderChecked", "officer")).toEqual(["d", "c", "a"]);
    expect(table.events("leaderChecked")[2].rulings[1]).toMatchObject({ rule: "FF-84", basis: "house" });
  });

  it.each([
    [[10, 9, 7], ["e"]],
    [[9, 10, 7], ["d"]],
    [
      [10, 10, 7, 7, 4, 5],
      ["d", "e"],
    ],
  ])("FF-84: in a charge the dice %j put %j at risk, after the result", (dice, officers) => {
    const table = charged(led())
      .roll(...dice)
      .endPhase();
    expect(each(table, "leaderChecked", "officer")).toEqual(officers);
    expect(table.types.indexOf("leaderChecked")).toBeGreaterThan(table.types.indexOf("disordered"));
    expect(grounds(table, "leaderChecked")).toEqual(["FF-85 published", "FF-84 house"]);
  });

  test("FF-77, FF-84: a leader who has just been captured does not roll", () => {
    expect(each(charged(led()).roll(10, 3).endPhase(), "leaderLost", "officer")).toEqual(["e"]);
  });

  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("FF-85: he is lost on 1 to 5, and rolls a %i", (die) => {
    const { status, woundedUntil, onFootIn } = shotAt(led(), 10, die).leader("d");
    expect([status, woundedUntil, onFootIn]).toEqual([
      die <= 5 ? "outOfAction" : "attached",
      die === 6 ? 2 : undefined,
      die === 8 ? 2 : undefined,
    ]);
  });

  test("FF-85: a slight wound takes away his bonus until the end of his side's next player turn", () => {
    const table = shotAt(led().charge("a", "x"), 10, 6);
    expect(grounds(table, "leaderChecked")).toContain("FF-85 house");
    expect(byReason(foughtWith(table.skipTo("union", "charge")).attacker)).not.toHaveProperty(LEADERSHIP);

    const resting = shotAt(led(), 10, 6)
      .set("a", { disordered: false })
      .set("c", { position: { x: 5, y: 5 } });
    const bonus = (turn: number) =>
      cited(resting.skipTo("union", "maneuver", { turn }).ask("previewManeuver", { unit: "a" }).modifiers);
    expect([bonus(2), bonus(3)]).toEqual([[], ["+2 FF-28 published"]]);
  });

  test("FF-85: with his horse killed, he moves as infantry in his side's next player turn alone", () => {
    const table = shotAt(led(), 10, 8).set("a", { disordered: false });
    table.skipTo("union", "maneuver", { turn: 2 }).act("detach", { leader: "d" }).endPhase();
    expect(table.moveTo("d", 50, 1).leader("d").position).toEqual({ x: 50, y: 28 });
    expect(table.skipTo("union", "leaderMovement", { turn: 3 }).moveTo("d", 50, 1).leader("d").position).toEqual({
      x: 50,
      y: 10,
    });
  });

  test("FF-86: a Confederate who falls in the Union's turn misses that turn's Maneuver phase, and no more", () => {
    const table = led({}, {}, { confederate: [brigade("y", [80, 80], { command: "e" })] });
    table.skipTo("union", "offensiveFire").roll(10, 4).fire("a", "x").set("x", { disordered: false });
    expect([table.moment, table.refusal("attach", { leader: "e", unit: "x" })]).toEqual([
      "1 confederate maneuver",
      "OUT_OF_ACTION FF-86",
    ]);
    table.skipTo("confederate", "maneuver", { turn: 2 }).act("place", { unit: "e", to: { x: 80, y: 80 } });
    expect(table.leader("e")).toMatchObject({ status: "detached", position: { x: 80, y: 80 } });
  });

  test("FF-86: a lost brigade commander costs only his bonus", () => {
    const table = shotAt(duel({ exceptional: true }), 10, 1);
    expect(table.unit("a")).toMatchObject({ stands: 5, commander: { exceptional: false } });
    expect(table.skipTo("union", "maneuver").ask("previewManeuver", { unit: "a" }).modifiers).toEqual([]);
  });

  test("FF-88: a replacement who falls scores as well", () => {
    const table = shotAt(led({ rating: [12, 4, 2] }), 10, 1).set("a", { disordered: false });
    table.skipTo("union", "maneuver", { turn: 3 }).set("x", { lowOnAmmunition: false });
    expect(score(shotAt(table.act("attach", { leader: "d", unit: "a" }), 10, 5))).toEqual([0, 2]);
  });
});

describe("courageous gestures", () => {
  const scenario = { rules: ["courageousGestures"] };
  const asking = (table: Table, gestures: "ask" | "askWhenCharging" = "ask") =>
    table.act("setStandingOrders", { gestures }, "union").act("setStandingOrders", { gestures }, "confederate");
  const offered = (scene: Scene = {}) => charged(asking(led({}, {}, { ...scene, scenario }))).endPhase();
  const answer = (table: Table, option: string, ...dice: number[]) => table.roll(...dice).act("answer", { option });

  test("FF-112: there are none without the special rule", () => {
    expect(charged(asking(led())).roll(4, 5).endPhase().types).not.toContain("choiceOffered");
  });

  test("FF-113: the attacker declares first, then the defender, each for an attached leader or a commander", () => {
    const table = offered({ union: [brigade("b", [20, 20])] });
    expect(table.view().choice).toMatchObject({ side: "union", options: ["none", "d", "a"] });
    expect(table.refusal("answer", { option: "b" })).toBe("BAD_ANSWER FF-112");
    expect(answer(table, "none").view().choice).toMatchObject({ side: "confederate", options: ["none", "e", "x"] });
    expect(table.awaited).toBe("confederate");
  });

  test("FF-113: by mail the defender is not asked, and only a wish to direct his fire is told to all", () => {
    const table = asking(led({}, {}, { scenario }));
    table.state = { ...table.state, pace: "MAIL" };
    const told = (defensiveFire: "hold" | "atWill" | "ask") =>
      table
        .act("setStandingOrders", { defensiveFire }, "confederate")
        .last.filter(({ audience }) => audience === "public")
        .map(({ data }) => data);
    expect([told("hold"), told("atWill"), told("ask")]).toEqual([
      [{ side: "confederate", asks: false }],
      [],
      [{ side: "confederate", asks: true }],
    ]);
    expect(answer(charged(table).endPhase(), "none", 4, 5).moment).toBe("1 confederate maneuver");
  });

  test("FF-113: under the standing order askWhenCharging, the defender is not asked", () => {
    const table = charged(asking(led({}, {}, { scenario }), "askWhenCharging")).endPhase();
    expect(answer(table, "none", 4, 5).moment).toBe("1 confederate maneuver");
  });

  it.each([
    [2, -3, true],
    [3, -2, true],
    [9, -1, true],
    [10, 0, false],
    [11, 0, true],
    [12, 0, true],
    [13, 1, false],
    [17, 2, false],
    [20, 3, false],
  ])("FF-114, FF-115: a %i gives %i, and whether he is lost with his bonus is %s", (die, modifier, isLost) => {
    const table = answer(offered(), "d", die);
    expect(grounds(table, "gestureMade")).toEqual([`FF-114 ${die === 11 ? "house" : "stated"}`]);
    expect(table.leader("d").status).toBe(isLost ? "outOfAction" : "attached");
    // The defender, who is now deciding, is shown what the attacker will really have.
    const { attackerModifiers } = table.ask("previewCharge", { unit: "a", target: "x" });
    const [{ data, rulings }] = answer(table, "none", 1, 5).events("chargeFought");
    expect([data.attackerTotal, data.defenderTotal]).toEqual([1 + 2 + modifier + (isLost ? 0 : 1), 5 + 2 + 1]);
    expect(attackerModifiers).toEqual(rulings[0].modifiers);
  });

  test("FF-114, FF-115: the preview gives his risk, and odds that allow for the loss of his bonus", () => {
    const table = offered();
    const { odds, ...chances } = table.ask("previewGesture", { officer: "d" });
    expect(chances).toEqual({ chanceLost: 11 / 20, chanceHeartens: 8 / 20, chanceDismays: 9 / 20 });
    // The sides are level. Two d10s then differ by 7 or more in 6 ways of 100, and in 0, 1, 3, 10, 15 and 21 ways if
    // the attacker has -3 or worse, -2, -1, +1, +2 and +3. He has -1 more on each face that loses the leader.
    const ways = 5 * 0 + 4 * 1 + 6 + 2 * 3 + 4 * 10 + 3 * 15 + 21;
    expect(odds.at(-1)).toEqual({ result: "sweptFromTheField", chance: ways / 2000 });
    expect(table.refusedQuestion("previewGesture", { officer: "none" })).toBe("BAD_ANSWER FF-113");
    expect(led().refusedQuestion("previewGesture", { officer: "d" })).toBe("NO_CHOICE_AWAITED FF-113");
  });

  test("FF-115: each side's modifier lasts through a desperate struggle", () => {
    const table = answer(answer(offered(), "a", 20), "x", 13, 3, 5, 1, 5);
    const gestures = table
      .events("chargeFought")
      .map(({ rulings }) => rulings.slice(0, 2).map(({ modifiers }) => byReason(modifiers)["courageous gesture"]));
    expect(gestures).toEqual(Array(2).fill([3, 1]));
  });

  test("FF-112, FF-115: it is not carried into a breakthrough, and its side has no other in that turn", () => {
    const table = answer(answer(offered({ confederate: [brigade("y", [50, 52])] }), "a", 20), "none", 9, 5);
    expect(table.view().choice).toMatchObject({ side: "confederate", options: ["none", "y"] });
    // Fresh, led and breaking through.
    expect(each(answer(table, "none", 1, 5), "chargeFought", "attackerTotal")).toEqual([1 + 2 + 1 + 1]);
  });

  test("FF-112, FF-113: a side's one gesture covers both player turns, and a commander's the whole game", () => {
    const table = answer(answer(offered(), "d", 10), "none", 4, 5);
    charged(table, ["x", "a"]).endPhase();
    expect(answer(table, "none", 1, 4).moment).toBe("2 union maneuver");
    expect(charged(table).endPhase().view().choice).toMatchObject({ side: "union", options: ["none", "a"] });
  });

  test("FF-88, FF-115: an ordinary commander scores nothing, and neither his successor nor a leader's may gesture", () => {
    const table = answer(answer(offered(), "a", 12), "e", 12, 3, 5);
    expect(score(table)).toEqual([1, 0]);
    table.skipTo("confederate", "maneuver", { turn: 2, die: 10 }).act("attach", { leader: "e", unit: "x" });
    expect(charged(table, ["x", "a"]).endPhase().view().choice?.options).toEqual(["none", "x"]);
    expect(answer(table, "none").view().choice?.options).toEqual(["none", "d"]);
  });
});
