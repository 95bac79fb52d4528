/** One game between two clients, with one action in flight at a time. */
export interface Match {
  /** Plays the next action, and resolves once both players have all that they are due. */
  play(): Promise<Exchange>;
  close(): Promise<void>;
}

export interface Exchange {
  readonly kind: string;
  /** Absent if the action was secret, so that the opponent was sent nothing. */
  readonly told?: Arrival;
}

export interface Arrival {
  /** From sending the action until the update was read. */
  readonly ms: number;
  /** Of the WebSocket message. */
  readonly bytes: number;
}

export const arrivalsOf = (exchanges: readonly Exchange[]): Arrival[] => exchanges.flatMap(({ told }) => told ?? []);

/** Plays so many actions in every match, all matches at once. */
export async function playTogether(matches: readonly Match[], actions: number): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  const playOn = async (match: Match): Promise<void> => {
    for (let played = 0; played < actions; played++) exchanges.push(await match.play());
  };
  await Promise.all(matches.map(playOn));
  return exchanges;
}

/** The same, one match after another. */
export async function playInTurn(matches: readonly Match[], actions: number): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  for (const match of matches) exchanges.push(...(await playTogether([match], actions)));
  return exchanges;
}
