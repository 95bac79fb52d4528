/** A condition as a clause. It is made from the files alone, so anyone may be shown it. */
import { counted, enemyOf, listed, sideName, spoken, type Side } from "../../../../kit";
import { commandName } from "../../command/chain";
import type { Battle } from "../../scenario/battle";
import { lacksDate } from "../../scenario/spelling";
import { EMPTY_TABLE } from "../../state";
import type { Condition, Formations, Holding } from "../declared/condition";
import { groundInWords, hexesOf } from "../ground";
import { testsIn, type Test } from "./judge";

interface Speech {
  readonly battle: Battle;
  readonly side: Side | undefined;
  /** " not" if the clause is to be denied, and otherwise nothing. */
  readonly not: string;
}
type Speaker<T> = (value: T, speech: Speech, condition: Condition) => string;
type Limits = { atLeast?: number | undefined; atMost?: number | undefined };

const timeInWords = (time: string): string =>
  lacksDate(time) ? spoken(`1862-01-01 ${time}`).replace(/,.*/, "") : spoken(time);

const army = (side: Side | undefined): string => (side ? `the ${sideName(side)} army` : "the army");

export const called = (battle: Battle, side: Side | undefined, id: string): string =>
  side ? commandName({ battle, state: EMPTY_TABLE }, side, { id }) : id;

function range({ atLeast, atMost }: Limits): string | undefined {
  if (atLeast === undefined) return atMost === undefined ? undefined : atMost === 0 ? "none" : `at most ${atMost}`;
  if (atMost === undefined) return `at least ${atLeast}`;
  return atLeast === atMost ? `exactly ${atLeast}` : `from ${atLeast} to ${atMost}`;
}

const ahead = (moreBy: number): string =>
  moreBy > 0 ? `at least ${moreBy} more than` : moreBy < 0 ? `at most ${-moreBy} fewer than` : "no fewer than";

const denied = (clause: string, { not }: Speech): string => (not ? `it is not so that ${clause}` : clause);

function share(ground: Holding, { battle: { map } }: Speech): string {
  const name = groundInWords(map, ground);
  if (ground.hexes === "any" && !ground.atLeast && name.startsWith("the ground ")) return name.replace("the", "any");
  if (ground.atLeast) return `${counted(ground.atLeast, "hex", "hexes")} or more of ${name}`;
  return hexesOf(map, ground).size === 1 ? name : `${ground.hexes === "any" ? "any" : "every"} hex of ${name}`;
}

export function formationsInWords(battle: Battle, side: Side | undefined, { commands, count }: Formations): string {
  const named = commands && listed(commands.map((id) => called(battle, side, id)));
  return named && !count ? named : `the ${count ?? "brigades"} of ${named ?? army(side)}`;
}

const losses: Speaker<NonNullable<Condition["losses"]>> = ({ moreBy, ratio, ...limits }, speech) => {
  const enemy = `${army(speech.side && enemyOf(speech.side))}'s`;
  const terms = [
    range(limits) ?? [],
    moreBy === undefined ? [] : `${ahead(moreBy)} ${enemy}`,
    ratio ? `at least ${ratio[0]} for every ${ratio[1]} of ${enemy}` : [],
  ];
  return `${army(speech.side)}'s losses are${speech.not} ${listed(terms.flat())}`;
};

const wrecked: Speaker<NonNullable<Condition["wrecked"]>> = (which, speech) => {
  const { battle, side, not } = speech;
  const { commands, count, moreBy } = which;
  const [who, state] = [
    formationsInWords(battle, side, which),
    which.byCasualties ? "wrecked by casualties" : "wrecked",
  ];
  if (moreBy !== undefined) {
    const also = range(which) ? `, and ${range(which)}` : "";
    return `of ${who}, those ${state} are${not} ${ahead(moreBy)} the enemy's${also}`;
  }
  if (range(which) || count || !commands)
    return denied(
      `${range(which) ?? "at least 1"} of ${who} ${(which.atMost ?? which.atLeast ?? 1) === 1 ? "is" : "are"} ${state}`,
      speech,
    );
  return commands.length === 1
    ? `${who} is${not} ${state}`
    : `${who} are${not} ${commands.length === 2 ? "both" : "all"} ${state}`;
};

const has =
  (done: string): Speaker<string> =>
  (id, { battle, side, not }) =>
    `${called(battle, side, id)} has${not} ${done}`;

