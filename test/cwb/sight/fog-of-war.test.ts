import { mayKnow } from "../../../src/kernel";
import { field, type Counter } from "../support/field";
import { expectTwins } from "./twins";

const enemyStacks = (game, viewer = "union") => game.view(viewer).stacks.filter(({ side }) => side === "confederate");

describe("9.0: of an enemy stack", () => {
  const confederate: Counter[] = [
    { id: "T", at: "10.20", facing: "NW", formation: "column", state: "shaken", lowAmmo: true },
    { id: "U", at: "10.20", facing: "NW", formation: "column", state: "shaken" },
    { id: "G", at: "10.20", facing: "NW", formation: "limbered", state: "shaken", gunPoints: 4 },
    { id: "C-I", at: "10.20" },
    { id: "I HQ", at: "10.20" },
    { id: "W", at: "10.20", kind: "wagon", load: 3 },
  ];

  test.each(["union", "spectator"])(
    "%s sees the top counter, its markers, the arms present and the staff",
    (viewer) => {
      expect(enemyStacks(field({ confederate }), viewer)).toEqual([
        {
          ...{ side: "confederate", hex: "10.20", top: "T", topKind: "infantry" },
          ...{ formation: "column", facing: "NW", morale: "shaken", lowAmmo: true },
          ...{ troops: true, artillery: true, zoc: false },
          ...{ leaders: ["C-I"], headquarters: ["I HQ"], wagons: ["W"] },
        },
      ]);
    },
  );

  test("only its owner and the referee see the loss chart, orders and counters", () => {
    const game = field({ confederate });
    const viewers = ["union", "confederate", "spectator", "referee"] as const;
    expect(viewers.map((viewer) => game.view(viewer).armies.map(({ side }) => side))).toEqual([
      ["union"],
      ["confederate"],
      [],
      ["union", "confederate"],
    ]);
  });

  test("nobody else may ask its side's questions, or tell its ids from made-up ones", () => {
    const game = field({ confederate });
    expect(game.ask("union", "targets", { side: "confederate" }).code).toBe("NOT_YOUR_SECRET");
    expect(game.ask("spectator", "targets").code).toBe("NOT_YOUR_SECRET");
    const tries = ["U", "X"].map((id) => game.refusal("union", "move", { pieces: [id], to: "10.19" }));
    expect(tries).toEqual(["UNKNOWN_PIECE", "UNKNOWN_PIECE"]);
  });
});

test("9.0 [H]: a march is seen by its path, and its cost is not", () => {
  const game = field({ phasing: "confederate", confederate: [{ id: "T", at: "10.20" }] });
  game.act("confederate", "move", { pieces: ["T"], path: ["10.19", "10.18"] });
  expect(game.last.filter(({ audience }) => mayKnow("union", audience))).toMatchObject([
    {
      summary: "Seen: T (T) at 10.18, in line facing W.",
      data: { stacks: [{ hex: "10.18" }], vacated: ["10.20"], path: ["10.19", "10.18"] },
    },
  ]);
});

test("9.0 [H]: a fire's column, dice and result, and the casualty totals are public; the workings are not", () => {
  const game = field({
    phase: "offensiveFire",
    union: [{ id: "M", at: "10.05" }],
    confederate: [{ id: "T", at: "10.06" }],
  });
  game.roll(3, 4, 3, 5, 1).act("union", "fire", { firers: ["M"], target: "10.06" });
  const audienceOf = (table: string) =>
    game.last.find(({ rulings }) => rulings.some((one) => one.table === table))?.audience;
  expect(["fire", "stragglers", "morale"].map(audienceOf)).toEqual(["public", "confederate", "confederate"]);
  expect(game.last.find(({ type }) => type === "cwb.firePointsCounted")?.audience).toBe("union");
  expect(game.view("spectator").casualties).toEqual({ union: 0, confederate: 1 });
  expect(enemyStacks(game, "spectator")).toMatchObject([{ morale: "shaken" }]);
});

describe("9.0: the Union and a spectator cannot tell apart two games that differ in", () => {
  const top: Counter = { id: "T", at: "10.09", strength: 14 };
  const guns = (more: Partial<Counter>): Counter => ({
    id: "G",
    at: "10.09",
    gunPoints: 5,
    formation: "unlimbered",
    ...more,
  });
  const wagon = (load: number): Counter => ({ id: "W", at: "10.20", kind: "wagon", load });

  test.each<[string, Counter[], Counter[]]>([
    ["strength and fire level", [top], [{ ...top, strength: 28 }]],
    ["morale rating", [{ ...top, rating: "A" }], [{ ...top, rating: "B" }]],
    ["casualties, stragglers and being wrecked", [top], [{ ...top, casualties: 2, stragglers: 2, wreckedAt: 4 }]],
    ["a brigade beneath the top", [top], [top, { id: "U", at: "10.09" }]],
    ["its formation and ammunition", [top], [top, { id: "U", at: "10.09", formation: "column", lowAmmo: true }]],
    ["the guns beneath the top", [top, guns({})], [top, guns({ id: "H", gunPoints: 2, formation: "limbered" })]],
    ["a wagon's load", [top, wagon(5)], [top, wagon(1)]],
  ])("%s", (_name, ...armies) => {
    const union: Counter[] = [
      { id: "M", at: "10.05", strength: 5 },
      { id: "B", at: "12.05", gunPoints: 5, formation: "unlimbered" },
    ];
    expectTwins(
      armies.map((confederate) => field({ union, confederate })),
      ["10.08", "10.09", "10.10"],
      [
        (game) => game.attempt("union", "move", { pieces: ["M"], to: "10.09" }),
        (game) => game.attempt("union", "move", { pieces: ["M"], path: ["10.06", "10.07", "10.08", "9.08"] }),
        (game) => game.act("union", "move", { pieces: ["M"], to: "10.08" }),
        (game) => game.endPhase(),
        // Only an A of a stack's troops fires, however many there are.
        (game) => game.roll(1, 1, 2, 2).act("confederate", "fire", { firers: ["T"], target: "10.08" }),
        (game) => game.endPhase(),
        (game) => game.roll(1, 1).act("union", "fire", { firers: ["M"], target: "10.09" }),
        (game) => game.skipTo("confederate", "movement"),
        (game) => game.act("confederate", "face", { hex: "10.09", facing: "NW" }),
        (game) => game.skipTo("union", "movement"),
      ],
    );
  });

  test("what is done beneath the top counter", () => {
    const confederate = [top, { id: "U", at: "10.09", formation: "column" as const }, guns({})];
    const twins = [0, 1].map((spent) =>
      field({ phasing: "confederate", union: [{ id: "M", at: "10.02" }], confederate }).alter("confederate", "T", {
        spent,
      }),
    );
    const inOne = (action) => (game, twin) => (twin === 1 ? action(game) : game);
    expectTwins(
      twins,
      ["10.09"],
      [
        inOne((game) => game.roll(6).act("confederate", "forceMarch", { piece: "U" })),
        inOne((game) => game.act("confederate", "detachGuns", { piece: "G", gunPoints: 2 })),
        inOne((game) => game.act("confederate", "changeFormation", { piece: "G", formation: "limbered" })),
        inOne((game) => game.act("confederate", "restack", { pieces: ["T", "G"] })),
        (game) => game.skipTo("union", "movement"),
      ],
    );
  });
});
