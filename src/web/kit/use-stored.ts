import { useState } from "react";

function stored<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") as T | null;
  } catch {
    return null;
  }
}

/** State that this browser keeps under `name`, so that it outlasts its panel and a reload. Null erases it. */
export function useStored<T>(name: string): [T | null, (change: (old: T | null) => T | null) => void] {
  const key = `adjutant.draft.${name}`;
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
