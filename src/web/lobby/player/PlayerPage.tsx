import { useState, type ReactElement } from "react";
import { randomKey } from "../../../client/portable";
import { overHttp } from "../../api/http";
import { ReplacePlayerTokenDocument } from "../../generated/graphql";
import { Problem } from "../../kit/Problem";
import { CopyField } from "../../shell/CopyField";
import { Dialog } from "../../shell/Dialog";
import { Page } from "../../shell/Page";
import { holdPlayer, usePlayerState, type HeldPlayer } from "../../shell/player";
import { hrefOf, linkTo } from "../../shell/route";
import { useTask } from "../../shell/use-task";
import { forgetPlayer } from "../../shell/wallet";
import { NewPlayer } from "./NewPlayer";
import { NotifyCheck } from "./NotifyCheck";
import { Webhooks } from "./Webhooks";

const REPLACING = "adjutant.replacing";

async function replaceToken(old: string): Promise<void> {
  // Written down first, so that the player is not lost with an answer that never comes.
  const retryKey = localStorage.getItem(REPLACING) ?? randomKey();
  localStorage.setItem(REPLACING, retryKey);
  const { player, token } = (await overHttp(old)(ReplacePlayerTokenDocument, { retryKey })).replacePlayerToken;
  holdPlayer({ ...player, token });
  localStorage.removeItem(REPLACING);
}

function OwnPage({ player: { id, name, token } }: { readonly player: HeldPlayer }): ReactElement {
  const [asking, ask] = useState<"replace" | "leave">();
  const { run, running, error } = useTask();
  const close = (): void => ask(undefined);
  return (
    <>
      <div>
        <p className="eyebrow">You play as</p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
      </div>
      <p>
        Each seat that you take is yours on every device. <a href={hrefOf([])}>The lobby</a> lists your games, and
        anyone can find them by <a href={hrefOf([], { player: id })}>your public link</a>.
      </p>
      <h2>Other devices</h2>
      <CopyField label="Your private link" text={linkTo(hrefOf(["player", token]))} />
      <p className="notice">
        Whoever has this link can play all your games. Keep a copy somewhere safe: nobody can give it back to you.
      </p>
      <div className="row">
        <button onClick={() => ask("replace")}>Replace the link</button>
        <button onClick={() => ask("leave")}>Leave this browser</button>
      </div>
      <h2>Notices</h2>
      <NotifyCheck />
      <Webhooks token={token} />
      {asking === "replace" && (
        <Dialog title="Replace the link" onClose={close}>
          <p>
            The old one stops working, and your other devices will need the new one. Your webhooks and read-only links
            stay, so if it has leaked, remove any that you did not make.
          </p>
          <Problem error={error} />
          <div className="row">
            <button className="primary" disabled={running} onClick={() => run(() => replaceToken(token).then(close))}>
              Replace it
            </button>
          </div>
        </Dialog>
      )}
      {asking === "leave" && (
        <Dialog title="Leave this browser" onClose={close}>
          <p>
            This browser forgets your link and your unsent orders. Without a copy of the link, you cannot get back to
            your seats.
          </p>
          <div className="row">
            <button className="primary" onClick={() => forgetPlayer(id)}>
              Forget it
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function PlayerPage(): ReactElement {
  const player = usePlayerState("player");
  return (
    <Page title="Player" narrow>
      <div className="sheet stack">{player ? <OwnPage key={player.id} player={player} /> : <NewPlayer />}</div>
    </Page>
  );
}
