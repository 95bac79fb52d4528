import type { ReactElement } from "react";
import { overHttp } from "../api/http";
import { GameCourseDocument, GameUnitsDocument } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { reviewHref } from "../review/place";
import { Dead, Failed, Loading, Page } from "../shell/Page";
import { hrefOf } from "../shell/route";
import { Chances } from "./Chances";
import { Standings } from "./Standings";
import { Units } from "./Units";
import { UnitTrack } from "./UnitTrack";
import "./analytics.css";

const TITLE = "Where it turned";

/** One finished game, turn by turn. */
export function CoursePage({ id }: { readonly id: string }): ReactElement {
  const { data, error } = useAnswer(id, () => overHttp()(GameCourseDocument, { game: id }));
  const counted = useAnswer(data?.game?.course ? id : null, () => overHttp()(GameUnitsDocument, { game: id }));
  if (error) return <Failed title="This game cannot be opened" error={error} />;
  if (!data) return <Loading />;
  const { game } = data;
  if (!game?.course) {
    return (
      <Dead title="No such finished game">This page needs a game that is over, as is any that it was forked from.</Dead>
    );
  }
  const { scales, turns } = game.course;
  const units = counted.data?.analytics.casualtiesByUnit ?? [];
  const nameOf = (turn: number): ReactElement => (
    <a href={reviewHref(id, { after: turns.find((row) => row.turn === turn)?.eventId })}>
      {turn === 0 ? "Set-up" : `Turn ${turn}`}
    </a>
  );
  return (
    <Page title={TITLE}>
      <div className="analytics">
        <div className="stack tight">
          <h1>{TITLE}</h1>
          <p className="lede">
            <a href={hrefOf(["games", id])}>{game.scenario.title}</a>. {game.outcome?.summary}
          </p>
        </div>
        <Problem error={counted.error} />
        <div className="charts">
          <Chances game={id} />
          {scales && (
            <>
              <Standings rows={turns} scales={scales} nameOf={nameOf} />
              <Units units={units} scales={scales} />
              <UnitTrack game={id} units={units} scales={scales} nameOf={nameOf} />
            </>
          )}
        </div>
      </div>
    </Page>
  );
}
