/** Set-up: a piece's zone is shown, and a click in it puts the piece there. */
import { POINTER } from "../../../kit/pointer";
import { Rings, Zone } from "../map/marks";
import { Do } from "../panels/parts";
import { hexesOf, piecesAt, useWhile, type Situation, type Tool } from "../situation";
import { FieldOfFire } from "./FieldOfFire";

export function useSetUp({ view, army, roster, chosen, selection, ownCursor, offers, send }: Situation): Tool {
  const [joining, setJoining] = useWhile<{ piece: string; hex: string }>(ownCursor);
  if (view.phase !== "setUp" || !army || offers("endPhase").length === 0) return {};
  const [piece] = chosen;
  const zone = piece ? hexesOf(offers("place", piece.id)) : [];
  const hint = !piece
    ? offers("place").length > 0
      ? "Your army is set up. A ringed stack has a counter that can go elsewhere, and any can be turned."
      : `The scenario places your army. ${POINTER.Click} a stack to turn it, then end the phase.`
    : zone.length > 0
      ? `${POINTER.Click} a hex in the zone to put ${roster.name(army.side, piece.id)} there.`
      : `${roster.name(army.side, piece.id)} can set up nowhere else.`;
  return {
    under: piece ? (
      <>
        <FieldOfFire />
        <Zone hexes={zone.length > 0 ? [piece.hex, ...zone] : []} look="reach" />
      </>
    ) : (
      <Rings
        hexes={army.pieces.filter(({ id }) => offers("place", id).length > 0).map(({ hex }) => hex)}
        look="ready"
      />
    ),
    bar: (
      <>
        {hint}
        {joining && joining.hex === selection?.hex && (
          <Do action={{ place: joining }}>Put {roster.name(army.side, joining.piece)} here</Do>
        )}
      </>
    ),
    pick({ name: hex }) {
      const place = piece && zone.includes(hex) ? { piece: piece.id, hex } : null;
      // A click on friends always selects them, and joining them is offered besides.
      const joins = piecesAt(army, hex).length > 0;
      setJoining(joins ? place : null);
      if (place && !joins) void send({ place });
      return place !== null && !joins;
    },
  };
}
