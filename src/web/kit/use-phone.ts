import { useSyncExternalStore } from "react";

/** A phone, upright or on its side. The style sheets use the same query. */
const PHONE = matchMedia("(max-width: 600px), (max-height: 500px)");

function subscribe(changed: () => void): () => void {
  PHONE.addEventListener("change", changed);
  return () => PHONE.removeEventListener("change", changed);
}

export const isPhone = (): boolean => PHONE.matches;

export const usePhone = (): boolean => useSyncExternalStore(subscribe, isPhone);
