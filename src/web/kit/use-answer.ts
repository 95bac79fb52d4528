import { useEffect, useState } from "react";
import { ApiError, sharing } from "../../client/portable";
import { forPlayers } from "./for-players";

const ASK_AGAIN_MS = 2000;

export interface Answer<Data> {
  /** While `loading`, it is still the answer to the question before. */
  readonly data?: Data;
  readonly error?: ApiError;
  readonly loading: boolean;
}

/**
 * Runs `request` whenever `key` changes, and drops an answer that a newer question has overtaken. A null key asks
 * nothing. An undefined one is a question not yet known, for which the last answer stays up. Through an outage it
 * gives the error, and goes on asking.
 */
export function useAnswer<Data>(key: string | null | undefined, request: () => Promise<Data>): Answer<Data> {
  const [held, hold] = useState<{ key?: string; data?: Data; error?: ApiError }>({});
  useEffect(() => {
    if (key === undefined) return;
    if (key === null) return hold((old) => (old.key === undefined ? old : {}));
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const fail = (error: ApiError): void => {
      if (!error.isPassing) return hold({ key, error });
      hold({ key, error: new ApiError(error.code, `${error.message} This page will go on trying.`) });
      timer = setTimeout(ask, ASK_AGAIN_MS);
    };
    const ask = (): void =>
      void request().then(
        (data) => wanted && hold((old) => ({ key, data: sharing(old.data, data) })),
        (error: unknown) => wanted && fail(forPlayers(error)),
      );
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  if (key === null) return { loading: false };
  const loading = key === undefined || held.key !== key;
  return { data: held.data, error: loading ? undefined : held.error, loading };
}
