/** Sums up a writer's notes, formation by formation. */
import { bearing, centreOf, distance, nearestOf } from "../../geometry/table";
import type { DispatchArrow, DispatchItem, DispatchLoss, DispatchPlace } from "../../kernel";
import { fewNames } from "../few-names";
import { sum } from "../rulings";
import { capitalised, counted, listed, lossInWords } from "../words";
import type { Gazetteer } from "./gazetteer";
import type { FateNote, FireNote, LossNote, MoveNote, NamedPiece, Remark, Span, Stroke } from "./notes";

export type Group<T> = readonly [T, ...T[]];

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const MOST_NAMES = 3;
/** Of a side's fires, only the latest are given as arrows. */
const MOST_FIRE_ARROWS = 40;

const NOTHING = { weight: 0, pieces: [], places: [], arrows: [], losses: [] };

const few = (names: readonly string[]): string => fewNames(names, MOST_NAMES);

const namesOf = (notes: readonly { piece: NamedPiece }[]): string[] => [
  ...new Set(notes.map(({ piece }) => piece.name)),
];

const subjectOf = (notes: Group<{ piece: NamedPiece }>): string =>
  (notes.length > 1 && notes[0].piece.formation.name) || few(namesOf(notes));

const spanOf = (notes: readonly Span[]): Span => ({
  firstCursor: notes.reduce((first, note) => Math.min(first, note.firstCursor), Infinity),
  lastCursor: notes.reduce((last, note) => Math.max(last, note.lastCursor), 0),
});

function formationOf(pieces: readonly Partial<NamedPiece>[]): Pick<DispatchItem, "formation"> {
  const [formation, ...others] = new Set(pieces.map((piece) => piece.formation?.name));
  return formation === undefined || others.length > 0 ? {} : { formation };
}

const about = (notes: Group<Span & { piece: NamedPiece }>): Omit<DispatchItem, "kind" | "text"> => ({
  ...NOTHING,
  ...spanOf(notes),
  ...formationOf(notes.map(({ piece }) => piece)),
  side: notes[0].piece.side,
  pieces: notes.flatMap(({ piece: { side, id } }) => (id === "" ? [] : [{ side, id }])),
});

const distinct = <T>(values: readonly T[]): T[] => [
  ...new Map(values.map((one) => [JSON.stringify(one), one])).values(),
];

export class Wording<L> {
  constructor(private readonly ground: Gazetteer<L>) {}

  /** Such as " near Dunker Church" or " at 21.21", to follow a verb. */
  where(location: L | undefined): string {
    if (location === undefined) return "";
    const name = this.ground.nameOf(location);
    return name === undefined ? ` at ${this.ground.placeOf(location).name}` : ` near ${name}`;
  }

  move(notes: Group<MoveNote<L>>): DispatchItem {
    const [unit, ...units] = notes.filter(({ piece }) => !piece.isMinor);
    const told: Group<MoveNote<L>> = unit ? [unit, ...units] : notes;
    const [starts, ends] = [told.map(({ from }) => from), told.map(({ to }) => to)];
    const [from, to] = [this.middleOf(starts), this.middleOf(ends)];
    const [start, end] = [this.place(from), this.place(to)];
    const lengths = told.map((note) => distance(this.ground.pointOf(note.from), this.ground.pointOf(note.to)));
    const [a, b] = [this.meanOf(starts), this.meanOf(ends)];
    // Units that go different ways have no one direction.
    const isOneWay = 2 * distance(a, b) * told.length > sum(lengths);
    const way = isOneWay ? ` ${COMPASS[Math.round(bearing(a, b) / 45) % 8]}` : "";
    const course = start.name === end.name ? this.where(to) : ` from ${start.name} to ${end.name}`;
    const isRetreat = notes[0].kind === "RETREAT";
    const count =
      told.length > 1 && notes[0].piece.formation.name ? ` (${told.length} ${unit ? "units" : "pieces"})` : "";
    return {
      ...about(notes),
      kind: isRetreat ? "SETBACK" : "MOVE",
      text: capitalised(`${subjectOf(told)}${count} ${isRetreat ? "fell back" : "moved"}${way}${course}.`),
      weight: sum(lengths) * (unit ? 1 : 0.01),
      places: [start, end],
      arrows: this.arrows(told),
    };
  }

