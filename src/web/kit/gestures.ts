import type { Camera } from "./camera";

/** A press that strays less far than this is a click. A finger rolls as it taps. */
const SLOP_PIXELS = 6;
const FINGER_SLOP_PIXELS = 12;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 30;

interface Finger {
  readonly clientX: number;
  readonly clientY: number;
}

const apart = (a: Finger, b: Finger): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Left to itself, Chromium makes a fling of a quick drag even where nothing scrolls, and spends the next tap on stopping it. */
export function preventFlings(element: HTMLElement, isDragged: () => boolean, signal: AbortSignal): void {
  const prevent = (event: TouchEvent): void => void (isDragged() && event.cancelable && event.preventDefault());
  element.addEventListener("touchmove", prevent, { signal, passive: false });
}

/** Drag to pan, and pinch or turn the wheel to zoom, until `signal` aborts. */
export function followGestures(surface: HTMLElement, camera: Camera, inPage: boolean, signal: AbortSignal): void {
  const fingers = new Map<number, Finger>();
  let dragged = false;

  const press = (event: PointerEvent): void => {
    if (event.isPrimary) fingers.clear();
    if (event.button > 1) return;
    fingers.set(event.pointerId, event);
    dragged = fingers.size > 1;
  };

  const move = (event: PointerEvent): void => {
    const last = fingers.get(event.pointerId);
    const slop = event.pointerType === "touch" ? FINGER_SLOP_PIXELS : SLOP_PIXELS;
    if (!last || (!dragged && apart(last, event) < slop)) return;
    // Capturing any sooner would take the click from the counter that was pressed.
    surface.setPointerCapture(event.pointerId);
    dragged = true;
    fingers.set(event.pointerId, event);
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other && apart(last, other) > 0) camera.zoom(apart(event, other) / apart(last, other), camera.toBoard(other));
    else camera.pan(event.clientX - last.clientX, event.clientY - last.clientY);
  };

  const lift = (event: PointerEvent): void => void fingers.delete(event.pointerId);

  const wheel = (event: WheelEvent): void => {
    if (inPage && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    camera.zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), camera.toBoard(event));
  };

  const swallowClickAfterDrag = (event: MouseEvent): void => {
    if (dragged && event.detail > 0) event.stopPropagation();
  };

  if (!inPage) preventFlings(surface, () => dragged, signal);
  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", lift, { signal });
  window.addEventListener("pointercancel", lift, { signal });
  surface.addEventListener("wheel", wheel, { signal, passive: false });
  surface.addEventListener("click", swallowClickAfterDrag, { signal, capture: true });
}
