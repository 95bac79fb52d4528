/** The TypeScript types that follow from a rule set's declarations. */
import type { z } from "zod";
import type { ActionTable, EventOf, EventTable, NewEvent, QuestionTable } from "../kernel";

/** The schema of each kind of file that makes up a scenario. The `scenario` file names the others under `uses`. */
export type FileSchemas = { readonly scenario: z.ZodObject } & Readonly<Record<string, z.ZodType>>;

/** A scenario's files, as their schemas give them. */
export type FilesOf<F extends FileSchemas> = { readonly [K in keyof F]: z.infer<F[K]> };

/** The input of one kind of action or correction. */
export type InputOf<A extends ActionTable, K extends keyof A> = z.infer<A[K]["input"]>;

/** The data of one type of event. */
export type DataOf<E extends EventTable, K extends keyof E> = z.infer<E[K]["data"]>;

/** Any of the declared events, with its summary, rulings and dice. */
export type RecordedEvent<E extends EventTable> = EventOf<E> & Pick<NewEvent, "summary" | "rulings" | "rolls">;

/** The arguments of one question. */
export type ArgsOf<Q extends QuestionTable, K extends keyof Q> = z.infer<Q[K]["args"]>;

/** The answer to one question. */
export type AnswerOf<Q extends QuestionTable, K extends keyof Q> = z.infer<Q[K]["answer"]>;

/** Read-only at every depth, so that part of a state can go into a view or an answer without being copied. */
export type DeepReadonly<T> = T extends object ? { readonly [K in keyof T]: DeepReadonly<T[K]> } : T;
