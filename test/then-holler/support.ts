/** A game at the rules' own level, with a stacked deck and loaded dice. */
import { join } from "node:path";
import { readCatalogue } from "../../src/scenarios";
import { SHIPPED_SCENARIOS } from "../../src/scenarios/folders";
import { isRefusal, type NewEvent, type Rules, type Side } from "../../src/kernel";
import { thenHoller } from "../../src/rulesets/then-holler";
import { DECK } from "../../src/rulesets/then-holler/deck";
import type { State } from "../../src/rulesets/then-holler/state";

export const catalogue = readCatalogue([thenHoller], join(SHIPPED_SCENARIOS, "then-holler"));
export const entryOf = (name: string) => catalogue.find(({ id }) => id === `then-holler/${name}`)!;

export const at = (x: number, y: number) => ({ x, y });

export interface Chance {
  /** Cards by their codes and other dice by their values, in the order in which they are wanted. */
  script?: (string | number)[];
  options?: string[];
}

/** When the script runs out, the Union is dealt number cards, for as long as there are any. */
const RESERVE = ["S", "C", "H", "D"].flatMap((suit) => [2, 3, 4, 5, 6, 7, 8, 9].map((rank) => `${rank}${suit}`));

export class Game {
  state: State;
  /** The events of the last action. */
  last: readonly NewEvent[] = [];
  readonly log: NewEvent[] = [];
  readonly rules: Rules<State>;
  script: (string | number)[];
  private turned: string[] = [];

  constructor(content: any, { script = [], options = [] }: Chance = {}) {
    this.rules = thenHoller.prepare(content);
    this.script = [...script];
    this.state = this.rules.initial;
    this.accept(this.rules.begin(options, this.dice));
  }

  private readonly dice = (_audience, faces: number): number => {
    const next = this.script.shift();
    if (typeof next === "number") {
      if (faces !== 3 && faces !== 6) throw new Error(`A card was wanted, and the script has ${next}`);
      return next;
    }
    if (this.turned.length === 52) this.turned = [];
    const left = DECK.map(({ code }) => code).filter((code) => !this.turned.includes(code));
    if (faces !== left.length) throw new Error(`A D${faces} was wanted, and the script has ${next}`);
    const card = next ?? RESERVE.find((code) => left.includes(code))!;
    this.turned.push(card);
    return left.indexOf(card) + 1;
  };

  private accept(decision: any): this {
    if (isRefusal(decision)) throw new Error(`Refused: ${decision.message} (${decision.rule})`);
    for (const { type, data } of decision.events) thenHoller.events[type].data.parse(data);
    ({ state: this.state, events: this.last } = decision);
    this.log.push(...this.last);
    return this;
  }

  private decide(kind: string, input: object, side: Side, dice) {
    return this.rules.decide(this.state, side, { kind, input: thenHoller.actions[kind].input.parse(input) }, dice);
  }

  get awaited(): Side {
    return this.rules.awaiting(this.state)[0];
  }

  /** What is to be turned and rolled next. */
  deal(...script: (string | number)[]): this {
    this.script.push(...script);
    return this;
  }

  act(kind: string, input: object = {}, side = this.awaited): this {
    return this.accept(this.decide(kind, input, side, this.dice));
  }

  /** Declines the card in hand, so that these come next. */
  turn(...script: (string | number)[]): this {
    return this.deal(...script).act("endPhase");
  }

  /** As "CODE RULE". No die may be thrown on the way to it. */
  refusal(kind: string, input: object = {}, side = this.awaited): string {
    const refusal: any = this.decide(kind, input, side, () => {
      throw new Error(`${kind} was accepted`);
    });
    return isRefusal(refusal) ? `${refusal.code} ${refusal.rule}` : "accepted";
  }

  tryCorrecting(kind: string, input: object): any {
    const correction = { kind, input: thenHoller.corrections[kind].input.parse(input) };
    return this.rules.refereeing.correct(this.state, correction, this.dice);
  }

  correct(kind: string, input: object): this {
    return this.accept(this.tryCorrecting(kind, input));
  }

  /** Sets regiments' Fatigue Points. */
  tire(fatigues: Record<string, number>): this {
    for (const [unit, fatigue] of Object.entries(fatigues)) this.correct("regiment", { unit, fatigue });
    return this;
  }

  ask(name: string, args: object = {}): any {
    const answer = this.rules.ask(this.state, "spectator", name, thenHoller.questions[name].args.parse(args));
    return isRefusal(answer) ? answer : thenHoller.questions[name].answer.parse(answer);
  }

