/** What this browser holds. The service keeps only hashes, so a token that is lost here is lost for good. */

/** By seat. */
type Secrets = Readonly<Record<string, string>>;

export interface Holding {
  readonly tokens: Secrets;
  /** Those of a game created here, to be sent on. */
  readonly invitations: Secrets;
}

const GAME = "adjutant.game.";
const NAME = "adjutant.name";

export function holdingIn(gameId: string): Holding {
  const nothing = { tokens: {}, invitations: {} };
  try {
    return { ...nothing, ...(JSON.parse(localStorage.getItem(GAME + gameId) ?? "{}") as Partial<Holding>) };
  } catch {
    return nothing;
  }
}

export function keep(gameId: string, kind: keyof Holding, seat: string, secret: string): void {
  const held = holdingIn(gameId);
  localStorage.setItem(GAME + gameId, JSON.stringify({ ...held, [kind]: { ...held[kind], [seat]: secret } }));
}

export const forget = (gameId: string): void => localStorage.removeItem(GAME + gameId);

export const gamesHeld = (): string[] =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(GAME) ? [key.slice(GAME.length)] : []));

export const lastName = (): string => localStorage.getItem(NAME) ?? "";

export const keepName = (name: string): void => localStorage.setItem(NAME, name);
