import type { ReactElement } from "react";
import { AnalyticsPage } from "./analytics/AnalyticsPage";
import { CoursePage } from "./analytics/CoursePage";
import { PlayersPage } from "./analytics/PlayersPage";
import { GamePage } from "./game/GamePage";
import { InvitationPage } from "./lobby/InvitationPage";
import { LobbyPage } from "./lobby/LobbyPage";
import { NewLinkPage } from "./lobby/NewLinkPage";
import { useFollowedPlayer } from "./lobby/player/following";
import { PlayerLinkPage } from "./lobby/player/PlayerLinkPage";
import { PlayerPage } from "./lobby/player/PlayerPage";
import { SeatPage } from "./lobby/SeatPage";
import { WatchPage } from "./lobby/WatchPage";
import { Boundary } from "./shell/Boundary";
import { Confirming } from "./shell/Confirming";
import { Dead } from "./shell/Page";
import { useRoute, type Route } from "./shell/route";

function pageFor({ path: [section, id, rest], query }: Route): ReactElement {
  if (section === undefined) return <LobbyPage />;
  if (section === "analytics")
    return id === "players" ? <PlayersPage query={query} /> : <AnalyticsPage query={query} />;
  if (section === "join" && id) return <InvitationPage key={id} code={id} />;
  if (section === "seat" && id && rest) return <SeatPage key={rest} gameId={id} token={rest} />;
  if (section === "watch" && id && rest) return <WatchPage gameId={id} token={rest} />;
  if (section === "player") return id ? <PlayerLinkPage token={id} /> : <PlayerPage />;
  if (section === "games" && id && rest === "turns") return <CoursePage key={id} id={id} />;
  if (section === "games" && id && rest === "link") return <NewLinkPage key={id} gameId={id} seat={query.seat ?? ""} />;
  if (section === "games" && id) {
    const { seat, ...place } = query;
    return <GamePage key={`${id} ${seat}`} id={id} seat={seat} review={rest === "review" ? place : null} />;
  }
  return <Dead title="No such page">The link may have been cut short.</Dead>;
}

export function App(): ReactElement {
  const route = useRoute();
  useFollowedPlayer();
  return (
    <Boundary key={route.path.slice(0, 2).join()}>
      {pageFor(route)}
      <Confirming />
    </Boundary>
  );
}
