import { useState, type ReactElement } from "react";
import { overHttp, serviceUrl } from "../api/http";
import { BriefingDocument } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { stakesOf } from "../rulesets/stakes";
import { Dialog } from "../shell/Dialog";

/** Any more start folded. */
const FEW_TERMS = 4;

function Ground({ path }: { readonly path: string }): ReactElement {
  const [isEnlarged, enlarge] = useState(false);
  const image = <img src={serviceUrl(path)} alt="The ground" />;
  return (
    <>
      <button type="button" className="ground" aria-label="Enlarge the map" onClick={() => enlarge(true)}>
        {image}
      </button>
      {isEnlarged && (
        <Dialog title="The ground" onClose={() => enlarge(false)}>
          <div className="ground-enlarged">{image}</div>
        </Dialog>
      )}
    </>
  );
}

/** A scenario's ground, its length and how it is won. */
export function Briefing({ scenario: id }: { readonly scenario: string }): ReactElement | null {
  const { data, error, loading } = useAnswer(id, () => overHttp()(BriefingDocument, { scenario: id }));
  const scenario = data?.scenario;
  if (error) return <Problem error={error} />;
  if (!loading && !scenario) return null;
  // The room is kept, so that the form below does not move under the player's hand.
  if (loading || !scenario) return <div className="ground-and-terms" aria-busy="true" />;
  const { length, victory } = stakesOf(scenario, scenario.lastTurn ?? 0);
  const [gist, ...terms] = victory;
  const lines = terms.map((term) => <p key={term}>{term}</p>);
  return (
    <div className="ground-and-terms small">
      {scenario.pictureUrl && <Ground key={id} path={scenario.pictureUrl} />}
      <div className="stack tight">
        <p>
          <b>Length:</b> {length}.
        </p>
        {gist && (
          <p>
            <b>Victory:</b> {gist}
          </p>
        )}
        {terms.length <= FEW_TERMS ? (
          lines
        ) : (
          <details>
            <summary>All {terms.length} terms</summary>
            <div className="stack tight">{lines}</div>
          </details>
        )}
      </div>
    </div>
  );
}
