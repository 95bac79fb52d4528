import type { ReactElement } from "react";
import { Page } from "../shell/Page";
import { hasTeam, Seats } from "../shell/Seats";
import { ActDialog } from "./ActDialog";
import type { Followed, GameFeed } from "./feed";
import { Invitations } from "./Invitations";
import { LinksButton } from "./LinksButton";
import { NoticesButton } from "./NoticesButton";
import { Talk, useTalk } from "./team/Talk";
import { useCommands } from "./team/use-commands";
import { Terms, titleOf } from "./Terms";

interface WaitingRoomProps {
  readonly followed: Followed;
  readonly feed: GameFeed;
  readonly token?: string;
}

export function WaitingRoom({ followed, feed, token }: WaitingRoomProps): ReactElement {
  const { game } = followed;
  const commands = useCommands(feed, game.id);
  const talk = useTalk(feed, followed);
  return (
    <Page title={titleOf(game)} narrow>
      <div className="sheet stack">
        <div>
          <p className="eyebrow" role="status">
            Waiting for {game.seats.some(({ id }) => hasTeam(game.seats, id)) ? "everyone" : "both sides"} to take their
            seats
          </p>
          <h1>{titleOf(game)}</h1>
        </div>
        <Seats seats={game.seats} commands={commands} />
        <Invitations game={game} token={token} />
        {token && <Talk {...talk} {...{ game, feed }} maySpeak />}
        <p>{game.scenario.description}</p>
        <Terms game={game} />
        <p className="small muted">The game begins here by itself. You may also leave, and find it in the lobby.</p>
        {token && (
          <div className="row">
            <LinksButton game={game} token={token} />
            <NoticesButton game={game.id} token={token} />
            <ActDialog
              title="Cancel the game"
              confirm="Cancel it for good"
              feed={feed}
              action={() => ({ cancelGame: true })}
            >
              <p>Nobody wins, and its invitations stop working.</p>
            </ActDialog>
          </div>
        )}
      </div>
    </Page>
  );
}