const flipped = (speech: Speech, flip = true): Speech => (flip ? { ...speech, not: speech.not ? "" : " not" } : speech);

/** A clause that is made of several is bracketed inside another. */
function part(condition: Condition, speech: Speech): string {
  const isCompound = ({ all, any, not, ...rest }: Condition): boolean =>
    testsIn({ all, any, not, ...rest }).length > 1 || (all ?? any ?? []).length > 1 || (!!not && isCompound(not));
  return isCompound(condition) ? `(${say(condition, speech)})` : say(condition, speech);
}

const joined = (clauses: readonly string[], all: boolean, { not }: Speech): string =>
  clauses.join(all === !not ? " and " : " or ");

const SPEAKERS: { readonly [T in Test]: Speaker<NonNullable<Condition[T]>> } = {
  from: (time, { not }) => (not ? `it is before ${timeInWords(time)}` : `it is ${timeInWords(time)} or later`),
  before: (time, speech, condition) => SPEAKERS.from(time, flipped(speech), condition),
  turn: (turn, { not }) => `it is${not} turn ${turn}`,
  onTheHour: (wanted, speech) => `the turn is${flipped(speech, !wanted).not} on the hour`,
  option(id, { battle, not }) {
    const title = battle.booklet.options.find((option) => option.id === id)?.title ?? id;
    return `the option "${title}" is${not} played`;
  },
  offered: (id, { not }) => `the scenario does${not} offer "${id}"`,
  event: (name, { not }, { by }) => `"${name}" has${not} happened${by ? ` by ${timeInWords(by)}` : ""}`,
  noted: ({ key, is }, { not }) => `"${key}" is${not} ${is ?? "noted"}`,
  held: (ground, speech) => `${army(speech.side)} ${speech.not ? "does not hold" : "holds"} ${share(ground, speech)}`,
  lastHeld: (ground, speech) => `${army(speech.side)} was${speech.not} last in ${share(ground, speech)}`,
  losses,
  wrecked,
  arrived: has("arrived"),
  left: has("left the map"),
  attacked: has("been attacked"),
  fallen: has("fallen"),
  panicked: (wanted, speech) => `${army(speech.side)} has${flipped(speech, !wanted).not} panicked`,
  not: (condition, speech, outer) => (testsIn(outer).length > 1 ? part : say)(condition, flipped(speech)),
  all: (conditions, speech) =>
    joined(
      conditions.map((each) => part(each, speech)),
      true,
      speech,
    ),
  any: (conditions, speech) =>
    joined(
      conditions.map((each) => part(each, speech)),
      false,
      speech,
    ),
  some({ of, ...limits }, speech) {
    const clauses = of.map((each) => say(each, { ...speech, not: "" }));
    return denied(`of these, ${range(limits) ?? "at least 1"} must hold (${clauses.join("; ")})`, speech);
  },
  roll: (roll, { not }) =>
    `a roll of ${counted(roll.dice, "die", "dice")}${roll.asDigits ? ", read as tens and units," : ""} is${not} ${range(roll)}`,
};

/** An event that happened by one time and not by an earlier one. */
function windowOf(condition: Condition): string | undefined {
  const { event, by, not } = condition;
  if (!event || !by || !not?.by || not.event !== event) return undefined;
  if (testsIn(condition).length > 2 || testsIn(not).length > 1) return undefined;
  const [after, until] = [timeInWords(not.by), timeInWords(by)];
  const isSameDay = after.replace(/^[^,]*/, "") === until.replace(/^[^,]*/, "");
  return `"${event}" happens after ${isSameDay ? after.replace(/,.*/, "") : after} and by ${until}`;
}

function say(condition: Condition, outer: Speech): string {
  const speech = { ...outer, side: condition.side ?? outer.side };
  const tests = testsIn(condition);
  const window = windowOf(condition);
  if (window) return denied(window, speech);
  const clauses = tests.map((test) => {
    const clause = (SPEAKERS[test] as Speaker<unknown>)(condition[test], speech, condition);
    return tests.length > 1 && (test === "any" || test === "all") ? `(${clause})` : clause;
  });
  return joined(clauses, true, speech);
}

export const inWords = (battle: Battle, condition: Condition, side: Side | undefined): string =>
  say(condition, { battle, side, not: "" });
