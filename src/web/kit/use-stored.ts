import { useState } from "react";

const DRAFT = "adjutant.draft.";

function stored<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") as T | null;
  } catch {
    return null;
  }
}

/** Erases all that `useStored` keeps for a game, for one seat or else for all. */
export function eraseDrafts(gameId: string, seat?: string): void {
  const prefix = `${DRAFT}${gameId}.${seat ? `${seat}.` : ""}`;
  for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) localStorage.removeItem(key);
}

/** State that this browser keeps for a game under `name`, so that it outlasts its panel and a reload. Null erases it. */
export function useStored<T>(gameId: string, name: string): [T | null, (change: (old: T | null) => T | null) => void] {
  const key = `${DRAFT}${gameId}.${name}`;
  const [held, hold] = useState(() => ({ key, value: stored<T>(key) }));
  if (held.key !== key) hold({ key, value: stored<T>(key) });
  const change = (changed: (old: T | null) => T | null): void => {
    const value = changed(stored<T>(key));
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    hold({ key, value });
  };
  return [held.key === key ? held.value : null, change];
}
