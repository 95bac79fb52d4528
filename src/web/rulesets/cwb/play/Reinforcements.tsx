/** Pieces that are waiting to enter, and those still to come. */
import type { ReactElement } from "react";
import { Check, Pick } from "../../../kit/controls";
import { spelledOut } from "../../../kit/words";
import { Point } from "../panels/parts";
import { hexesOf, toggled, useSituation } from "../situation";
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
        <Point prompt="Click the hex to enter by." among={hexes} take={({ name }) => onChange({ ...entry, hex: name })}>
          {entry.hex ? `Entering by ${entry.hex}` : "Enter by another hex"}
        </Point>
      )}
    </div>
  );
}

export function Reinforcements({ army }: { army: Army }): ReactElement | null {
  const { view, field, roster, selection, select, reveal, offers } = useSituation();
  const { side, reinforcements, expected } = army;
  if (reinforcements.length + expected.length === 0) return null;
  const picked = selection && selection.hex === undefined ? selection.ids : [];

  /** A leader or HQ may come along with a unit; anything else starts a new party. */
  const pick = (id: string, group: readonly string[]): void => {
    const rides = (other: string): boolean => ["leader", "hq"].includes(roster.counter(side, other)?.kind ?? "leader");
    const ids = toggled(
      picked.filter((other) => group.includes(other) && (other === id || rides(id) || rides(other))),
      id,
    );
    select(ids.length > 0 ? { side, ids } : null);
    reveal(hexesOf(offers("enter", id)).slice(0, 1));
  };

  return (
    <section className="stack tight">
      <h2>{view.armies.length > 1 ? `${spelledOut(side)} reinforcements` : "Reinforcements"}</h2>
      {reinforcements.map(({ id, entry, pieces }) => (
        <fieldset key={id}>
          <legend>Waiting at {field.spoken(entry)}</legend>
          <div className="row">
            {pieces.map((piece) =>
              offers("enter", piece).length > 0 ? (
                <Check key={piece} checked={picked.includes(piece)} onChange={() => pick(piece, pieces)}>
                  {roster.name(side, piece)}
                </Check>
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
