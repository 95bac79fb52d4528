/** What an operator may set for the service's bots. */
export interface BotLimits {
  /** How many games between two bots a node plays at once. The rest wait. */
  readonly botOnlyGames: number;
  /** The seconds that a bot on a worker may take over one action. */
  readonly botTimeout: number;
}

export const DEFAULT_BOT_LIMITS: BotLimits = { botOnlyGames: 4, botTimeout: 10 };
