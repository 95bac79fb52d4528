import { useState, type ReactElement } from "react";
import type { StandingFragment } from "../generated/graphql";
import { confirmed } from "../kit/confirm";
import { ReadOnlyLinks } from "../lobby/player/ReadOnlyLinks";
import { beginReplacing } from "../lobby/replacing";
import { CopyField } from "../shell/CopyField";
import { Dialog } from "../shell/Dialog";
import { isPlayersToken } from "../shell/player";
import { go, hrefOf, linkTo } from "../shell/route";

const REPLACING = {
  title: "Replace your seat's link?",
  losses: [{ message: "The old link stops working at once, on your other devices too. You are shown the new one." }],
  confirm: "Replace it",
};

interface SeatLinkProps {
  readonly gameId: string;
  readonly seat: string;
  readonly token: string;
}

function SeatLink({ gameId, seat, token }: SeatLinkProps): ReactElement {
  if (isPlayersToken(token)) {
    return (
      <p className="small">
        Your seat is on every device that has your player's private link.{" "}
        <a href={hrefOf(["player"])}>Copy or replace that link</a>.
      </p>
    );
  }
  const replace = async (): Promise<void> => {
    if (!(await confirmed(REPLACING))) return;
    beginReplacing(gameId, seat);
    go(hrefOf(["games", gameId, "link"], { seat }));
  };
  return (
    <>
      <CopyField label="For your seat, on another device" text={linkTo(hrefOf(["seat", gameId, token]))} />
      <p className="notice">
        Whoever has the second link sees your secrets and can play for you. Keep it safe: if this browser's data is
        cleared, only a referee or the operator can give you back your seat without it.
      </p>
      <div className="row">
        <button onClick={replace}>Replace my seat's link</button>
        <span className="small muted">If someone else may have seen it.</span>
      </div>
    </>
  );
}

/** Without a token, it has only the link that anyone may use. */
export function LinksButton({
  game,
  token,
}: {
  readonly game: StandingFragment;
  readonly token?: string;
}): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Links</button>
      {open && (
        <Dialog title="Links to this game" onClose={() => setOpen(false)}>
          <CopyField label="For anyone to watch" text={linkTo(hrefOf(["games", game.id]))} />
          {token && game.seat && <SeatLink gameId={game.id} seat={game.seat} token={token} />}
          {token && <ReadOnlyLinks game={game.id} token={token} />}
        </Dialog>
      )}
    </>
  );
}
