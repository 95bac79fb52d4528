import { useState, type ReactElement } from "react";
import { useFrame } from "../game/context";
import type { GameFeed } from "../game/feed";
import { ActionEndDocument, ForkGameDocument, LinesDocument } from "../generated/graphql";
import type { LogLine } from "../kit/rule-set-ui";
import { SeatingForm } from "../lobby/SeatingForm";
import { Dialog } from "../shell/Dialog";

/** The first event after this one's action. There is none if that action is the latest. */
async function eventAfter(feed: GameFeed, game: string, event: string): Promise<string | undefined> {
  const after = (await feed.send(ActionEndDocument, { game, event })).game?.at.cursor ?? 0;
  return (await feed.send(LinesDocument, { game, as: "referee", after, first: 1 })).game?.events[0]?.id;
}

interface ForkButtonProps {
  readonly before?: LogLine;
  readonly onOpen?: () => void;
}

/** Starts a new game from just before an event's action, or else from the position on the map. */
export function ForkButton({ before, onOpen }: ForkButtonProps): ReactElement {
  const { game, commands, feed, token, scene, visit, worded } = useFrame();
  const [open, setOpen] = useState<{ readonly after?: string }>();
  const title = before ? "Fork from before this" : "Fork from here";
  const begin = (): void => {
    const after = before ? undefined : scene.lastEvent;
    // No game can start in the middle of an action, so the map goes on to its end.
    if (after) visit({ as: scene.viewer, after });
    onOpen?.();
    setOpen({ after });
  };
  return (
    <>
      <button onClick={begin}>{title}</button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(undefined)}>
          <p>
            A new game with new dice, from the position on the map
            {before ? ", which is just before this:" : ` (${(scene.view as { clock?: string }).clock}).`}
          </p>
          {before && <blockquote className="quoted">{worded(before.summary)}</blockquote>}
          {game.status !== "FINISHED" && (
            <p className="notice">Whoever you invite to the fork can learn the secrets of this game.</p>
          )}
          <SeatingForm
            scenario={game.scenario}
            commands={commands}
            seated={game.seats}
            confirm="Start the fork"
            token={token}
            create={async (send, seating) => {
              const beforeEvent = open.after ? await eventAfter(feed, game.id, open.after) : before?.id;
              return (await send(ForkGameDocument, { input: { ...seating, gameId: game.id, beforeEvent } })).forkGame;
            }}
          />
        </Dialog>
      )}
    </>
  );
}
