/** What this browser holds. The service keeps only hashes, so it cannot give back a token that is lost here. */
import { eraseDrafts } from "../kit/use-stored";
import { heldPlayer, holdPlayer } from "./player";

/** By seat. */
type Secrets = Readonly<Record<string, string>>;

export interface Holding {
  readonly tokens: Secrets;
  /** Those of a game created here, to be sent on. */
  readonly invitations: Secrets;
  readonly keys: { readonly creator?: string; readonly readOnly?: string };
  /** The id of the player who holds each seat, of those who have used this browser. */
  readonly players: Secrets;
  /** The cursor of the last table talk that each seat has read here. */
  readonly heard: Secrets;
  /** The retry key of each token that is being replaced, so that the seat is not lost with an answer that never comes. */
  readonly replacing: Secrets;
  /** The token that each seat's last replacement gave, if it gave one. */
  readonly replaced: Secrets;
}

const GAME = "adjutant.game.";
const NAME = "adjutant.name";

/** In a game's address, in place of a seat. */
export const READ_ONLY = "read-only";

function storedFor(gameId: string): Holding {
  const nothing = { tokens: {}, invitations: {}, keys: {}, players: {}, heard: {}, replacing: {}, replaced: {} };
  try {
    return { ...nothing, ...(JSON.parse(localStorage.getItem(GAME + gameId) ?? "{}") as Partial<Holding>) };
  } catch {
    return nothing;
  }
}

/** Its `tokens` include one for each of the present player's seats. */
export function holdingIn(gameId: string): Holding {
  const [held, player] = [storedFor(gameId), heldPlayer()];
  const own = Object.keys(held.players).filter((seat) => held.players[seat] === player?.id);
  return {
    ...held,
    tokens: { ...held.tokens, ...Object.fromEntries(own.map((seat) => [seat, `${player?.token}/${seat}`])) },
  };
}

/** Only the seats' own. */
export const seatTokensIn = (gameId: string): Secrets => storedFor(gameId).tokens;

/** With no secret, it drops the one that it had. */
export function keep(gameId: string, kind: keyof Holding, name: string, secret: string | undefined): void {
  const held = storedFor(gameId);
  localStorage.setItem(GAME + gameId, JSON.stringify({ ...held, [kind]: { ...held[kind], [name]: secret } }));
}

/** Unsent orders go too, since they are secrets. */
export function forget(gameId: string): void {
  localStorage.removeItem(GAME + gameId);
  eraseDrafts(gameId);
}

export const gamesHeld = (): string[] =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(GAME) ? [key.slice(GAME.length)] : []));

/** His unsent orders leave with him. */
export function forgetPlayer(id: string): void {
  for (const game of gamesHeld())
    for (const [seat, holder] of Object.entries(storedFor(game).players)) if (holder === id) eraseDrafts(game, seat);
  holdPlayer(undefined);
}

export const lastName = (): string => localStorage.getItem(NAME) ?? "";

export const keepName = (name: string): void => localStorage.setItem(NAME, name);
