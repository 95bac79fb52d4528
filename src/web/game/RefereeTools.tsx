import type { ReactElement } from "react";
import type { GameAdjudicateInput, Side } from "../generated/graphql";
import { capitalised } from "../kit/words";
import { ActDialog } from "./ActDialog";
import { useFrame } from "./context";
import { Correction } from "./Correction";

const verdictOf = (note: string, form: FormData): GameAdjudicateInput => ({
  note,
  winner: (form.get("winner") || null) as Side | null,
});

export function RefereeTools(): ReactElement {
  const { game } = useFrame();
  const isOver = game.status === "FINISHED";
  return (
    <section className="stack">
      <h2>Referee</h2>
      <div className="row">
        {!isOver && <Correction />}
        <ActDialog
          title={isOver ? "Amend the verdict" : "Adjudicate"}
          confirm={isOver ? "Amend" : "End the game"}
          note="Your reasons, which everyone is shown"
          action={(...given) => (isOver ? { amendVerdict: verdictOf(...given) } : { adjudicate: verdictOf(...given) })}
        >
          {game.outcome && <p>As it stands: {game.outcome.summary}</p>}
          <label className="field">
            Verdict
            <select name="winner" defaultValue={game.outcome?.winner ?? ""}>
              <option value="">A draw</option>
              {game.scenario.sides.map((side) => (
                <option key={side} value={side}>
                  {capitalised(side)} victory
                </option>
              ))}
            </select>
          </label>
        </ActDialog>
      </div>
      {!isOver && <p className="small muted">To rewind, choose the line in the log that should not stand.</p>}
    </section>
  );
}
