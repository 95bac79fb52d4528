/** The Unit panel: the selected unit, or else those that can act, command by command. */
import { Fragment, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { WhyNot } from "../../kit/Barred";
import { POINTER } from "../../kit/pointer";
import { spelledOut } from "../../kit/words";
import type { Face } from "./board/faces";
import { Select } from "./parts";
import { useSituation } from "./situation";

/** Where a unit goes in the list. */
export type Listing = (face: Face) => {
  /** The higher command, in a large army. */
  readonly heading?: string;
  readonly row: string;
  /** What is enough to know it by in its row. */
  readonly short: string;
  /** It is off the table and expected now, so it is listed even if it cannot come on. */
  readonly isDue?: boolean;
};

/** A longer list can be searched. */
const FEW = 20;

function groupedBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

function Row({ name, faces, listing }: { name: string; faces: readonly Face[]; listing: Listing }): ReactElement {
  const { select, ready } = useSituation();
  const blocked = faces.find((face) => !ready.includes(face));
  return (
    <div className="table-list-row">
      <span className="small muted">{name}</span>
      <div>
        {faces.map((face) => (
          <button
            key={face.id}
            className={ready.includes(face) ? "table-chip" : "table-chip blocked"}
            aria-label={face.name}
            title={`${face.name}. ${face.summary}`}
            onClick={() => select(face.id)}
          >
            {listing(face).short}
          </button>
        ))}
      </div>
      {blocked && <WhyNot why={{ kind: "move", subject: blocked.id }} />}
    </div>
  );
}

function UnitList({ listing }: { listing: Listing }): ReactElement {
  const { faces, ready, viewer, legalActions } = useSituation();
  const [sought, seek] = useState("");
  const isAwaited = legalActions.some(({ category }) => category === "PLAY");
  const all = faces.filter(
    (face) => ready.includes(face) || (isAwaited && face.side === viewer && listing(face).isDue),
  );
  const found = all.filter((face) => {
    const { heading, row } = listing(face);
    return [face.name, heading, row].some((name) => name?.toLowerCase().includes(sought.trim().toLowerCase()));
  });
  const groups = [
    ["Waiting to come on", found.filter(({ position }) => !position)],
    ["Units that can act", found.filter(({ position, look }) => position && look !== "leader")],
    ["Leaders", found.filter(({ position, look }) => position && look === "leader")],
  ] as const;
  return (
    <>
      {(all.length > FEW || sought !== "") && (
        <label className="field">
          Find a unit or a command
          <input type="search" value={sought} onChange={(event) => seek(event.target.value)} />
        </label>
      )}
      {found.length === 0 && sought !== "" && <p className="small muted">None that can act has that name.</p>}
      {groups
        .filter(([, members]) => members.length > 0)
        .map(([title, members]) => (
          <div key={title} className="table-list" role="group" aria-label={title}>
            <h2 className="eyebrow">{title}</h2>
            {groupedBy(members, (face) => listing(face).heading ?? "").map(([heading, command]) => (
              <Fragment key={heading}>
                {heading && <h3>{heading}</h3>}
                {groupedBy(command, (face) => listing(face).row).map(([name, row]) => (
                  <Row key={name} name={name} faces={row} listing={listing} />
                ))}
              </Fragment>
            ))}
          </div>
        ))}
    </>
  );
}

/** A unit is shown from its top, and the list comes back as far down as it was left. */
function useKeptPlace(id: string | undefined): (section: HTMLElement | null) => void {
  const [panel, setPanel] = useState<HTMLElement | null>(null);
  const listTop = useRef(0);
  useLayoutEffect(() => {
    if (!panel) return;
    panel.scrollTop = id === undefined ? listTop.current : 0;
    if (id !== undefined) return;
    const note = (): void => void (listTop.current = panel.scrollTop);
    panel.addEventListener("scroll", note);
    return () => panel.removeEventListener("scroll", note);
  }, [panel, id]);
  return (section) => section && setPanel(section.parentElement);
}

interface UnitPanelProps {
  readonly hint: string;
  readonly listing: Listing;
  /** Those with a move that is planned and not yet made. */
  readonly planned: readonly Face[];
  /** Goes above the list. */
  readonly first?: ReactNode;
  /** What there is to say of the selected unit. */
  readonly children: ReactNode;
}

export function UnitPanel({ hint, listing, planned, first, children }: UnitPanelProps): ReactElement {
  const { selected, select, ready } = useSituation();
  const place = useKeptPlace(selected?.id);
  const others = planned.filter((face) => face !== selected);
  const unmade = others.length > 0 && (
    <div className="table-plan small" role="group" aria-label="Planned">
      Planned, and not yet done:{" "}
      {others.map((face) => (
        <Select key={face.id} face={face} />
      ))}
    </div>
  );
  return (
    <section className="stack" ref={place}>
      {selected ? (
        <Fragment key={selected.id}>
          <div className="row spread table-title">
            <h2>{selected.name}</h2>
            <button className="quiet" onClick={() => select(undefined)}>
              Deselect
            </button>
          </div>
          <p className="small">
            {spelledOut(selected.side)}. {selected.summary}
          </p>
          {children}
          {unmade}
        </Fragment>
      ) : (
        <>
          {unmade}
          {first}
          <p>{ready.length > 0 ? hint : `${POINTER.Click} a unit to see its state and what it can hit.`}</p>
          <UnitList listing={listing} />
        </>
      )}
    </section>
  );
}
