/** The address lives in the fragment, which a browser never sends: no server log or link preview sees a code. */
import { useSyncExternalStore } from "react";

type Query = Readonly<Record<string, string | undefined>>;

export interface Route {
  readonly path: readonly string[];
  readonly query: Query;
}

/** Browsers ration changes to the address bar, and scrubbing makes many. */
const SETTLE_MS = 200;

export function hrefOf(path: readonly string[], query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `#/${path.map(encodeURIComponent).join("/")}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

export const linkTo = (href: string): string => new URL(href, location.href).href;

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function parse(href: string): Route {
  const [path = "", query] = href.replace(/^#/, "").split("?");
  return { path: path.split("/").filter(Boolean).map(decoded), query: Object.fromEntries(new URLSearchParams(query)) };
}

let route = parse(location.hash);
let settling: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

function show(href: string): void {
  clearTimeout(settling);
  route = parse(href);
  for (const listener of listeners) listener();
}

window.addEventListener("hashchange", () => show(location.hash));

export function go(href: string): void {
  history.pushState(null, "", href);
  show(href);
}

/** Leaves no step for the Back button. */
export function goInPlace(href: string): void {
  history.replaceState(null, "", href);
  show(href);
}

/** The same, for changes that come in a stream. */
export function glide(href: string): void {
  show(href);
  settling = setTimeout(() => history.replaceState(null, "", href), SETTLE_MS);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useRoute = (): Route => useSyncExternalStore(subscribe, () => route);
