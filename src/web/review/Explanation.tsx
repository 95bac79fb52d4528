import type { ReactElement } from "react";
import { ActDialog } from "../game/ActDialog";
import { isSide, offers, seesAll, useFrame } from "../game/context";
import { actionInWords } from "../game/in-words";
import type { ExplainedFragment, GameActionTaken } from "../generated/graphql";
import { counted } from "../kit/words";
import { actorName } from "../shell/Seats";
import { DisputeThread } from "./Disputes";
import { ForkButton } from "./ForkButton";
import { Rulings } from "./Rulings";

/** A longer chain starts folded. */
const SHORT_CHAIN = 6;

const PLAYED_BY = { staff: ", by the staff", standIn: ", by a stand-in" };

function Remedies({ event }: Pick<ExplainedFragment, "event">): ReactElement | null {
  const { game, scene, readOnly, visit, worded } = useFrame();
  if (readOnly) return null;
  const showBefore = (): void => visit({ as: scene.viewer, before: event.id, event: event.id });
  const quoted = <blockquote className="quoted">{worded(event.summary)}</blockquote>;
  const rewinds = game.viewer === "referee" && game.status === "PLAYING";
  return (
    <div className="row">
      {isSide(game.viewer) && (
        <ActDialog
          title="Dispute this"
          confirm="Raise the dispute"
          note="What is wrong?"
          action={(note) => ({ raiseDispute: { event: event.id, note } })}
        >
          {quoted}
          <p className="small muted">Play goes on meanwhile. Your note is shown to all who were shown this event.</p>
        </ActDialog>
      )}
      {(rewinds || offers(game, "proposeRewind")) && !event.undone && (
        <ActDialog
          title={rewinds ? "Rewind to before this" : "Propose a rewind"}
          confirm={rewinds ? "Rewind" : "Propose"}
          note="Your reasons, which everyone is shown"
          action={(note) => {
            const input = { beforeEvent: event.id, note };
            return rewinds ? { rewind: input } : { proposeRewind: input };
          }}
          onOpen={showBefore}
          onDone={() => visit(null)}
        >
          {quoted}
          <p className="small muted">
            This action and all play since are undone, back to the position on the map. Played again, they get new dice.
          </p>
        </ActDialog>
      )}
      {seesAll(game) && <ForkButton before={event} onOpen={showBefore} />}
    </div>
  );
}

interface ExplanationProps {
  readonly explanation: ExplainedFragment;
  readonly viewer: string;
}

/** How one event came about, and what can be done about it. */
export function Explanation({ explanation: { event, cause, events }, viewer }: ExplanationProps): ReactElement {
  const { game, scene, visit, worded } = useFrame();
  const action = cause && actionInWords(cause.action, game.scenario.ruleSet, scene.view);
  const { playedBy } = (events.find(({ type }) => type === "game.actionTaken")?.json ?? {}) as Partial<GameActionTaken>;
  const chain = events.filter(({ id, rulings, rolls }) => id !== event.id && rulings.length + rolls.length > 0);
  const disputes = game.disputes.filter(({ eventId }) => eventId === event.id);
  return (
    <section className="explanation stack" aria-label="Explanation">
      <Rulings event={event} />
      {event.rulings.length + event.rolls.length === 0 && <p className="muted">This needed no ruling and no dice.</p>}
      {action && (
        <p>
          <span className="muted">
            <bdi>{actorName(game.seats, cause.seat)}</bdi> action{playedBy && PLAYED_BY[playedBy]}:
          </span>{" "}
          <b>{action.kind}</b> {action.particulars}
        </p>
      )}
      {disputes.map((dispute) => (
        <div key={dispute.id} className="card stack tight">
          <DisputeThread dispute={dispute} />
        </div>
      ))}
      <Remedies event={event} />
      {chain.length > 0 && (
        <details open={chain.length <= SHORT_CHAIN}>
          <summary>{counted(chain.length, "more step")} in the same action</summary>
          <ol className="plain chain">
            {chain.map((other) => (
              <li key={other.id} className="stack tight">
                <button onClick={() => visit({ as: viewer, at: String(other.cursor), event: other.id })}>
                  {worded(other.summary)}
                </button>
                <Rulings event={other} />
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}
