import { enemyOf } from "../../../src/kernel";
import { Game, when } from "./support";

const VARIANTS = [
  ["banks-to-gainesville", "union", "29 11:00", "entry C", "Banks", 10],
  ["banks-on-the-29th", "union", "29 14:00", "entry E", "Banks", 7],
  ["banks-on-the-30th", "union", "30 11:00", "entry E", "Banks", 5],
  ["franklin", "union", "29 21:00", "entry F", "Franklin", 5],
  ["sumner", "union", "30 08:00", "entry F", "Sumner", 6],
  ["kanawha-brigade", "union", "29 12:00", "entry F", "K/9p", 1],
  ["hills-corps", "confederate", "30 09:00", "entry B", "Hb-1", 15],
  ["hills-forced-march", "confederate", "29 17:00", "entry B", "H/Cav", 7],
] as const;

describe("the minor variants", () => {
  test.each(VARIANTS)("%s: the %s gains troops at %s by %s", (id, side, time, entry, piece, points) => {
    const game = new Game(5, [id]).throwing(4).movement(time, side);
    expect(game.army(side).reinforcements.find(({ pieces }) => pieces.includes(piece))!.entry).toBe(entry);
    expect(game.ask("spectator", "score")[enemyOf(side)]).toBe(points);
    expect(game.endPhase().piece(piece)).toBeDefined();
    expect(new Game(5).movement(time, side).waiting(side)).not.toContain(piece);
  });

  test("a corps comes by one variant at most", () => {
    const { rules } = new Game(5);
    expect(rules.checkOptions(["banks-on-the-29th", "banks-on-the-30th"])?.code).toBe("OPTIONS_CONFLICT");
    expect(rules.checkOptions(["hills-corps", "hills-forced-march"])?.code).toBe("OPTIONS_CONFLICT");
    expect(rules.checkOptions(["banks-on-the-29th", "franklin", "sumner", "hills-corps"])).toBeUndefined();
  });

  test("scenario 6 has them all but the march to Gainesville", () => {
    const offered = new Game(6).rules.options.map(({ id }) => id);
    expect(VARIANTS.map(([id]) => id).filter((id) => !offered.includes(id))).toEqual(["banks-to-gainesville"]);
  });

  test.each([
    ["hills-corps", "30 11:30"],
    ["hills-forced-march", "29 19:30"],
  ])("in scenario 6, %s comes five turns later", (id, time) => {
    const { expected } = new Game(6, [id]).view("confederate").armies[0];
    expect(expected.find((arrival: any) => arrival.id === id).time).toBe(when(time));
  });
});

describe("hills-forced-march", () => {
  const game = () => new Game(5, ["hills-forced-march"]).movement("29 17:00", "confederate");

  test.each([
    [1, 0],
    [6, 5],
  ])("an infantry brigade that rolls %i loses %i for good, which the enemy is not told", (die, casualties) => {
    const entered = game()
      .roll(die)
      .act("confederate", "enter", { pieces: ["Rd/H/H"] });
    expect(entered.losses("Rd/H/H")).toEqual({ casualties, stragglers: 0 });
    expect(entered.view("union").casualties.confederate).toBe(0);
  });

  test("Hampton does not roll, and the guns and wagon stay behind", () => {
    const entered = game().act("confederate", "enter", { pieces: ["H/Cav"] });
    expect(entered.losses("H/Cav").casualties).toBe(0);
    expect(entered.waiting("confederate").filter((id) => /^Hb|Supply/.test(id))).toEqual([]);
  });

  test("nobody rolls when the corps comes at its leisure", () => {
    const rested = new Game(5, ["hills-corps"]).movement("30 09:00", "confederate").endPhase();
    expect(rested.losses("Rd/H/H").casualties).toBe(0);
  });
});

describe("the option secret-variants", () => {
  const choosing = (variants: string[], more: string[] = []) =>
    new Game(5, ["secret-variants", ...more]).act("union", "chooseVariants", { variants });

  test("a side's choice brings the troops and costs the points", () => {
    const game = choosing(["sumner"]).movement("30 08:00", "union");
    expect(game.waiting("union")).toContain("Sumner");
    expect(game.ask("union", "score").confederate).toBe(6);
    expect(game.ask("referee", "score").confederate).toBe(6);
  });

  test.each([[[]], [["double-blind"]]])("with %j nobody else can tell, until the troops are seen", (more) => {
    const [plain, secret] = [[], ["sumner", "banks-on-the-30th"]].map((variants) =>
      choosing(variants, more).act("union", "endPhase").act("confederate", "endPhase").movement("30 08:00", "union"),
    );
    for (const viewer of ["confederate", "spectator"] as const) {
      expect(secret.knownTo(viewer)).toEqual(plain.knownTo(viewer));
    }
  });

  test("only one's own can be chosen, only with the option, and only before play", () => {
    const choose = (game: Game, ...variants: string[]) => game.refusal("union", "chooseVariants", { variants });
    expect(choose(choosing([]), "hills-corps")).toBe("NO_VARIANTS");
    expect(choose(choosing([]), "banks-on-the-29th", "banks-on-the-30th")).toBe("OPTIONS_CONFLICT");
    expect(choose(new Game(5), "sumner")).toBe("NO_VARIANTS");
    expect(choose(choosing([]).unionCommand("28 17:00"), "sumner")).toBe("WRONG_PHASE 8.1");
  });
});
