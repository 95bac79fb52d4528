/** The text of an operation, carrying the types that the code generator found for it. */
export type Operation<Data, Variables> = string & { readonly types?: (variables: Variables) => Data };

/** Runs one query or mutation. */
export type Send = <Data, Variables>(operation: Operation<Data, Variables>, variables: Variables) => Promise<Data>;

interface WireError {
  readonly message: string;
  readonly extensions?: { readonly code?: unknown; readonly rule?: unknown };
}

export interface Result {
  readonly data?: unknown;
  readonly errors?: readonly WireError[];
}

/** The client's own code, for a request that had no answer. */
const UNREACHABLE = "UNREACHABLE";

export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly rule?: string,
  ) {
    super(message);
  }

  /** Whether the same request may fare better in a moment. */
  get isPassing(): boolean {
    return [UNREACHABLE, "STORE_UNAVAILABLE", "RATE_LIMITED"].includes(this.code);
  }
}

export const unreachable = (): ApiError => new ApiError(UNREACHABLE, "The service cannot be reached.");

export const asApiError = (error: unknown): ApiError =>
  error instanceof ApiError ? error : new ApiError("CLIENT_FAULT", String(error));

export function dataOf<Data>({ data, errors: [error] = [] }: Result): Data {
  if (!error) return data as Data;
  const { code, rule } = error.extensions ?? {};
  throw new ApiError(String(code), error.message, typeof rule === "string" ? rule : undefined);
}
