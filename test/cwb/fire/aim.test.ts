import { A, AT_T, preview, range, shoot, T } from "./support";

const guns = (at: string, gunPoints = 5, id = "G") => ({ id, at, gunPoints });
const aim = (...firers: string[]) => ({ firers, target: "10.12" });

test("6.5: the fire level follows the strength left, at each edge", () => {
  const level = (kind, strength) =>
    range([{ ...A, kind, strength: strength + 2, casualties: 1, stragglers: 1 }]).view("union").armies[0].pieces[0]
      .fireLevel;
  expect([1, 3, 4, 6, 7, 11, 12, 16, 17, 21, 22, 26, 27, 31].map((n) => level("infantry", n)).join(" ")).toBe(
    "C C B B A A AB AB AA AA AAB AAB AAA AAA",
  );
  expect([1, 10, 11, 15, 16, 22].map((n) => level("cavalry", n)).join(" ")).toBe("C C B B A A");
});

test.each([
  { formation: "column" },
  { kind: "cavalry", formation: "mounted" },
  { gunPoints: 5, formation: "limbered" },
  { state: "routed" },
])("11: %j does not fire", (how: any) => {
  expect(range([{ ...A, ...how }]).refusal("union", "fire", AT_T)).toBe("CANNOT_FIRE 11");
});

test("12.3: an A and 5 gun points fire from a hex, counted from the top", () => {
  const game = range([
    { ...A, strength: 5 },
    { ...A, id: "B" },
    { ...A, id: "C" },
    guns("10.11", 3),
    guns("10.11", 4, "H"),
    guns("10.11", 2, "J"),
  ]);
  expect(preview(game, ["A", "B", "G", "H"]).firers.map(({ points }) => points)).toEqual([2, 2, 3, 2]);
  expect(preview(game, ["B"]).firePoints).toBe(2);
  expect(["C", "J"].map((id) => game.refusal("union", "fire", aim(id)))).toEqual(["MASKED 12.3", "MASKED 12.3"]);
});

test("12.3: the top unit takes the fire and supplies the modifiers", () => {
  const game = shoot(range([A], [T, { ...T, id: "U", formation: "column" }]), 3, 4, 1, 3, 3);
  expect(game.rulings("fire")[0].modifiers).toEqual([]);
  expect(["T", "U"].map((id) => game.losses(id).casualties)).toEqual([1, 0]);
});

test("20.3: a unit fires once a phase, and again in the next", () => {
  const game = shoot(range([A], [T, { id: "U", at: "9.12" }]), 1, 1, 3, 3);
  expect(game.refusal("union", "fire", { firers: ["A"], target: "9.12" })).toBe("ALREADY_FIRED 20.3");
  expect(game.ask("union", "targets")).toEqual([]);
  expect(game.skipTo("confederate", "defensiveFire").ask("union", "targets")).toHaveLength(2);
});

test("20.3: small arms reach 2 hexes, or 1 when low on ammunition, and guns 10", () => {
  const reaches = (one) => preview(range([{ ...A, ...one }])).code ?? "yes";
  const cases = [
    { at: "10.10" },
    { at: "10.09" },
    { lowAmmo: true },
    { at: "10.10", lowAmmo: true },
    guns("10.02", 5, "A"),
    guns("10.01", 5, "A"),
  ];
  expect(cases.map(reaches)).toEqual(["yes", "OUT_OF_RANGE", "yes", "OUT_OF_RANGE", "yes", "OUT_OF_RANGE"]);
});

test("20.3: anyone may fire at guns on top, and only artillery at guns beneath troops", () => {
  const battery = guns("10.12", 4, "X");
  expect(shoot(range([A], [battery, T]), 3, 4, 1, 3, 3).piece("X")!.gunPoints).toBe(3);
  const game = range([A, guns("9.12")], [T, battery]);
  expect(game.refusal("union", "fire", { ...aim("A", "G"), atGuns: true })).toBe("GUNS_SHELTERED 20.3");
  expect(game.ask("union", "targets")).toEqual([
    { hex: "10.12", atGuns: false, firers: ["A", "G"] },
    { hex: "10.12", atGuns: true, firers: ["G"] },
  ]);
});

test("20.3: a hex is fired on once at its troops and once at its guns", () => {
  const game = range([A, guns("10.11"), guns("9.12", 5, "H")], [T, guns("10.12", 4, "X")]);
  shoot(game, 1, 1, 3, 3);
  expect(game.refusal("union", "fire", aim("G"))).toBe("ALREADY_FIRED_ON 20.3");
  game.roll(3, 4, 1, 3, 3).act("union", "fire", { ...aim("G"), atGuns: true });
  expect([game.piece("X")!.gunPoints, game.losses("T").casualties]).toEqual([3, 0]);
  expect(game.refusal("union", "fire", { ...aim("H"), atGuns: true })).toBe("ALREADY_FIRED_ON 20.3");
});

test("20.3: an empty hex, an HQ and guns that are not there are no targets", () => {
  const game = range([guns("10.11")], [T, { id: "I HQ", at: "9.12" }]);
  const tries = [{ target: "11.12" }, { target: "9.12" }, { target: "10.12", atGuns: true }];
  expect(tries.map((each) => game.refusal("union", "fire", { firers: ["G"], ...each }))).toEqual([
    "NO_TARGET 20.3",
    "NO_TARGET 10.0c",
    "NO_TARGET 20.3",
  ]);
});

test("29: at night one sees one hex", () => {
  expect(range([{ ...A, at: "10.10" }], [T], { time: "21:00" }).refusal("union", "fire", AT_T)).toMatch(
    /^NO_LINE_OF_SIGHT 29/,
  );
});
