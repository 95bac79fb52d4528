import type { GameEventData } from "./events/declared";

/**
 * A fork holds every secret of the games that it came from. This gives those of them that are still in play. While
 * there are any, only the fork's own seats may know of it. A game that is not in the store is not in play.
 */
export const withheldFor = (
  { fork }: { readonly fork?: Pick<NonNullable<GameEventData<"game.created">["fork"]>, "withheldFor"> },
  isInPlay: (gameId: string) => boolean,
): string[] => fork?.withheldFor.filter(isInPlay) ?? [];

/** The same, where finding out about a game means reading it. */
export async function findWithheldFor(
  terms: Parameters<typeof withheldFor>[0],
  isInPlay: (gameId: string) => Promise<boolean>,
): Promise<string[]> {
  const inPlay = new Set<string>();
  for (const gameId of terms.fork?.withheldFor ?? []) if (await isInPlay(gameId)) inPlay.add(gameId);
  return withheldFor(terms, (gameId) => inPlay.has(gameId));
}
