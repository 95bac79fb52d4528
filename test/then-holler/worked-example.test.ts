/** The designer's example of play at Matthews Hill. The coordinates are ours; the cards, dice and grades are his. */
import { at, shipped } from "./support";

const UNITS = ["1 RI", "2 RI", "14 US", "A/4 SC", "B/4 SC", "D/1 LA", "B/1 LA", "7 GA"];
const OFF = null;

interface Card {
  card: string;
  dice?: number[];
  move?: object;
  fire?: object;
  /** Its length and its cost in FP. */
  moved?: [number, number];
  /** The range, the Combat Grade and each modifier. */
  fired?: [number, number, Record<string, number>];
  fatigue: (number | null)[];
}

const UPHILL = { Frontage: 6, "long range": -1, "target is higher": -1 };
const downhill = (Frontage: number) => ({ Frontage, "long range": -1, "target is lower": 1 });

// prettier-ignore
const CARDS: Card[] = [
  { card: "3C", move: { unit: "Burnside", to: at(14, 29.5) }, fatigue: [OFF, OFF, OFF, 0, 0, 0, 0, OFF] },
  { card: "2C", move: { unit: "1 RI", to: at(14.6, 28.5), facing: 180, frontage: 6, lead: 6 }, moved: [7.03, 0],
    fire: { unit: "1 RI", target: "B/4 SC" }, fired: [6.65, 4, UPHILL], fatigue: [1, OFF, OFF, 0, 4, 0, 0, OFF] },
  { card: "3S", move: { unit: "2 RI", to: at(13.4, 28.5), facing: 180, frontage: 6, lead: 1 }, moved: [7.03, 0],
    fire: { unit: "2 RI", target: "D/1 LA" }, fired: [6.51, 4, UPHILL], fatigue: [1, 1, OFF, 0, 4, 4, 0, OFF] },
  { card: "9D", fire: { unit: "A/4 SC", target: "2 RI" }, fired: [8.58, 2, downhill(2)],
    fatigue: [1, 3, OFF, 1, 4, 4, 0, OFF] },
  { card: "10S", move: { unit: "14 US", to: at(17.5, 31), facing: 180, frontage: 1, lead: 1 }, moved: [5.7, 1],
    fatigue: [1, 3, 1, 1, 4, 4, 0, OFF] },
  { card: "6D", fire: { unit: "D/1 LA", target: "2 RI" }, fired: [6.5, 2, downhill(2)],
    fatigue: [1, 5, 1, 1, 4, 5, 0, OFF] },
  { card: "5S", fire: { unit: "1 RI", target: "B/4 SC" }, fired: [6.65, 4, UPHILL],
    fatigue: [2, 5, 1, 1, 8, 5, 0, OFF] },
  { card: "2H", move: { unit: "B/1 LA", to: at(14, 21.5), facing: 0, frontage: 1, lead: 1 }, moved: [4.47, 0],
    fire: { unit: "B/1 LA", target: "2 RI" }, fired: [6.5, 1, downhill(1)], fatigue: [2, 6, 1, 1, 8, 5, 1, OFF] },
  { card: "KS", fatigue: [2, 6, 1, 1, 8, 5, 1, OFF] },
  { card: "7S", move: { unit: "14 US", to: at(19.5, 25.5), facing: 180, frontage: 3, lead: 2 }, moved: [5.85, 3],
    fire: { unit: "14 US", target: "A/4 SC" }, fired: [3.5, 3, { Frontage: 3, "target is higher": -1, Elite: 1 }],
    fatigue: [2, 6, 5, 4, 8, 5, 1, OFF] },
  { card: "JD", dice: [2, 3], fatigue: [0, 3, 5, 1, 5, 2, 0, OFF] },
  { card: "AS", fatigue: [0, 0, 1, 0, 2, 0, 0, OFF] },
  { card: "10H", move: { unit: "7 GA", to: at(19, 5.5), facing: 0, frontage: 1, lead: 1 }, moved: [5, 0],
    fatigue: [0, 0, 1, 0, 2, 0, 0, 0] },
];

/** Each card's events, and the view as they leave it. */
function play() {
  const game = shipped("matthews-hill", { script: CARDS.flatMap(({ card, dice = [] }) => [card, ...dice]) });
  for (const { card, move, fire } of CARDS) {
    if (move) game.act("move", move);
    if (fire) game.act("fire", fire);
    else if (game.view.card.code === card && move) game.act("endPhase");
  }
  const cards: { events: any[]; view: any }[] = [];
  let state = game.rules.initial;
  for (const event of game.log) {
    if (event.type === "then-holler.cardTurned") cards.push({ events: [], view: undefined });
    state = game.rules.evolve(state, event);
    const last = cards.at(-1);
    last?.events.push(event);
    if (last) last.view = game.rules.view(state, "spectator");
  }
  return cards;
}

const played = play();
const factsOn = (number: number, type: string) =>
  played[number - 1].events.filter((event) => event.type === `then-holler.${type}`);
const unitAfter = (number: number, id: string) =>
  [...played[number - 1].view.units, ...played[number - 1].view.leaders].find((each) => each.id === id);
const hundredths = (value: number) => Math.round(value * 100) / 100;

test.each(CARDS.map((each, index) => ({ ...each, number: index + 1 })))(
  "card $number, $card",
  ({ number, card, moved, fired, fatigue }) => {
    expect(played[number - 1].view.card.code).toBe(card);
    expect(factsOn(number, "moved").map(({ data }) => [hundredths(data.inches), data.fatigueCost])).toEqual(
      moved ? [moved] : [],
    );
    const volleys = factsOn(number, "fired").map(({ data, rulings }) => [
      hundredths(data.inches),
      data.combatGrade,
      Object.fromEntries(rulings[0].modifiers.map(({ reason, value }) => [reason, value])),
    ]);
    expect(volleys).toEqual(fired ? [fired] : []);
    const units = UNITS.map((id) => unitAfter(number, id));
    expect(units.map((unit) => (unit.pose ? unit.fatigue : OFF))).toEqual(fatigue);
    expect(units.map(({ stands }) => stands)).toEqual(number < 9 ? [6, 6, 4, 2, 2, 2, 2, 5] : [6, 5, 4, 2, 1, 2, 2, 5]);
  },
);

test("on card 1 Burnside rides 6 inches down the road", () => {
  expect(factsOn(1, "leaderMoved")[0].data).toMatchObject({ inches: 6, position: at(14, 29.5) });
});

test("on card 11 both leaders have a Command Quality of 3 and a range of 6, and neither is at risk", () => {
  expect(factsOn(11, "commandRolled").map(({ data }) => data)).toEqual([
    { side: "union", leader: "Burnside", commandQuality: 3, commandRange: 6 },
    { side: "confederate", leader: "Evans", commandQuality: 3, commandRange: 6 },
  ]);
  expect(factsOn(11, "leaderRisked")).toEqual([]);
});

test("on card 13 Bartow is activated, and Bee stays in reserve", () => {
  const statuses = ["7 GA", "8 GA", "Bartow", "Bee", "4 AL"].map((id) => unitAfter(13, id).status);
  expect(statuses).toEqual(["onTable", "ready", "ready", "reserve", "reserve"]);
});

test("the formations are the designer's 6-X and 3-1", () => {
  expect([unitAfter(2, "1 RI").formation, unitAfter(10, "14 US").formation]).toEqual(["6-X", "3-1"]);
});
