import { useState, type ReactElement } from "react";
import { useFrame } from "../game/context";
import { CopyField } from "../shell/CopyField";
import { Dialog } from "../shell/Dialog";
import { linkTo } from "../shell/route";
import { reviewHref, type Place } from "./place";
import type { Review } from "./use-review";

/** During play each reader has his own eyes and cursors, so the link names an event that all were shown. */
function sharedPlace({ viewer, cursor, explanation, lines }: Review, isOver: boolean): Place {
  const event = explanation?.event;
  if (isOver) return { as: viewer, at: String(cursor), event: event?.id };
  if (event?.audience === "public") return { event: event.id };
  return { after: lines?.findLast((line) => line.cursor <= cursor && line.audience === "public")?.id };
}

export function MomentLink({ review }: { readonly review: Review }): ReactElement {
  const { game } = useFrame();
  const [open, setOpen] = useState(false);
  const isOver = game.status === "FINISHED";
  return (
    <>
      <button onClick={() => setOpen(true)}>Link</button>
      {open && (
        <Dialog title="Link to this moment" onClose={() => setOpen(false)}>
          <CopyField label="Address" text={linkTo(reviewHref(game.id, sharedPlace(review, isOver)))} />
          <p className="small muted">
            {isOver
              ? "It opens on just what you see now."
              : "It gives nothing away: each reader sees what he may know."}
          </p>
        </Dialog>
      )}
    </>
  );
}
