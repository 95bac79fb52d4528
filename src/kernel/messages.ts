/** How a rule set declares its events, actions and questions, each once. */
import { z } from "zod";
import type { Audience, Viewer } from "./audience";
import type { Ruling } from "./ruling";

type Fields<F extends z.ZodRawShape> = z.ZodObject<F, z.core.$strict>;

/** The declaration of one type of event. */
export interface EventType<D extends z.ZodObject = z.ZodObject> {
  readonly description: string;
  readonly data: D;
  /** `upcasts[n]` turns the data of version n + 1 into that of version n + 2. */
  readonly upcasts: readonly ((data: unknown) => unknown)[];
  /** It keeps the record straight, and the story of the battle reads as well without it. */
  readonly bookkeeping?: boolean;
  /** For bookkeeping: whether this viewer has no other word of what happened, so that his story needs it. */
  isNewsTo?(viewer: Viewer, data: z.infer<D>, options: readonly string[]): boolean;
}

/** Keyed by the stored type, `OWNER.pastTense`, such as `cwb.fired`. */
export type EventTable = Readonly<Record<string, EventType>>;

/** Declares an event: an outcome, with all that `evolve` needs to apply it. */
export const event = <F extends z.ZodRawShape>(
  description: string,
  fields: F,
  upcasts: EventType["upcasts"] = [],
): EventType<Fields<F>> => ({ description, data: z.strictObject(fields), upcasts });

/** Declares an event that the story of the battle can leave out. */
export const bookkeeping: typeof event = (...declaration) => ({ ...event(...declaration), bookkeeping: true });

/** Declares bookkeeping that is news to some viewers, as the look of a move is to the enemy. `options` are the game's. */
export const bookkeepingUnless = <F extends z.ZodRawShape>(
  isNewsTo: (viewer: Viewer, data: z.infer<Fields<F>>, options: readonly string[]) => boolean,
  declared: EventType<Fields<F>>,
): EventType<Fields<F>> => ({ ...declared, bookkeeping: true, isNewsTo });

export const currentVersion = (type: EventType): number => type.upcasts.length + 1;

/** Any of the declared events. */
export type EventOf<T extends EventTable> = {
  [K in keyof T & string]: { readonly type: K; readonly audience: Audience; readonly data: z.infer<T[K]["data"]> };
}[keyof T & string];

/** One die as it fell. */
export interface Roll {
  readonly faces: number;
  readonly value: number;
}

/** An event as a rule set decides it, before it is given an id, a time and a place in the chain. */
export interface NewEvent {
  readonly type: string;
  readonly audience: Audience;
  readonly data: unknown;
  readonly summary: string;
  readonly rulings: readonly Ruling[];
  /** Every die thrown for it, from the counter of its audience. */
  readonly rolls: readonly Roll[];
}

/** A PLAY action is a move in the game. A META one, such as setting standing orders, is not. */
export type ActionCategory = "PLAY" | "META";

/** The declaration of one kind of action. */
export interface ActionType<I extends z.ZodObject = z.ZodObject> {
  readonly description: string;
  readonly category: ActionCategory;
  /** With no fields, the action is sent as `{ kind: true }`. */
  readonly input: I;
}

/** Keyed by kind, such as `move`. */
export type ActionTable = Readonly<Record<string, ActionType>>;

/** Declares an action or a correction, with the fields of its input. */
export const action = <F extends z.ZodRawShape>(
  description: string,
  fields: F,
  category: ActionCategory = "PLAY",
): ActionType<Fields<F>> => ({ description, category, input: z.strictObject(fields) });

/** What a player or a bot sends. */
export interface Action {
  readonly kind: string;
  readonly input: unknown;
}

/** Any of the declared actions. */
export type ActionOf<T extends ActionTable> = {
  [K in keyof T & string]: { readonly kind: K; readonly input: z.infer<T[K]["input"]> };
}[keyof T & string];

/** Something a client may ask without acting, such as where a unit can go. */
export interface QuestionType<A extends z.ZodObject = z.ZodObject, R extends z.ZodType = z.ZodType> {
  readonly description: string;
  readonly args: A;
  readonly answer: R;
  /** It takes as much work as a whole view, and a request is charged as much for it. */
  readonly heavy?: boolean;
  /** It can also be asked of a scenario, with no game. It is then put to the initial state, as by a referee. */
  readonly ofScenario?: boolean;
  /** What to ask in its place. */
  readonly deprecated?: string;
}

/** Keyed by name, such as `reach`. */
export type QuestionTable = Readonly<Record<string, QuestionType>>;

/** Declares a question, with its arguments and its answer. */
export const question = <F extends z.ZodRawShape, R extends z.ZodType>(
  description: string,
  args: F,
  answer: R,
): QuestionType<Fields<F>, R> => ({ description, args: z.strictObject(args), answer });

/** Declares a question that takes as much work as a whole view. */
export const heavyQuestion: typeof question = (...declaration) => ({ ...question(...declaration), heavy: true });

/** Declares a question that anyone may also ask of a scenario, with no game. Its answer must give away no set-up. */
export const scenarioQuestion: typeof question = (...declaration) => ({
  ...question(...declaration),
  ofScenario: true,
});
