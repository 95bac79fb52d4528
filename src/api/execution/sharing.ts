/** What one execution leaves for the next. Each is kept under all that can change it, within a budget of memory. */
import { setImmediate } from "node:timers/promises";
import { Kind, visit, type DocumentNode } from "graphql";
import type { ExecutionContext } from "graphql/execution/execute";
import { LRUCache } from "lru-cache";
import { memo } from "../../kit";
import { SMALL } from "../limits/job";
import type { Prices } from "../limits/prices";
import type { ValidQuery } from "../limits/query-reader";
import { Plan } from "./plan";

const PLAN_BYTES_KEPT = 10_000_000;
const ANSWER_BYTES_KEPT = 4_000_000;
/** A small buffer may keep alive the whole of the slab that it was cut from. */
const BYTES_AN_ANSWER = Buffer.poolSize;

/** An operation with its variables, ready to execute. */
export interface Prepared extends ExecutionContext {
  readonly query: ValidQuery;
}

/** The variables that choose fields, and all that are used other than as arguments of an operation's own fields. */
const variablesIn = memo((document: DocumentNode): Record<"conditions" | "inner", string[]> => {
  const [conditions, inner] = [new Set<string>(), new Set<string>()];
  const rootArguments = new Set(
    document.definitions
      .flatMap((each) => (each.kind === Kind.OPERATION_DEFINITION ? each.selectionSet.selections : []))
      .flatMap((each) => (each.kind === Kind.FIELD ? (each.arguments ?? []) : [])),
  );
  visit(document, {
    VariableDefinition: () => false,
    Argument: (node) => (rootArguments.has(node) ? false : undefined),
    Variable: ({ name }) => void inner.add(name.value),
    Directive(node) {
      for (const { value } of node.arguments ?? []) if (value.kind === Kind.VARIABLE) conditions.add(value.name.value);
    },
  });
  return { conditions: [...conditions], inner: [...inner] };
});

function keyOf({ query, operation, variableValues }: Prepared, which: "conditions" | "inner"): string {
  // Each is wrapped, so that a variable left out differs from a null.
  const values = variablesIn(query.document)[which].map((name) => ({ value: variableValues[name] }));
  return `${query.id} ${operation.name?.value ?? ""} ${values.length === 0 ? "" : JSON.stringify(values)}`;
}

export class Plans {
  private readonly kept = new LRUCache<string, { readonly plan: Plan }>({ maxSize: PLAN_BYTES_KEPT });

  constructor(private readonly prices: Prices) {}

  /** Lends the operation's plan to one execution. */
  async using<T>(prepared: Prepared, execute: (plan: Plan) => Promise<T>): Promise<T> {
    const key = keyOf(prepared, "conditions");
    const plan = this.kept.get(key)?.plan ?? new Plan(this.prices);
    const { bytes } = plan;
    try {
      return await execute(plan);
    } finally {
      // The cache weighs an entry again only if it is a new object.
      if (plan.bytes > bytes) this.kept.set(key, { plan }, { size: prepared.query.bytes + plan.bytes + key.length });
    }
  }
}

/** The JSON of one update, and the cursor that it brings a subscriber to. */
interface Answered {
  readonly json: Buffer;
  readonly cursor: number;
}

/** With a feed's place, which is all that a subscription's own arguments and its token decide, this names an answer. */
export const questionOf = (prepared: Prepared): string => keyOf(prepared, "inner");

/** The answers lately sent to subscribers. */
export class SharedAnswers {
  private readonly kept = new LRUCache<string, Answered>({
    maxSize: ANSWER_BYTES_KEPT,
    // A larger one must wait for a place among the large answers, and so is made by each who wants it.
    maxEntrySize: SMALL.bytes,
    sizeCalculation: ({ json }, key) => BYTES_AN_ANSWER + json.length + key.length,
  });
  private readonly begun = new Set<string>();
  private nextRound?: Promise<void>;

  /**
   * Gives a promise if another subscriber is about to make this answer. It waits only for the event loop to come
   * round, since the other's turn may be long in coming. Without one, the caller must say when he is `done`.
   */
  awaitOther(key: string): Promise<void> | undefined {
    if (this.kept.has(key)) return undefined;
    if (!this.begun.has(key)) return void this.begun.add(key);
    return (this.nextRound ??= setImmediate().then(() => (this.nextRound = undefined)));
  }

  done(key: string): void {
    this.begun.delete(key);
  }

  has(key: string): boolean {
    return this.kept.has(key);
  }

  get(key: string): Answered | undefined {
    return this.kept.get(key);
  }

  set(key: string, answered: Answered): void {
    this.kept.set(key, answered);
  }
}
