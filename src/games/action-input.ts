/** An action as clients send it and the log keeps it: `{ resign: true }` or `{ RULE_SET: { KIND: input } }`. */
import type { z } from "zod";
import { Refusal, type Action, type ActionTable, type RuleSet } from "../kernel";
import { gameActions } from "./game-actions";

export type ActionInput = Readonly<Record<string, unknown>>;

export interface OwnedAction extends Action {
  /** Whether the service rules on it, or the game's rule set. */
  readonly owner: "game" | "rules";
}

/** The name of a rule set's fields in the API: `fire-and-fury` gives `fireAndFury`. */
export const fieldNameOf = ({ id }: RuleSet): string => id.replace(/-(.)/g, (_, first: string) => first.toUpperCase());

export const hasFields = (object: z.ZodObject): boolean => Object.keys(object.shape).length > 0;

/** One line that names each bad value by its place. */
export const describeIssues = (error: z.ZodError, place: string): string =>
  error.issues.map(({ path, message }) => `${[place, ...path].join(".")}: ${message}`).join("; ");

const malformed = (message: string): Refusal => new Refusal("MALFORMED_ACTION", message);

function onlyField(value: unknown): [string, unknown] | undefined {
  const fields = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return fields.length === 1 ? fields[0] : undefined;
}

function readKind(owner: OwnedAction["owner"], table: ActionTable, sent: unknown): OwnedAction | Refusal {
  const [kind, value] = onlyField(sent) ?? [];
  if (kind === undefined) return malformed("An action must have exactly one field.");
  const type = Object.hasOwn(table, kind) ? table[kind] : undefined;
  if (!type) return new Refusal("UNKNOWN_ACTION", `This game has no action ${JSON.stringify(kind)}.`);
  if (!hasFields(type.input)) return value === true ? { owner, kind, input: {} } : malformed(`${kind}: must be true`);
  const parsed = type.input.safeParse(value);
  return parsed.success ? { owner, kind, input: parsed.data } : malformed(describeIssues(parsed.error, kind));
}

export function readAction(ruleSet: RuleSet, sent: ActionInput): OwnedAction | Refusal {
  const [field, value] = onlyField(sent) ?? [];
  return field === fieldNameOf(ruleSet)
    ? readKind("rules", ruleSet.actions, value)
    : readKind("game", gameActions, sent);
}

export function spellAction(ruleSet: RuleSet, { owner, kind, input }: OwnedAction): ActionInput {
  if (owner === "game") return spellKind(gameActions, kind, input);
  return { [fieldNameOf(ruleSet)]: spellKind(ruleSet.actions, kind, input) };
}

function spellKind(table: ActionTable, kind: string, input: unknown): ActionInput {
  const type = table[kind];
  return { [kind]: type && !hasFields(type.input) ? true : input };
}
