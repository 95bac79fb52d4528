import type { ReactElement } from "react";
import { useAnswer } from "../../kit/use-answer";
import { Failed, Loading, Page } from "../../shell/Page";
import { heldPlayer, holdPlayer } from "../../shell/player";
import { goInPlace, hrefOf } from "../../shell/route";
import { playerHolding } from "./NewPlayer";

/** Where the link that carries a player to another device leads. */
export function PlayerLinkPage({ token }: { readonly token: string }): ReactElement {
  const { data: player, error, loading } = useAnswer(token, () => playerHolding(token));
  const held = heldPlayer();
  if (error) return <Failed title="This link opens no player" error={error} />;
  if (loading || !player) return <Loading />;
  const enter = (): void => {
    holdPlayer(player);
    goInPlace(hrefOf([]));
  };
  return (
    <Page title="Player" narrow>
      <div className="sheet stack">
        <div>
          <p className="eyebrow">A player's private link</p>
          <h1>
            <bdi>{player.name}</bdi>
          </h1>
        </div>
        <p>Go on only if this link is your own. Whoever made it can open every seat that you take with it.</p>
        {held && held.id !== player.id && (
          <p className="notice">
            This browser will forget <bdi>{held.name}</bdi>. <a href={hrefOf(["player"])}>Copy that link</a> first.
          </p>
        )}
        <div className="row">
          <button className="primary begin" onClick={enter}>
            Play as this player here
          </button>
        </div>
      </div>
    </Page>
  );
}
