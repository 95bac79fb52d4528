import { hmac } from "./hashing";

export const GAME_ID_LENGTH = 24;
const GAME_ID = new RegExp(`^[0-9a-f]{${GAME_ID_LENGTH}}$`);

export const isGameId = (text: string): boolean => GAME_ID.test(text);

/** Derived from a key, so that a retried request is given the same id. */
export const deriveGameId = (key: string): string => hmac(key, "game").slice(0, GAME_ID_LENGTH);
