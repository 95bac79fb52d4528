import type { ReactElement } from "react";
import type { StandingFragment } from "../generated/graphql";
import { Page } from "../shell/Page";
import { Seats } from "../shell/Seats";
import { Invitations, Terms } from "./Terms";

export const WaitingRoom = ({ game }: { readonly game: StandingFragment }): ReactElement => (
  <Page title={game.scenario.title} narrow>
    <div className="sheet stack">
      <div>
        <p className="eyebrow" role="status">
          Waiting for both sides to take their seats
        </p>
        <h1>{game.scenario.title}</h1>
      </div>
      <Seats seats={game.seats} />
      <Invitations game={game} />
      <p>{game.scenario.description}</p>
      <Terms game={game} />
      <p className="small muted">The game begins here by itself. You may also leave, and find it in the lobby.</p>
    </div>
  </Page>
);
