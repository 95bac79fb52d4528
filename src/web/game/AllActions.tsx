import type { ReactElement } from "react";
import type { ActionInput } from "../generated/graphql";
import type { Offer } from "../kit/rule-set-ui";
import { capitalised, spelledOut } from "../kit/words";
import { Dialog } from "../shell/Dialog";
import { useFrame } from "./context";
import { actionInWords } from "./in-words";

/** More than these start folded. */
const FEW = 6;

/** Every legal action of the rule set, by its example, whatever the board has controls for. */
export function AllActions({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { game, scene, act } = useFrame();
  const { ruleSet } = game.scenario;
  const ofRules = game.legalActions.filter(({ kind, example }) => !Object.hasOwn(example as object, kind));
  const kinds = [...new Set(ofRules.map(({ kind }) => kind))];
  const take = ({ example }: Offer): void => {
    onClose();
    void act(example as ActionInput);
  };
  return (
    <Dialog title="All actions" onClose={onClose}>
      <p className="small muted">
        Each button takes its action at once, just as it is spelled out. Draws and resigning are in the Game panel.
      </p>
      {kinds.length === 0 && <p>You have no move to make now.</p>}
      {kinds.map((kind) => (
        <details key={kind} className="examples" open={ofRules.length <= FEW}>
          <summary>{spelledOut(kind)}</summary>
          {ofRules
            .filter((offer) => offer.kind === kind)
            .map((offer, index) => (
              <button key={index} className="example" onClick={() => take(offer)}>
                {capitalised(offer.label)}
                <span className="muted">{actionInWords(offer.example, ruleSet, scene.view).particulars}</span>
              </button>
            ))}
        </details>
      ))}
    </Dialog>
  );
}