  /** A formation's losses. They are ranked, and shared out in the text, by the first of the measures. */
  losses(notes: Group<LossNote<L>>, measures: readonly string[]): DispatchItem[] {
    const lossesOf = (some: readonly LossNote<L>[]): DispatchLoss[] =>
      measures
        .map((measure) => ({ measure, count: sum(some.map(({ counts }) => counts.get(measure) ?? 0)) }))
        .filter(({ count }) => count > 0);
    const losses = lossesOf(notes);
    const [chief] = losses;
    if (!chief) return [];
    const share = ({ counts }: LossNote<L>): number => counts.get(chief.measure) ?? 0;
    const worst = notes.filter((note) => share(note) > 0).sort((a, b) => share(b) - share(a));
    const shares = notes.length > 1 ? ` (${few(worst.map((note) => `${note.piece.name} ${share(note)}`))})` : "";
    const toll = listed(losses.map((loss) => `${lossInWords(loss)}${loss === chief ? shares : ""}`));
    const subject = notes.length > 1 ? (notes[0].piece.formation.name ?? "Troops") : notes[0].piece.name;
    const text = capitalised(`${subject} lost ${toll}${this.where(worst[0]?.at)}.`);
    const weight = 10 * (measures.length - measures.indexOf(chief.measure)) + chief.count / (chief.count + 1);
    return [{ ...about(notes), kind: "LOSSES", text, weight, places: this.places(notes), losses }];
  }

  fate(notes: Group<FateNote<L>>): DispatchItem {
    const [{ kind, verb, at }, names] = [notes[0], namesOf(notes)];
    const text = `${few(names)} ${names.length > 1 ? verb.replace(/^was /, "were ") : verb}${this.where(at)}.`;
    const weight = sum(notes.map(({ piece }) => (piece.isMinor ? 0.01 : 1)));
    return { ...about(notes), kind, text: capitalised(text), weight, places: this.places(notes) };
  }

  fires(notes: Group<FireNote<L>>): DispatchItem {
    const { side } = notes[0];
    const latest = notes.slice(-MOST_FIRE_ARROWS);
    const strokes = latest.flatMap(({ from, to }) =>
      from.map((post) => ({ kind: "FIRE" as const, side, from: post, to })),
    );
    const arrows = this.arrows(strokes.slice(-MOST_FIRE_ARROWS));
    const times = notes.length === 1 ? "once" : counted(notes.length, "time");
    const targets = few([...new Set(arrows.map(({ to }) => to.name))]);
    const text = `Fired ${times}${targets && `, toward ${targets}`}.`;
    return { ...NOTHING, ...spanOf(notes), kind: "FIRE", side, text, weight: notes.length, arrows };
  }

  remark({ at, arrows = [], pieces = [], ...remark }: Remark<L> & Span): DispatchItem {
    const named = pieces.map(({ side, id }) => ({ side, id }));
    const own = formationOf(pieces.filter(({ side }) => side === remark.side));
    return { ...NOTHING, ...own, ...remark, pieces: named, places: this.places([{ at }]), arrows: this.arrows(arrows) };
  }

  private place(location: L): DispatchPlace {
    const place = this.ground.placeOf(location);
    return { ...place, name: this.ground.nameOf(location) ?? place.name };
  }

  private places(notes: readonly { at: L | undefined }[]): DispatchPlace[] {
    return distinct(notes.flatMap(({ at }) => (at === undefined ? [] : [this.place(at)])));
  }

  private arrows(strokes: readonly Stroke<L>[]): DispatchArrow[] {
    return distinct(
      strokes.map(({ kind, side, from, to }) => ({ kind, side, from: this.place(from), to: this.place(to) })),
    );
  }

  private meanOf(locations: readonly L[]): ReturnType<typeof centreOf> {
    return centreOf(locations.map((location) => this.ground.pointOf(location)));
  }

  private middleOf(locations: readonly L[]): L {
    const mean = this.meanOf(locations);
    return nearestOf(locations, (location) => distance(this.ground.pointOf(location), mean)) as L;
  }
}
