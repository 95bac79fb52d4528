import { useEffect, useState, type ReactElement } from "react";
import { overHttp } from "../api/http";
import { CountedScenariosDocument, ScenarioFiguresDocument } from "../generated/graphql";
import type { FiguresFragment, Players } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { counted } from "../kit/words";
import { Page } from "../shell/Page";
import { goInPlace, hrefOf } from "../shell/route";
import { CasualtyMap } from "./CasualtyMap";
import { LossesByTurn } from "./LossesByTurn";
import { Fire, Formations, Leaders, Luck, Orders, Results } from "./tables";
import "./analytics.css";

const ASK_AGAIN_MS = 1500;

const PLAYERS: Record<Players, string> = { humans: "Two people", mixed: "A person and a bot", bots: "Two bots" };

function Charts({ figures }: { readonly figures: FiguresFragment }): ReactElement {
  const { scales, battlefield } = figures.scenarios[0] ?? {};
  if (figures.games === 0) return <p className="muted">No finished game fits that choice.</p>;
  return (
    <div className="charts">
      <Results figures={figures} />
      {scales && battlefield && (
        <>
          <LossesByTurn figures={figures} scales={scales} />
          <CasualtyMap key={figures.scenarios[0]?.title} figures={figures} scales={scales} field={battlefield} />
          <Formations figures={figures} scales={scales} />
          <Fire figures={figures} scales={scales} />
          <Luck figures={figures} scales={scales} />
          <Orders figures={figures} />
          <Leaders figures={figures} />
        </>
      )}
    </div>
  );
}

export function AnalyticsPage(chosen: { readonly scenario?: string; readonly players?: string }): ReactElement {
  const [round, setRound] = useState(0);
  const list = useAnswer(String(round), () => overHttp()(CountedScenariosDocument, {}));
  const { scenarios = [], complete = true } = list.data?.analytics ?? {};
  useEffect(() => {
    const timer = complete || list.loading ? undefined : setTimeout(() => setRound(round + 1), ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [complete, list.loading, round]);

  const scenario = (scenarios.find(({ id }) => id === chosen.scenario) ?? scenarios[0])?.id;
  const players = (Object.keys(PLAYERS) as Players[]).find((each) => each === chosen.players);
  const { data, error } = useAnswer(scenario ? `${scenario} ${players} ${round}` : null, () =>
    overHttp()(ScenarioFiguresDocument, { filter: { scenario, players } }),
  );
  const choose = (change: typeof chosen): void => goInPlace(hrefOf(["analytics"], { scenario, players, ...change }));

  return (
    <Page title="Analytics">
      <div className="analytics">
        <div className="row spread analytics-head">
          <div className="stack tight">
            <h1>After the battle</h1>
            <p className="lede">What the finished games on this service have to say.</p>
          </div>
          {scenario && (
            <div className="row">
              <label className="field">
                Scenario
                <select value={scenario} onChange={({ target }) => choose({ scenario: target.value })}>
                  {scenarios.map(({ id, title, games }) => (
                    <option key={id} value={id}>
                      {title} ({counted(games, "game")})
                    </option>
                  ))}
                </select>
              </label>
              <label className="field">
                Played by
                <select value={players ?? ""} onChange={({ target }) => choose({ players: target.value || undefined })}>
                  <option value="">Anyone</option>
                  {Object.entries(PLAYERS).map(([id, label]) => (
                    <option key={id} value={id}>
                      {label}
                    </option>
                  ))}
                </select>
              </label>
            </div>
          )}
        </div>
        <Problem error={list.error ?? error} />
        {!complete && <p role="status">The service is still reading its games, so some are not yet counted.</p>}
        {list.data && complete && !scenario && <p>No game has been finished here yet.</p>}
        {data && <Charts figures={data.analytics} />}
      </div>
    </Page>
  );
}
