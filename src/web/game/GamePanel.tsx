import type { ReactElement } from "react";
import { serviceUrl } from "../api/http";
import { Disputes } from "../review/Disputes";
import { ForkButton } from "../review/ForkButton";
import { hrefOf } from "../shell/route";
import { Seats } from "../shell/Seats";
import { ActDialog } from "./ActDialog";
import { offers, seesAll, useFrame } from "./context";
import { Invitations } from "./Invitations";
import { Records } from "./Records";
import { RefereeTools } from "./RefereeTools";
import { SeatTools } from "./SeatTools";
import { Terms } from "./Terms";

/** What is about the game and no part of its play. */
export function GamePanel(): ReactElement {
  const { game, commands, act, token, readOnly, place } = useFrame();
  return (
    <div className="game-panel">
      {game.outcome && (
        <section className="stack tight">
          <h2>Outcome</h2>
          <p className="verdict">{game.outcome.summary}</p>
          {game.report?.map((line, index) => (
            <p key={index} className="small">
              {line}
            </p>
          ))}
          <p className="row">
            {game.afterActionUrl && (
              <a href={serviceUrl(game.afterActionUrl)} target="_blank" rel="noreferrer">
                After-action report
              </a>
            )}
            <a href={hrefOf(["games", game.id, "turns"])}>Where it turned</a>
          </p>
        </section>
      )}
      <Disputes />
      {game.viewer === "referee" && !readOnly && <RefereeTools />}
      <section className="stack">
        <h2>Seats</h2>
        <Seats seats={game.seats} commands={commands} />
        {!readOnly && <Invitations game={game} token={token} />}
        <div className="row">
          {offers(game, "offerDraw") && <button onClick={() => act({ offerDraw: true }, false)}>Offer a draw</button>}
          {offers(game, "resign") && (
            <ActDialog title="Resign" confirm="Resign the game" action={() => ({ resign: true })}>
              <p>The other side wins at once, and both armies' secrets are shown to all.</p>
            </ActDialog>
          )}
          <SeatTools />
          {seesAll(game) && (place || !game.outcome) && !readOnly && <ForkButton />}
        </div>
      </section>
      <section className="stack">
        <h2>The situation</h2>
        <p>{game.scenario.description}</p>
        <Terms game={game} />
      </section>
      <Records />
    </div>
  );
}
