/** Game ids, and the passes (invitation codes and tokens) that admit to a game. A pass names its game. */
import { hmac } from "./hashing";

const GAME_ID_LENGTH = 24;
const GAME_ID = new RegExp(`^[0-9a-f]{${GAME_ID_LENGTH}}$`);

export const isGameId = (text: string): boolean => GAME_ID.test(text);

/** Ids and passes are derived from a key, so that a retry can be given the same ones though only hashes are stored. */
export const deriveGameId = (key: string): string => hmac(key, "game").slice(0, GAME_ID_LENGTH);

export const derivePass = (gameId: string, key: string, purpose: string): string => `${gameId}.${hmac(key, purpose)}`;

export const gameOfPass = (pass: string): string => pass.slice(0, GAME_ID_LENGTH);
