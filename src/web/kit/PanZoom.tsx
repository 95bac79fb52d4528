import { useContext, useLayoutEffect, useRef } from "react";
import type { FocusEvent, KeyboardEvent, MouseEvent, MutableRefObject, ReactElement, ReactNode } from "react";
import { Camera, sheetScale, type Box, type Point } from "./camera";
import { followGestures } from "./gestures";
import { SheetContext } from "./sheet";
import { isPhone } from "./use-phone";
import "./pan-zoom.css";

const KEY_PIXELS = 80;
const ZOOM_STEP = 1.4;

const KEYS: Record<string, (camera: Camera) => void> = {
  ArrowLeft: (camera) => camera.pan(KEY_PIXELS, 0),
  ArrowRight: (camera) => camera.pan(-KEY_PIXELS, 0),
  ArrowUp: (camera) => camera.pan(0, KEY_PIXELS),
  ArrowDown: (camera) => camera.pan(0, -KEY_PIXELS),
  "+": (camera) => camera.zoom(ZOOM_STEP),
  "=": (camera) => camera.zoom(ZOOM_STEP),
  "-": (camera) => camera.zoom(1 / ZOOM_STEP),
  "0": (camera) => camera.fit(),
};

interface PanZoomProps {
  readonly label: string;
  /** The whole board, in the units that `children` are drawn in. */
  readonly bounds: Box;
  /** What to show first; by default, all of it. */
  readonly start?: Box;
  /** The most pixels that one unit may take. */
  readonly maxScale: number;
  /** In a page that scrolls, the wheel and an upright swipe are left to the page. */
  readonly inPage?: boolean;
  /** Is given the camera, with which to `reveal` or `fit`. */
  readonly camera?: MutableRefObject<Camera | null>;
  /** A click or tap that was no drag, and that no child stopped. `slack` is how far a finger may have missed by. */
  readonly onPick?: (point: Point, slack: number) => void;
  /** Where a mouse is, or null when it leaves. */
  readonly onHover?: (point: Point | null) => void;
  /** Comes first. `preventDefault` keeps a key from panning. */
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  /** The pixels to one unit, each time the board comes to rest. */
  readonly onRest?: (scale: number) => void;
  /** SVG elements. */
  readonly children: ReactNode;
}

/** A board that fills its positioned parent, and pans and zooms by mouse, touch, keys and buttons. */
export function PanZoom(props: PanZoomProps): ReactElement {
  const { label, bounds, maxScale, onPick, onHover, children } = props;
  const { x, y, width, height } = bounds;
  const surface = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const own = useRef<Camera | null>(null);
  const camera = props.camera ?? own;
  const { uncover } = useContext(SheetContext);
  const latest = useRef({ ...props, uncover });
  latest.current = { ...props, uncover };

  useLayoutEffect(() => {
    if (!surface.current || !sheet.current) return;
    const made = new Camera(
      surface.current,
      sheet.current,
      bounds,
      maxScale,
      (scale) => latest.current.onRest?.(scale),
      () => latest.current.uncover(),
    );
    const { start } = latest.current;
    // On a phone the width sets the scale, however much of the height the sheet has taken.
    made.fit(start && isPhone() ? { ...start, y: start.y + start.height / 4, height: start.height / 2 } : start);
    camera.current = made;
    const ended = new AbortController();
    followGestures(surface.current, made, latest.current.inPage === true, ended.signal);
    const observer = new ResizeObserver(() => made.resize());
    observer.observe(surface.current);
    return () => {
      ended.abort();
      observer.disconnect();
      made.stop();
    };
  }, [x, y, width, height, maxScale, camera]);

  const press = (key: string): void => void (camera.current && KEYS[key]?.(camera.current));

  const onKeyDown = (event: KeyboardEvent): void => {
    props.onKeyDown?.(event);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !(event.key in KEYS)) return;
    event.preventDefault();
    press(event.key);
  };

  const pick = (event: MouseEvent): void => {
    if (!camera.current) return;
    const point = camera.current.toBoard(event);
    camera.current.attend(point);
    onPick?.(point, matchMedia("(pointer: coarse)").matches ? camera.current.fingertip : 0);
  };

  const revealFocused = ({ target, currentTarget }: FocusEvent): void => {
    if (target === currentTarget || !camera.current || !target.matches(":focus-visible")) return;
    const { left, top, right, bottom } = target.getBoundingClientRect();
    const near = camera.current.toBoard({ clientX: left, clientY: top });
    const far = camera.current.toBoard({ clientX: right, clientY: bottom });
    camera.current.reveal({ ...near, width: far.x - near.x, height: far.y - near.y });
  };

  const scale = sheetScale(bounds);
  return (
    <div className={props.inPage ? "pan-zoom in-page" : "pan-zoom"}>
      <div
        ref={surface}
        className="pan-zoom-surface"
        role="application"
        aria-label={label}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={revealFocused}
        onClick={pick}
        onMouseMove={onHover && ((event) => event.buttons === 0 && onHover(camera.current?.toBoard(event) ?? null))}
        onMouseLeave={onHover && (() => onHover(null))}
      >
        <div ref={sheet} className="pan-zoom-sheet">
          <svg viewBox={`${x} ${y} ${width} ${height}`} width={width * scale} height={height * scale}>
            {children}
          </svg>
        </div>
      </div>
      <div className="pan-zoom-buttons">
        <button aria-label="Zoom in" title="Zoom in (+)" onClick={() => press("+")}>
          +
        </button>
        <button aria-label="Zoom out" title="Zoom out (−)" onClick={() => press("-")}>
          −
        </button>
        <button aria-label="Show the whole map" title="Show the whole map (0)" onClick={() => press("0")}>
          <svg viewBox="0 0 14 14" className="icon" aria-hidden="true">
            <path d="M1 5V1h4M9 1h4v4M13 9v4H9M5 13H1V9" />
          </svg>
        </button>
      </div>
    </div>
  );
}
