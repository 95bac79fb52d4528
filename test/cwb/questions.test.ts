import { Game } from "./august-fury/support";

describe("what a client needs in order to draw", () => {
  test("a map carries its credit, and each road its class", () => {
    const { credit, features } = new Game(1).ask("spectator", "map");
    expect(credit).toContain("© OpenStreetMap contributors");
    expect(features.find(({ id }) => id === "warrenton-turnpike").road).toBe("primary");
    expect(features.filter(({ kind, road }) => kind === "water" && road)).toEqual([]);
  });

  test("a counter's short name is its brigade's commander, or else its id", () => {
    const names = new Map(new Game(1).ask("spectator", "forces").map(({ id, shortName }) => [id, shortName]));
    expect(["4/1/3v", "Hatch", "3vb-1"].map((id) => names.get(id))).toEqual(["Gibbon", "Hatch", "3vb-1"]);
  });
});

describe("16.6: reinforcements", () => {
  const kearny = () => new Game(2).movement("29 09:30", "union");
  const reach = (game: Game, more: object = {}) => game.ask("union", "reach", { pieces: ["1/1/3p"], ...more });

  test("reach their entry hex, and whatever else `enter` accepts", () => {
    const hexes = reach(kearny());
    expect(hexes[0]).toMatchObject({ hex: "B15.34", cost: 0, path: [] });
    const { hex } = hexes.at(-1);
    expect(
      kearny()
        .act("union", "enter", { pieces: ["1/1/3p"], to: hex })
        .piece("1/1/3p").hex,
    ).toBe(hex);
  });

  test("reach less far in line, which has no road rate", () => {
    expect(reach(kearny(), { formation: "line" }).length).toBeLessThan(reach(kearny()).length);
  });

  test("reach nothing by a hex that is not their entry", () => {
    expect(reach(kearny(), { enterAt: "B17.34" })).toMatchObject({ code: "NO_ENTRY" });
  });

  test("are offered the formations in which they may enter", () => {
    const game = kearny();
    const offers = game.rules.legalActions(game.state, "union").filter(({ example }) => example.kind === "enter");
    const options = (id: string) => offers.find(({ choices }) => choices.pieces[0] === id).choices.options;
    expect([options("1/1/3p"), options("Kearny")]).toEqual([["line", "column"], []]);
  });
});

test("11: an offer to change formation names the formation", () => {
  const game = new Game(1).movement("28 17:00", "union");
  const [offer] = game.ask("union", "offers", { piece: "4/1/3v", kind: "changeFormation" });
  expect(offer.choices.options).toEqual(["line"]);
});