  /** What a move would cost, or the refusal as "CODE RULE". */
  cost(unit: string, move: object): number | string {
    const preview = this.ask("previewMove", { unit, ...move });
    return preview.move?.fatigueCost ?? `${preview.refusal.code} ${preview.refusal.rule}`;
  }

  /** An attack's Combat Grade, or the refusal as "CODE RULE". */
  grade(unit: string, target: string, supposing: object = {}): number | string {
    const { attack, refusal } = this.ask("previewAttack", { unit, target, ...supposing });
    return attack?.combatGrade ?? `${refusal.code} ${refusal.rule}`;
  }

  get view(): any {
    return this.rules.view(this.state, "spectator");
  }

  unit(id: string): any {
    return [...this.view.units, ...this.view.leaders].find((each) => each.id === id);
  }

  /** The data of the last action's events of one type. */
  events(type: string): any[] {
    return this.last.filter((event) => event.type === `then-holler.${type}`).map(({ data }) => data);
  }

  get types(): string[] {
    return this.last.map(({ type }) => type.replace("then-holler.", ""));
  }

  offers(side = this.awaited): any[] {
    return [...this.rules.legalActions(this.state, side)];
  }
}

export const shipped = (name: string, chance?: Chance) => new Game(entryOf(name).content, chance);

/**
 * Ids that begin with U are the Union's. By default a regiment has 3 stands in line, is led from the middle, has a
 * Fatigue Grade of 3, and faces north if it is Union and south if not. One with a `modifier` is a leader.
 */
export interface Figure {
  at?: [number, number];
  facing?: number;
  stands?: number;
  frontage?: number;
  lead?: number;
  fatigueGrade?: number;
  elite?: boolean;
  modifier?: number;
  command?: string;
}

export interface Field extends Chance {
  terrain?: object[];
  scenario?: object;
  union?: object;
  confederate?: object;
}

/** A rectangle of terrain, by its west, south, east and north edges. */
export const patch = (kind: string, w: number, s: number, e: number, n: number) => ({
  name: `${kind} at ${w} ${s}`,
  kind,
  polygon: [
    [w, s],
    [e, s],
    [e, n],
    [w, n],
  ],
});

export const band = (kind: string, width: number, ...line: number[][]) => ({
  name: `${kind} ${line}`,
  kind,
  width,
  line,
});

/** A table 40 inches square. Unless the script says otherwise, the Union has the first card. */
export function field(figures: Record<string, Figure>, { terrain = [], scenario, ...rest }: Field = {}): Game {
  const army = (side: Side) => {
    const own = Object.entries(figures).filter(([id]) => id.startsWith("U") === (side === "union"));
    const commandOf = ({ command = side }: Figure) => command;
    const commands = [...new Set(own.map(([, figure]) => commandOf(figure)))].map((command) => {
      const members = own.filter(([, figure]) => commandOf(figure) === command);
      const [leader] = members.filter(([, { modifier }]) => modifier !== undefined);
      return {
        ...{ id: command, name: command },
        ...(leader && { leader: { id: leader[0], name: leader[0], modifier: leader[1].modifier } }),
        regiments: members
          .filter((member) => member !== leader)
          .map(([id, { stands = 3, fatigueGrade = 3, elite }]) => ({ id, name: id, stands, fatigueGrade, elite })),
      };
    });
    const setUp = own.flatMap(([id, { at, facing = side === "union" ? 0 : 180, frontage, lead }]) =>
      at ? [{ id, at, facing, frontage, lead }] : [],
    );
    return { commands, start: { setUp, ...rest[side] } };
  };
  const [union, confederate] = [army("union"), army("confederate")];
  const files = {
    scenario: {
      ...{ id: "test/field", ruleSet: "then-holler", title: "Field", description: "", uses: { forces: "", map: "" } },
      ...{ basis: "house", passes: 2, union: union.start, confederate: confederate.start, ...scenario },
    },
    forces: { credit: "", basis: "house", union: union.commands, confederate: confederate.commands },
    map: {
      ...{ name: "Field", credit: "", basis: "house", width: 40, depth: 40, features: terrain },
      landmarks: [
        { name: "South", at: [20, 0.5] },
        { name: "Corner", at: [0.5, 1] },
      ],
    },
  };
  const content = Object.entries(files).map(([kind, file]) => [kind, thenHoller.files[kind].parse(file)]);
  return new Game(Object.fromEntries(content), rest);
}

/** Out of everyone's way, and big enough that its side does not break. */
export const FAR: Figure = { at: [35, 38], stands: 20, frontage: 5 };
export const REAR: Figure = { at: [35, 5], stands: 20, frontage: 5 };
