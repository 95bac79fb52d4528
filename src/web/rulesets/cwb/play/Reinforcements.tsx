/** Pieces that are waiting to enter, and those still to come. */
import type { ReactElement } from "react";
import { Barred, WhyNot } from "../../../kit/Barred";
import { Check, Pick } from "../../../kit/controls";
import { POINTER } from "../../../kit/pointer";
import { spelledOut } from "../../../kit/words";
import { Point } from "../panels/parts";
import { hexesOf, toggled, useSituation, type Situation } from "../situation";
import type { Army, Formation } from "../types";
import { spokenTime } from "../words";

export interface Entry {
  readonly hex?: string;
  readonly formation?: Formation;
}

interface EntryTermsProps {
  readonly pieces: readonly string[];
  readonly entry: Entry;
  readonly onChange: (entry: Entry) => void;
}

/** Of those that are ticked, the next to enter: the first unit or wagon, with the leaders and HQs that wait beside it. */
export function nextParty({ army, roster }: Situation, ticked: readonly string[]): string[] {
  const group = army?.reinforcements.find(({ pieces }) => pieces.includes(ticked[0] ?? ""));
  if (!army || !group) return [];
  const rides = (id: string): boolean => ["leader", "hq"].includes(roster.counter(army.side, id)?.kind ?? "leader");
  const together = ticked.filter((id) => group.pieces.includes(id));
  const first = together.find((id) => !rides(id));
  return together.filter((id) => id === first || rides(id));
}

export function EntryTerms({ pieces, entry, onChange }: EntryTermsProps): ReactElement {
  const { offers } = useSituation();
  const offered = pieces.flatMap((id) => offers("enter", id));
  const hexes = hexesOf(offered);
  const formations = [...new Set(offered.flatMap(({ cwb }) => cwb?.options ?? []))] as Formation[];
  return (
    <div className="row cwb-fields">
      {formations.length > 1 && (
        <Pick
          label="Formation"
          none="Ready to march"
          value={entry.formation}
          options={formations.map((one) => [one, spelledOut(one)])}
          onChange={(formation) => onChange({ ...entry, formation })}
        />
      )}
      {hexes.length > 1 && (
        <Point
          prompt={`${POINTER.Click} the hex to enter by.`}
          among={hexes}
          take={({ name }) => onChange({ ...entry, hex: name })}
        >
          {entry.hex ? `Entering by ${entry.hex}` : "Enter by another hex"}
        </Point>
      )}
    </div>
  );
}

/** Why those who can come on must do so somewhere other than at their own entry. */
function ClosedEntry({ entry, pieces }: { entry: string; pieces: readonly string[] }): ReactElement | null {
  const { field, offers } = useSituation();
  const hex = field.named(entry)[0]?.name;
  const able = pieces.find((id) => offers("enter", id).length > 0);
  if (!hex || !able || hexesOf(offers("enter", able)).includes(hex)) return null;
  return <WhyNot why={{ action: { cwb: { enter: { pieces: [able], hex } } } }} />;
}

export function Reinforcements({ army }: { army: Army }): ReactElement | null {
  const { view, viewer, field, roster, selection, select, reveal, offers } = useSituation();
  const { side, reinforcements, expected } = army;
  if (reinforcements.length + expected.length === 0) return null;
  const picked = selection && selection.hex === undefined ? selection.ids : [];

  const pick = (id: string): void => {
    const ids = toggled(picked, id);
    select(ids.length > 0 ? { side, ids } : null);
    if (picked.length === 0) reveal(hexesOf(offers("enter", id)).slice(0, 1));
  };
  const isMoving = view.phase === "movement" && offers("endPhase").length > 0 && side === viewer;

  return (
    <section className="stack tight">
      <h2>{view.armies.length > 1 ? `${spelledOut(side)} reinforcements` : "Reinforcements"}</h2>
      {reinforcements.map(({ id, entry, pieces }) => (
        <fieldset key={id}>
          <legend>Waiting at {field.spoken(entry)}</legend>
          {isMoving && <ClosedEntry entry={entry} pieces={pieces} />}
          <div className="row">
            {pieces.map((piece) =>
              offers("enter", piece).length > 0 ? (
                <Check key={piece} checked={picked.includes(piece)} onChange={() => pick(piece)}>
                  {roster.name(side, piece)}
                </Check>
              ) : isMoving ? (
                <Barred key={piece} why={{ kind: "enter", subject: piece }}>
                  {roster.name(side, piece)}
                </Barred>
              ) : (
                <span key={piece} className="small">
                  {roster.name(side, piece)}
                </span>
              ),
            )}
          </div>
        </fieldset>
      ))}
      {expected.length > 0 && (
        <details>
          <summary className="small">
            Still to come: {expected.length}, the next at {spokenTime(expected[0]?.time ?? "")}
          </summary>
          <ul className="plain small stack tight">
            {expected.map(({ id, time, entry, pieces }) => (
              <li key={id}>
                <b>{spokenTime(time)}</b>, {entry}: {roster.names(side, pieces)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
