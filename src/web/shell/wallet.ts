/** What this browser holds. The service keeps only hashes, so it cannot give back a token that is lost here. */

/** By seat. */
type Secrets = Readonly<Record<string, string>>;

export interface Holding {
  readonly tokens: Secrets;
  /** Those of a game created here, to be sent on. */
  readonly invitations: Secrets;
  readonly keys: { readonly creator?: string };
}

const GAME = "adjutant.game.";
const NAME = "adjutant.name";

export function holdingIn(gameId: string): Holding {
  const nothing = { tokens: {}, invitations: {}, keys: {} };
  try {
    return { ...nothing, ...(JSON.parse(localStorage.getItem(GAME + gameId) ?? "{}") as Partial<Holding>) };
  } catch {
    return nothing;
  }
}

export function keep(gameId: string, kind: keyof Holding, name: string, secret: string): void {
  const held = holdingIn(gameId);
  localStorage.setItem(GAME + gameId, JSON.stringify({ ...held, [kind]: { ...held[kind], [name]: secret } }));
}

export const forget = (gameId: string): void => localStorage.removeItem(GAME + gameId);

export const gamesHeld = (): string[] =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(GAME) ? [key.slice(GAME.length)] : []));

export const lastName = (): string => localStorage.getItem(NAME) ?? "";

export const keepName = (name: string): void => localStorage.setItem(NAME, name);
