import type { ReactElement } from "react";
import { capitalised } from "../kit/words";
import { offers, useFrame } from "./context";

/** An offer of a draw or a proposal to rewind, for as long as it stands. */
export function Proposals(): ReactElement {
  const { game, act, place, visit } = useFrame();
  const { drawOfferedBy, rewindProposal, viewer, status } = game;
  const who = (side: string, verb: string): string =>
    side === viewer ? `You ${verb}` : `The ${capitalised(side)} player ${verb}s`;
  const acceptRewind = async (): Promise<void> => {
    const refusal = await act({ acceptRewind: true });
    if (!refusal && place) visit(null);
  };
  return (
    <div aria-live="polite">
      {status === "PLAYING" && drawOfferedBy && (
        <div className="proposal row">
          <p>{who(drawOfferedBy, "offer")} a draw.</p>
          {offers(game, "acceptDraw") && (
            <>
              <button onClick={() => act({ acceptDraw: true }, false)}>Accept the draw</button>
              <button onClick={() => act({ declineDraw: true }, false)}>Decline the draw</button>
            </>
          )}
        </div>
      )}
      {status === "PLAYING" && rewindProposal && (
        <div className="proposal row">
          <p>
            {who(rewindProposal.side, "propose")} a rewind: <q dir="auto">{rewindProposal.note}</q>
          </p>
          <button onClick={() => visit({ before: rewindProposal.beforeEvent, event: rewindProposal.beforeEvent })}>
            Show where to
          </button>
          {offers(game, "acceptRewind") && <button onClick={acceptRewind}>Accept the rewind</button>}
          {offers(game, "declineRewind") && (
            <button onClick={() => act({ declineRewind: true }, false)}>Decline the rewind</button>
          )}
          {offers(game, "withdrawRewind") && (
            <button onClick={() => act({ withdrawRewind: true }, false)}>Withdraw the proposal</button>
          )}
        </div>
      )}
    </div>
  );
}
