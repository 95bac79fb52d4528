import { SIDES } from "../../kernel";
import { seatOf, type GameMeta } from "../../engine/meta";

/** Begins the kind that a game records for a bot from a user's module. No service has such a bot. */
export const MODULE_KIND = "module:";

export const isBotOnly = ({ seats }: GameMeta): boolean =>
  SIDES.every((side) => seatOf(seats, side)?.bot !== undefined);

/** Whether a game has bots that a service should play. */
export const hasServiceBots = ({ seats }: GameMeta): boolean =>
  seats.some(({ bot }) => bot !== undefined) && !seats.some(({ bot }) => bot?.startsWith(MODULE_KIND));
