import { useState, type ReactElement } from "react";
import { overHttp } from "../api/http";
import { ScenariosDocument } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { Page } from "../shell/Page";
import { useNow } from "../shell/use-now";
import { GamesToWatch } from "./GamesToWatch";
import { MyGames } from "./MyGames";
import { NewGame } from "./NewGame";
import "./lobby.css";

const REFRESH_MS = 30_000;

export function LobbyPage(): ReactElement {
  const now = useNow(REFRESH_MS);
  const [awaited, setAwaited] = useState(0);
  const { data, error } = useAnswer("scenarios", () => overHttp()(ScenariosDocument, {}));
  return (
    <Page title="Lobby" awaited={awaited}>
      <div className="lobby">
        <div className="lobby-head stack tight">
          <h1>Take the field</h1>
          <p className="lede">
            Wargames of the American Civil War. You give the orders; Adjutant keeps the rules, throws the dice and holds
            each side's secrets.
          </p>
        </div>
        <MyGames now={now} onAwaited={setAwaited} />
        <section className="stack lobby-new" aria-labelledby="new-game">
          <h2 id="new-game">New game</h2>
          <Problem error={error} />
          {!data && !error && <p className="muted">Fetching the scenarios…</p>}
          {data && <NewGame scenarios={data.scenarios} />}
        </section>
        <GamesToWatch now={now} />
      </div>
    </Page>
  );
}
