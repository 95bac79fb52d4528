import type { ReactElement } from "react";
import { seatTitle } from "../kit/seats";
import { useAnswer } from "../kit/use-answer";
import { CopyField } from "../shell/CopyField";
import { Dead, Failed, Loading, Page } from "../shell/Page";
import { hrefOf, linkTo } from "../shell/route";
import { holdingIn, seatTokensIn } from "../shell/wallet";
import { finishReplacing } from "./replacing";

/** A seat's link is replaced away from the game's page, which stops with the old one. */
export function NewLinkPage({ gameId, seat }: { readonly gameId: string; readonly seat: string }): ReactElement {
  const { error, loading } = useAnswer(gameId, () => finishReplacing(gameId));
  const token = seatTokensIn(gameId)[seat];
  if (loading) return <Loading />;
  if (error) return <Failed title="The link was not replaced" error={error} />;
  if (!token) return <Dead title="No such seat">This browser does not hold it.</Dead>;
  if (holdingIn(gameId).replaced[seat] !== token) {
    return (
      <Dead title="The link was not replaced">
        This browser still has the old one. <a href={hrefOf(["games", gameId], { seat })}>Go back to the game</a> to try
        again.
      </Dead>
    );
  }
  return (
    <Page title="New link" narrow>
      <div className="sheet stack">
        <div>
          <p className="eyebrow">The {seatTitle(seat)} seat</p>
          <h1>Your new link</h1>
        </div>
        <p>The old one has stopped working. This browser has the new one; open it on each of your other devices.</p>
        <CopyField label="For your seat, on another device" text={linkTo(hrefOf(["seat", gameId, token]))} />
        <p className="notice">
          Whoever had the old link could have made read-only links, added webhooks or copied your unused invitations.
          Remove any that you did not make, and issue the invitations again.
        </p>
        <div className="row">
          <a className="button primary" href={hrefOf(["games", gameId], { seat })}>
            Back to the game
          </a>
        </div>
      </div>
    </Page>
  );
}
