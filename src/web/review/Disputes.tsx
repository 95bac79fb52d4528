import type { ReactElement } from "react";
import { ActDialog } from "../game/ActDialog";
import { useFrame } from "../game/context";
import { capitalised } from "../kit/words";
import { Emblem } from "../shell/Seats";

export function Disputes(): ReactElement | null {
  const { game, visit } = useFrame();
  if (game.disputes.length === 0) return null;
  const hasReferee = game.seats.some(({ id }) => id === "referee");
  const as = game.status === "FINISHED" ? "referee" : undefined;
  return (
    <section className="stack">
      <h2>Disputes</h2>
      <ol className="plain stack" aria-label="Disputes">
        {game.disputes.toReversed().map(({ id, side, eventId, note, answer }) => (
          <li key={id} className="card stack tight">
            <p className="row spread small">
              <span>
                <Emblem seat={side} /> {capitalised(side)}
              </span>
              {answer === null && <span className="tag">{hasReferee ? "Unanswered" : "No referee"}</span>}
            </p>
            <q dir="auto">{note}</q>
            {answer !== null && (
              <p className="quoted">
                <b>Referee:</b> <bdi>{answer}</bdi>
              </p>
            )}
            <div className="row">
              <button onClick={() => visit({ as, event: eventId })}>Show the event</button>
              {answer === null && game.viewer === "referee" && (
                <ActDialog
                  title="Answer"
                  confirm="Give the ruling"
                  note="Your ruling"
                  action={(ruling) => ({ answerDispute: { dispute: id, note: ruling } })}
                >
                  <blockquote className="quoted">{note}</blockquote>
                </ActDialog>
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
