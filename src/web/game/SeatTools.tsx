import { useState, type ReactElement } from "react";
import { capitalised } from "../kit/words";
import { CopyField } from "../shell/CopyField";
import { Dialog } from "../shell/Dialog";
import { hrefOf, linkTo } from "../shell/route";
import { holdingIn } from "../shell/wallet";
import { useFrame } from "./context";

/** Changing to another seat that this browser holds, and carrying this one to another browser. */
export function SeatTools(): ReactElement {
  const { game, token } = useFrame();
  const [open, setOpen] = useState(false);
  const others = Object.keys(holdingIn(game.id).tokens).filter((seat) => seat !== game.viewer);
  return (
    <>
      {others.map((seat) => (
        <a key={seat} className="button" href={hrefOf(["games", game.id], { seat })}>
          Change to {capitalised(seat)}
        </a>
      ))}
      <button onClick={() => setOpen(true)}>Links</button>
      {open && (
        <Dialog title="Links to this game" onClose={() => setOpen(false)}>
          <CopyField label="For anyone to watch" text={linkTo(hrefOf(["games", game.id]))} />
          {token && (
            <>
              <CopyField label="For your seat, on another device" text={linkTo(hrefOf(["seat", game.id, token]))} />
              <p className="notice">
                Whoever has the second link sees your secrets and can play for you. Keep it safe: if this browser's data
                is cleared, only a referee or the operator can give you back your seat without it.
              </p>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
