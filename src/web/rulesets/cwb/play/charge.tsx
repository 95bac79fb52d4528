/** Close combat: the enemy hexes that the selected troops may charge are ringed, and a click shows the terms. */
import { CwbPreviewChargeDocument } from "../../../generated/graphql";
import { Barred, WhyNot } from "../../../kit/Barred";
import { useUnsent } from "../../../kit/unsent";
import { useAsk } from "../../../kit/use-ask";
import { beside, DIRECTIONS } from "../map/geometry";
import { Rings, Route, Ticket } from "../map/marks";

import { hexesOf, useWhile, type Situation, type Tool } from "../situation";
import { halves } from "../words";

/** Where a player would think of charging: any enemy unit, once he has selected troops of his own. */
function enemiesOf({ view, army, chosen, selection, offers }: Situation): string[] {
  const isOwn = selection?.hex && selection.side === army?.side;
  const isMoving = view.phase === "movement" && offers("endPhase").length > 0;
  if (!isOwn || !isMoving || !chosen.some(({ kind }) => kind === "infantry" || kind === "cavalry")) return [];
  return view.stacks.filter(({ side, top }) => side !== army?.side && top).map(({ hex }) => hex);
}

export function useCharge(situation: Situation): Tool {
  const { field, chosen, selection, roster, ownCursor, offers, send, select } = situation;
  const enemies = enemiesOf(situation);
  const from = field.hex(selection?.hex);
  const around = from ? DIRECTIONS.map((_, way) => field.at(beside(from, way))?.name) : [];
  const near = enemies.filter((each) => around.includes(each));
  const pieces = chosen.map(({ id }) => id);
  const hexes = hexesOf(pieces.flatMap((id) => offers("closeCombat", id)));
  const [hex, setHex] = useWhile<string>([selection?.hex, ownCursor]);
  const { data, error, loading } = useAsk(
    CwbPreviewChargeDocument,
    hex && enemies.includes(hex) ? { pieces, hex } : null,
  );
  const isOpen = hex !== null && hexes.includes(hex) && !error;
  useUnsent(isOpen ? `The charge planned against ${hex} will not be made.` : null, ["closeCombat"]);
  if (!selection?.hex || enemies.length === 0) return {};
  const terms = data?.game?.at.cwb?.previewCloseCombat;
  const charge = (): void =>
    void (isOpen && send({ closeCombat: { pieces, hex } }).then((done) => done && select(null)));
  const title = `${roster.names(selection.side, pieces)}: close combat against ${hex}`;
  return {
    over: (
      <>
        <Rings hexes={hexes} look="target" />
        {hex && !isOpen ? (
          <Rings hexes={[hex]} look="blocked" />
        ) : hex ? (
          <Route hexes={[selection.hex, hex]} look="charge" clear={14} />
        ) : (
          hexes.map((each) => <Ticket key={each} hex={each} text="Charge?" look="target" />)
        )}
      </>
    ),
    bar: hex && (
      <>
        <span aria-busy={loading}>
          {title}
          {terms && (
            <span className="small cwb-terms">
              {halves(terms.cost)} MP, through his {terms.flank ? "flank" : "front"}. You bring {terms.attackPoints}{" "}
              points to the odds table, before losses; his are secret.
            </span>
          )}
        </span>
        {error && <WhyNot why={error} />}
        {isOpen && (
          <button className="primary" onClick={charge}>
            Charge
          </button>
        )}
        <button onClick={() => setHex(null)}>Cancel</button>
      </>
    ),
    footnote: near.length > 0 && (
      <div className="row">
        {near.map((each) =>
          hexes.includes(each) ? (
            <button key={each} aria-pressed={each === hex} onClick={() => setHex(each)}>
              Close combat at {each}…
            </button>
          ) : (
            <Barred key={each} why={{ action: { cwb: { closeCombat: { pieces, hex: each } } } }}>
              Close combat at {each}…
            </Barred>
          ),
        )}
      </div>
    ),
    pick({ name }) {
      // A second click on an enemy who cannot be charged selects him.
      if (name === hex && !isOpen) return false;
      if (name === hex) charge();
      else setHex(enemies.includes(name) ? name : null);
      return enemies.includes(name);
    },
    cancel() {
      setHex(null);
      return hex !== null;
    },
  };
}
