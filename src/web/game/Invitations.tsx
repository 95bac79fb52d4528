import { useReducer, useState, type ReactElement } from "react";
import { randomKey } from "../../client/portable";
import { overHttp } from "../api/http";
import {
  CopyInvitationsDocument,
  InvitationDocument,
  ReissueSeatDocument,
  type SitterFragment,
  type StandingFragment,
} from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { seatTitle, sideOf } from "../kit/seats";
import { useAnswer } from "../kit/use-answer";
import { CopyField } from "../shell/CopyField";
import { Dialog } from "../shell/Dialog";
import { hrefOf, linkTo } from "../shell/route";
import { useTask } from "../shell/use-task";
import { holdingIn, keep } from "../shell/wallet";

interface InvitationsProps {
  readonly game: StandingFragment;
  readonly token?: string;
  /** The seats to show; by default, all. */
  readonly only?: (seat: SitterFragment) => boolean;
}

type SeatProps = InvitationsProps & { readonly seat: SitterFragment; readonly onDone: () => void };

function ReissueButton({ game, token, seat, onDone }: SeatProps): ReactElement {
  /** Set while the dialog is open. */
  const [retryKey, setRetryKey] = useState<string>();
  const { run, running, error } = useTask();
  const title = `New ${seatTitle(seat.id)} invitation`;
  const reissue = (): void =>
    run(async () => {
      const input = { gameId: game.id, seat: seat.id, creatorKey: holdingIn(game.id).keys.creator, retryKey };
      keep(game.id, "invitations", seat.id, (await overHttp(token)(ReissueSeatDocument, { input })).reissueSeat.code);
      setRetryKey(undefined);
      onDone();
    });
  return (
    <div className="row">
      <button onClick={() => setRetryKey(randomKey())}>{title}</button>
      {retryKey && (
        <Dialog title={title} onClose={() => setRetryKey(undefined)}>
          <p>
            {seat.claimed ? "Whoever holds the seat loses it at once." : "The old invitation stops working."} Everyone
            is shown that you did this.
          </p>
          <Problem error={error} />
          <div className="row">
            <button className="primary" disabled={running} onClick={reissue}>
              Issue it
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** By seat. The service's copy comes first, since it is the same on every device. */
async function unusedInvitations({ id, seats }: StandingFragment, token?: string): Promise<Record<string, string>> {
  const copies = token ? (await overHttp(token)(CopyInvitationsDocument, { game: id })).copyInvitations : [];
  const codes = Object.fromEntries(copies.map(({ seat, code }) => [seat, code]));
  for (const [seat, code] of Object.entries(holdingIn(id).invitations)) {
    const isWanted = !codes[seat] && seats.some((each) => each.id === seat && !each.claimed);
    // Someone else may have issued the seat again since this browser was given the code.
    if (isWanted && (await overHttp()(InvitationDocument, { code })).invitation) codes[seat] = code;
  }
  return codes;
}

function SeatInvitation(props: SeatProps & { readonly code?: string }): ReactElement | null {
  const { game, seat, code } = props;
  const href = code && !seat.claimed && hrefOf(["join", code]);
  const isOwnSubordinate = seat.id !== game.seat && sideOf(seat.id) === game.seat;
  const mayReissue = game.viewer === "referee" ? seat.id !== "referee" : isOwnSubordinate || Boolean(href);
  if (game.outcome || (!href && !mayReissue)) return null;
  return (
    <div className="stack tight">
      {href && (
        <>
          <CopyField label={`${seatTitle(seat.id)} invitation`} text={linkTo(href)} />
          <p className="small muted">
            Send it to one person, or <a href={href}>take the {seatTitle(seat.id)} seat yourself</a>.
          </p>
        </>
      )}
      {mayReissue && <ReissueButton {...props} />}
    </div>
  );
}

/** The links that the viewer issued for vacant seats, and a way to issue new ones where he may. */
export function Invitations({ game, token, only = () => true }: InvitationsProps): ReactElement {
  const [round, askAgain] = useReducer((count: number) => count + 1, 0);
  const seats = game.seats.filter((seat) => !seat.bot && only(seat));
  const vacant = game.outcome ? [] : seats.filter(({ claimed }) => !claimed).map(({ id }) => id);
  // Only the cursor tells that a vacant seat has been issued again from another device.
  const { data: codes, error } = useAnswer(vacant.length > 0 ? `${vacant} ${game.cursor} ${round}` : null, () =>
    unusedInvitations(game, token),
  );
  return (
    <>
      <Problem error={error} />
      {seats.map((seat) => (
        <SeatInvitation key={seat.id} {...{ game, token, seat }} code={codes?.[seat.id]} onDone={askAgain} />
      ))}
    </>
  );
}
