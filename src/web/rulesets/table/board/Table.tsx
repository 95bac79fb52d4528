/** The table with all that is on it, and the ways of pointing at it: mouse, touch and keys. */
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import type { TableMap, TablePoint, TableZone } from "../../../generated/graphql";
import type { Camera } from "../../../kit/camera";
import { PanZoom } from "../../../kit/PanZoom";
import { POINTER } from "../../../kit/pointer";
import { isPhone } from "../../../kit/use-phone";
import { useSituation } from "../situation";
import type { Chronicler } from "../story/chronicler";
import { Strokes, Tolls } from "../story/Happenings";
import { Objectives } from "../story/Objectives";
import { centreOf, faceNear, facesAt, type Face } from "./faces";
import { Figure } from "./Figure";
import { apart, boxAround, cornersOf, INCH, inches, middleOf, onTable, placedAt } from "./geometry";
import { FRAME, Ground, Zones } from "./Ground";
import { TableLegend, type Samples } from "./Legend";
import { Arrow, Halo } from "./marks";
import "./table.css";
import "./phone.css";

const STEPS: Readonly<Record<string, TablePoint>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** The widest table on which labels can be read with all of it in sight. */
const WHOLE_AT_MOST = isPhone() ? 30 : 60;
/** The inches round a unit that are brought into sight with it. */
const NEIGHBOURHOOD = isPhone() ? 5 : 9;

interface TableProps {
  readonly map: TableMap;
  readonly zones: readonly TableZone[];
  readonly samples: Samples;
  readonly chronicler: Chronicler;
  /** Units that have had their move. */
  readonly done?: ReadonlySet<string>;
  /** Who holds each figure, on a side of several seats. */
  readonly holders?: ReadonlyMap<string, string>;
  /** A click, with the other figures that are there. It gives true if it had a use for it; if not, one is selected. */
  readonly onPoint: (point: TablePoint, here: readonly Face[]) => boolean;
  /** Escape does this instead of deselecting. */
  readonly onCancel?: () => void;
  /** Points to bring into sight whenever its key changes. */
  readonly focus?: { readonly key: string; readonly points: readonly TablePoint[] };
  /** Goes in the table's corner. */
  readonly banner?: ReactNode;
  /** Drawn under the figures, and `children` over them. */
  readonly under?: ReactNode;
  readonly children?: ReactNode;
}

export function Table(props: TableProps): ReactElement {
  const { map, zones, samples, done, holders, onPoint, onCancel, focus, banner, under, children } = props;
  const { faces, selected, select, ready, marked, viewer } = useSituation();
  const camera = useRef<Camera | null>(null);
  const [cursor, setCursor] = useState<TablePoint>();
  const [tape, setTape] = useState<readonly TablePoint[]>();
  const bounds = useMemo(() => boxAround(cornersOf(map), FRAME), [map]);
  const [start] = useState(() => {
    const own = faces.flatMap(({ side, position }) => (side === viewer && position ? [position] : []));
    return map.width > WHOLE_AT_MOST && own.length > 0 ? boxAround([middleOf(own)], WHOLE_AT_MOST / 2.5) : undefined;
  });

  const markedFaces = faces.filter(({ id }) => marked?.units.some((unit) => unit.id === id));
  const reveal = (points: readonly TablePoint[], margin = NEIGHBOURHOOD): void =>
    void (points.length > 0 && camera.current?.reveal(boxAround(points, margin)));
  useEffect(() => reveal(markedFaces.flatMap((face) => centreOf(face) ?? [])), [marked]);
  useEffect(() => reveal(focus?.points ?? [], 2 * NEIGHBOURHOOD), [focus?.key]);
  useEffect(() => {
    const place = selected && (centreOf(selected) ?? selected.entry);
    if (!place) return;
    reveal([place]);
    setCursor((old) => old && place);
  }, [selected?.id]);

  const pick = (point: TablePoint, slack = 0): void => {
    if (tape) return setTape(tape.length === 1 ? [...tape, point] : [point]);
    const here = facesAt(faces, point);
    const own = here.findIndex(({ id }) => id === selected?.id);
    // Each click on the selected figure gets at the next one there, such as the unit under a leader.
    if (own >= 0 && here.length > 1) select(here[(own + 1) % here.length]?.id);
    else if (!onPoint(point, own >= 0 ? [] : here))
      select(own >= 0 ? undefined : (here[0] ?? faceNear(faces, point, slack))?.id);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const [step, length] = [event.shiftKey ? undefined : STEPS[event.key], event.altKey ? 0.25 : 1];
    const from = cursor ?? (selected && centreOf(selected)) ?? middleOf(cornersOf(map));
    if (step) {
      const to = { x: from.x + step.x * length, y: from.y + step.y * length };
      setCursor(to);
      reveal([to], 2);
    } else if (event.key === "Enter" && cursor) pick(cursor);
    else if (event.key === "n")
      select(ready[(ready.findIndex(({ id }) => id === selected?.id) + 1) % ready.length]?.id);
    else if (event.key === "Escape") (tape ? setTape : (onCancel ?? select))(undefined);
    else return;
    event.preventDefault();
  };

  const [from, to] = tape ?? [];
  const atCursor = cursor && [
    `${inches(cursor.x)} east, ${inches(cursor.y)} north`,
    ...facesAt(faces, cursor).map(({ name }) => name),
  ];
  const measured =
    tape && (from && to ? `The tape reads ${inches(apart(from, to))}.` : `${POINTER.Click} each end of the tape.`);
  return (
    <>
      <PanZoom
        label={`The table: ${map.name}. Its keys are in the legend.`}
        {...{ bounds, start, camera, onKeyDown }}
        maxScale={5}
        onPick={(point, slack) => {
          setCursor(undefined);
          pick(onTable(point), slack / INCH);
        }}
      >
        <Ground map={map} />
        <Zones zones={zones} />
        <Objectives chronicler={props.chronicler} />
        <g aria-hidden="true">
          <Strokes chronicler={props.chronicler} />
          {under}
          {markedFaces.map((face) => (
            <Halo key={face.id} face={face} kind="marked" />
          ))}
          {selected && <Halo face={selected} kind="selected" />}
          {faces.map((face) => (
            <Figure key={face.id} face={face} isDone={done?.has(face.id)} seat={holders?.get(face.id)} />
          ))}
          <Tolls chronicler={props.chronicler} camera={camera} />
          {children}
          {from && to && <Arrow route={[from, to]} kind="tape" note={inches(apart(from, to))} />}
          {[cursor, !to && from].map(
            (at, index) =>
              at && <path key={index} className="table-cursor" transform={placedAt(at)} d="M-9 0H9M0 -9V9" />,
          )}
        </g>
      </PanZoom>
      <div className="table-banner">{banner}</div>
      <div className="table-foot small">
        <button aria-pressed={!!tape} onClick={() => setTape(tape ? undefined : [])}>
          Measure
        </button>
        <p aria-live="polite">{measured ?? atCursor?.join(": ")}</p>
      </div>
      <TableLegend map={map} samples={samples} />
    </>
  );
}
