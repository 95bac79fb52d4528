import type { ReactElement } from "react";
import { overHttp } from "../api/http";
import { titleOf } from "../game/Terms";
import { MyGameDocument } from "../generated/graphql";
import { seatTitle } from "../kit/seats";
import { useAnswer } from "../kit/use-answer";
import { Dead, Failed, Loading, Page } from "../shell/Page";
import { goInPlace, hrefOf } from "../shell/route";
import { Seats } from "../shell/Seats";
import { keep } from "../shell/wallet";

/** Where the link that carries a seat to another device leads. */
export function SeatPage({ gameId, token }: { readonly gameId: string; readonly token: string }): ReactElement {
  const { data, error, loading } = useAnswer(token, () => overHttp(token)(MyGameDocument, { game: gameId }));
  const game = data?.game;
  const seat = game?.seat;
  if (loading) return <Loading />;
  if (error) return <Failed title="This link opens no seat" error={error} />;
  if (!game || !seat) return <Dead title="This link opens no seat">It may have been cut short.</Dead>;
  const sit = (): void => {
    keep(gameId, "tokens", seat, token);
    goInPlace(hrefOf(["games", gameId], { seat }));
  };
  return (
    <Page title={titleOf(game)} narrow>
      <div className="sheet stack">
        <div>
          <p className="eyebrow">The {seatTitle(seat)} seat</p>
          <h1>{titleOf(game)}</h1>
        </div>
        <Seats seats={game.seats} />
        <div className="row">
          <button className="primary begin" onClick={sit}>
            Keep the seat in this browser
          </button>
        </div>
      </div>
    </Page>
  );
}
