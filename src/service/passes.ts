/** Passes are the invitation codes and tokens that admit to a game. Each begins with its game's id. */
import { GAME_ID_LENGTH } from "../engine/game-id";
import { hmac } from "../engine/hashing";

/** Derived from a key, so that a retry can be given the same one although only its hash is stored. */
export const derivePass = (gameId: string, key: string, purpose: string): string => `${gameId}.${hmac(key, purpose)}`;

export const gameOfPass = (pass: string): string => pass.slice(0, GAME_ID_LENGTH);
