/** Only hashes of invitations are kept. So one that is wanted on another device is derived afresh, from a token. */
import { GameError } from "../engine/errors";
import { isTaken, type Seat } from "../engine/meta";
import { sideOf, type SeatId } from "../kernel";
import type { Invitation } from "./keys";
import type { LoadedGame } from "./loaded-game";
import { derivePass } from "./passes";
import { isCreators, seatsCreator, type Holder } from "./reissuing";

/** Each new token makes new copies, and their hashes are kept for good. */
const MOST_INVITATIONS = 5000;

/** To have another's invitation he must issue the seat again, which everyone is shown. */
function issued(loaded: LoadedGame, own: SeatId, seat: Seat): boolean {
  const by = seat.reissue?.by;
  if (by === "referee") return own === "referee";
  if (by === "commander") return own === sideOf(seat.id);
  return isCreators(seat, loaded.history.present.meta) && seatsCreator(loaded, own);
}

export async function copyInvitations(loaded: LoadedGame, holder: Holder): Promise<Invitation[]> {
  const { id, keys, history } = loaded;
  const { seats, status } = history.present.meta;
  const vacant = status === "FINISHED" ? [] : seats.filter((seat) => !isTaken(seat));
  const copies: Invitation[] = [];
  for (const seat of vacant.filter((each) => issued(loaded, holder.seat, each))) {
    const reissued = seat.reissue?.eventId;
    const copy = { seat: seat.id, code: derivePass(id, holder.token, `copy:${id}:${seat.id}:${reissued ?? ""}`) };
    if (!keys.invitation(copy.code) && keys.invitationCount >= MOST_INVITATIONS) {
      throw new GameError(
        "TOO_MANY_TOKENS_ISSUED",
        `No copy is made once a game has had ${MOST_INVITATIONS} invitations.`,
      );
    }
    await keys.invite(copy, reissued);
    copies.push(copy);
  }
  return copies;
}
