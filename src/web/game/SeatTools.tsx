import type { ReactElement } from "react";
import { seatTitle } from "../kit/seats";
import { hrefOf } from "../shell/route";
import { holdingIn } from "../shell/wallet";
import { useFrame } from "./context";
import { LinksButton } from "./LinksButton";
import { NoticesButton } from "./NoticesButton";

/** Changing to another seat that this browser holds, sharing this one, and having its notices sent. */
export function SeatTools(): ReactElement {
  const { game, readOnly, token: held } = useFrame();
  const token = readOnly ? undefined : held;
  const others = Object.keys(holdingIn(game.id).tokens).filter((seat) => seat !== game.seat);
  return (
    <>
      {others.map((seat) => (
        <a key={seat} className="button" href={hrefOf(["games", game.id], { seat })}>
          Change to {seatTitle(seat)}
        </a>
      ))}
      <LinksButton game={game} token={token} />
      {token && <NoticesButton game={game.id} token={token} />}
    </>
  );
}
