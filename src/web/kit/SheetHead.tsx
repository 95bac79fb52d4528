import { useContext, useEffect, useRef } from "react";
import type { KeyboardEvent, PointerEvent, ReactElement, ReactNode, RefObject } from "react";
import { preventFlings } from "./gestures";
import { HEIGHTS, SheetContext } from "./sheet";

/** A press that strays less far than this is a tap, and a drag that goes farther than a swipe always changes the height. */
const SLOP_PIXELS = 10;
const SWIPE_PIXELS = 30;

interface Drag {
  /** On a phone held sideways, the sheet comes in from the right. */
  readonly sideways: boolean;
  readonly from: number;
  readonly size: number;
  readonly room: number;
}

const along = (sideways: boolean, { clientX, clientY }: PointerEvent): number => (sideways ? clientX : clientY);

interface SheetHeadProps {
  readonly sheet: RefObject<HTMLElement>;
  readonly children: ReactNode;
}

/** The strip by which the sheet is dragged, with buttons that do the same. */
export function SheetHead({ sheet, children }: SheetHeadProps): ReactElement {
  const { height, setHeight } = useContext(SheetContext);
  const drag = useRef<Drag | null>(null);
  const head = useRef<HTMLDivElement>(null);
  const isDragged = (): boolean => sheet.current?.dataset.dragged !== undefined;
  useEffect(() => {
    const ended = new AbortController();
    if (head.current) preventFlings(head.current, isDragged, ended.signal);
    return () => ended.abort();
  }, []);
  const level = HEIGHTS.indexOf(height);
  const goTo = (to: number): void => setHeight(HEIGHTS[Math.min(Math.max(to, 0), HEIGHTS.length - 1)] ?? height);

  const press = (event: PointerEvent): void => {
    const [own, desk] = [sheet.current, sheet.current?.parentElement];
    if (!own || !desk) return;
    const sideways = matchMedia("(orientation: landscape)").matches;
    const length = sideways ? "offsetWidth" : "offsetHeight";
    drag.current = { sideways, from: along(sideways, event), size: own[length], room: desk[length] };
  };

  const move = (event: PointerEvent): void => {
    if (!drag.current || !sheet.current || event.buttons === 0) return;
    const { sideways, from, size, room } = drag.current;
    const raised = from - along(sideways, event);
    if (!isDragged() && Math.abs(raised) < SLOP_PIXELS) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    sheet.current.dataset.dragged = "";
    sheet.current.style.setProperty("--dragged", `${Math.min(size + raised, room)}px`);
  };

  const lift = (event: PointerEvent): void => {
    const held = drag.current;
    drag.current = null;
    if (!held || !sheet.current) return;
    delete sheet.current.dataset.dragged;
    const raised = held.from - along(held.sideways, event);
    if (event.type === "pointercancel" || Math.abs(raised) < SWIPE_PIXELS) return;
    const nearest = Math.round(((held.size + raised) / held.room) * (HEIGHTS.length - 1));
    goTo(raised > 0 ? Math.max(nearest, level + 1) : Math.min(nearest, level - 1));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowLeft: 1, ArrowDown: -1, ArrowRight: -1 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    goTo(level + by);
  };

  // A button that was disabled would drop the keyboard's focus.
  const button = (name: string, by: number, path: string): ReactElement => (
    <button aria-label={name} aria-disabled={!HEIGHTS[level + by]} onClick={() => goTo(level + by)} {...{ onKeyDown }}>
      <svg viewBox="0 0 14 14" className="icon" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );

  return (
    <div
      ref={head}
      className="sheet-head"
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <div className="sheet-news">{children}</div>
      {button("Lower the panel", -1, "M2 5l5 5 5-5")}
      {button("Raise the panel", 1, "M2 9l5-5 5 5")}
    </div>
  );
}
