/** Where a board lies in its window. It moves by a CSS transform, so React and layout take no part in a pan. */
import { isPhone } from "./use-phone";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The longer side of the sheet before it is scaled, whatever the board's own units are. */
const SHEET_PIXELS = 2000;
const MARGIN = 16;
const FINGERTIP_PIXELS = 24;
const REST_MS = 150;

export const sheetScale = ({ width, height }: Box): number => SHEET_PIXELS / Math.max(width, height);

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export class Camera {
  /** The point of the board in the middle of the window. */
  private centre: Point = { x: 0, y: 0 };
  /** Pixels to one unit of the board. */
  private scale = 1;
  /** The scale that the player chose or began with, before anything was revealed. */
  private chosen = 0;
  private size = { width: 0, height: 0 };
  /** What was last tapped or revealed, until the player moves the board himself. */
  private subject?: Box;
  private hasRested = false;
  private resting?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly window: HTMLElement,
    private readonly sheet: HTMLElement,
    private readonly bounds: Box,
    private readonly maxScale: number,
    private readonly onRest: (scale: number) => void,
    private readonly onReveal: () => void,
  ) {
    this.resize();
  }

  /** When a sheet or a bar takes part of the window, the board stays still, unless that would hide its subject. */
  resize(): void {
    const [old, { x, y }] = [this.size, this.centre];
    this.size = { width: this.window.clientWidth, height: this.window.clientHeight };
    const [wider, taller] = [this.size.width - old.width, this.size.height - old.height];
    const isOneEdge = wider === 0 || taller === 0;
    this.move(isOneEdge ? { x: x + wider / 2 / this.scale, y: y + taller / 2 / this.scale } : { x, y }, this.scale);
    if (wider < 0 || taller < 0) this.bringIn(this.subject ?? this.around({ x, y }));
  }

  /** How far a fingertip reaches from its middle, in the board's units. */
  get fingertip(): number {
    return FINGERTIP_PIXELS / this.scale;
  }

  /** Keeps a point in sight if the window shrinks. */
  attend(point: Point): void {
    this.subject = this.around(point);
  }

  /** Fills the window with a box, by default the whole board. */
  fit(box = this.bounds): void {
    this.subject = box === this.bounds ? box : undefined;
    this.move({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, this.scaleToFit(box));
    this.chosen = this.scale;
  }

  /**
   * Pans, and zooms out, no more than it takes to show a box. A phone has to go so far out for a big one that nothing
   * can be read, so there a smaller one zooms back in.
   */
  reveal(box: Box): void {
    this.subject = box;
    this.bringIn(box, isPhone() ? Math.max(this.scale, this.chosen) : this.scale);
    this.onReveal();
  }

  /** Puts a box in the middle, and zooms in as far as `scale` if there is room. */
  centreOn(box: Box, scale: number): void {
    this.subject = box;
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.move(centre, Math.min(Math.max(this.scale, scale), this.scaleToFit(box)));
    this.onReveal();
  }

  /** Slides the board by so many pixels. */
  pan(dx: number, dy: number): void {
    this.subject = undefined;
    this.move({ x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale }, this.scale);
  }

  /** `about` is the point of the board that stays still. */
  zoom(factor: number, about = this.centre): void {
    this.subject = undefined;
    const scale = this.allowed(this.scale * factor);
    const kept = this.scale / scale;
    const { x, y } = this.centre;
    this.move({ x: about.x + (x - about.x) * kept, y: about.y + (y - about.y) * kept }, scale);
    this.chosen = scale;
  }

  /** The point of the board under a pointer. */
  toBoard({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.window.getBoundingClientRect();
    return {
      x: this.centre.x + (clientX - left - this.size.width / 2) / this.scale,
      y: this.centre.y + (clientY - top - this.size.height / 2) / this.scale,
    };
  }

  stop(): void {
    clearTimeout(this.resting);
  }

  private around({ x, y }: Point): Box {
    const reach = this.fingertip;
    return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
  }

  private bringIn(box: Box, most = this.scale): void {
    const scale = Math.min(most, this.scaleToFit(box));
    const along = (centre: number, start: number, length: number, pixels: number): number => {
      const reach = (pixels / 2 - MARGIN) / scale;
      return clamp(centre, start + length - reach, start + reach);
    };
    const x = along(this.centre.x, box.x, box.width, this.size.width);
    this.move({ x, y: along(this.centre.y, box.y, box.height, this.size.height) }, scale);
  }

  private scaleToFit({ width, height }: Box): number {
    const room = (pixels: number): number => Math.max(pixels - 2 * MARGIN, 1);
    return Math.min(room(this.size.width) / width, room(this.size.height) / height);
  }

  private allowed(scale: number): number {
    const whole = this.scaleToFit(this.bounds);
    return clamp(scale, whole, Math.max(whole, this.maxScale));
  }

  private move(centre: Point, scale: number): void {
    const { x, y, width, height } = this.bounds;
    const before = this.scale;
    this.scale = this.allowed(scale);
    this.centre = { x: clamp(centre.x, x, x + width), y: clamp(centre.y, y, y + height) };
    // In 3D the sheet is a layer of its own, which the browser can slide by whole pixels without drawing it again.
    const whole = (pixels: number): number => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
    const left = whole(this.size.width / 2 - (this.centre.x - x) * this.scale);
    const top = whole(this.size.height / 2 - (this.centre.y - y) * this.scale);
    const { style } = this.sheet;
    style.transform = `translate3d(${left}px, ${top}px, 0) scale(${this.scale / sheetScale(this.bounds)})`;
    // Through a zoom it stretches the picture that it has, and at rest draws it sharp.
    if (this.hasRested && this.scale !== before) style.willChange = "transform";
    this.stop();
    this.resting = setTimeout(() => {
      style.willChange = "";
      this.hasRested = true;
      this.onRest(this.scale);
    }, REST_MS);
  }
}
