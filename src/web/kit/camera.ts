/** Where a board lies in its window. It moves by a CSS transform, so React and layout take no part in a pan. */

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
const REST_MS = 150;

export const sheetScale = ({ width, height }: Box): number => SHEET_PIXELS / Math.max(width, height);

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export class Camera {
  /** The point of the board in the middle of the window. */
  private centre: Point = { x: 0, y: 0 };
  /** Pixels to one unit of the board. */
  private scale = 1;
  private size = { width: 0, height: 0 };
  private hasRested = false;
  private resting?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly window: HTMLElement,
    private readonly sheet: HTMLElement,
    private readonly bounds: Box,
    private readonly maxScale: number,
    private readonly onRest: (scale: number) => void,
  ) {
    this.resize();
  }

  resize(): void {
    this.size = { width: this.window.clientWidth, height: this.window.clientHeight };
    this.move(this.centre, this.scale);
  }

  /** Fills the window with a box, by default the whole board. */
  fit(box = this.bounds): void {
    this.move({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, this.scaleToFit(box));
  }

  /** Pans, and zooms out, no more than it takes to show a box. */
  reveal(box: Box): void {
    const scale = Math.min(this.scale, this.scaleToFit(box));
    const along = (centre: number, start: number, length: number, pixels: number): number => {
      const reach = (pixels / 2 - MARGIN) / scale;
      return clamp(centre, start + length - reach, start + reach);
    };
    const x = along(this.centre.x, box.x, box.width, this.size.width);
    this.move({ x, y: along(this.centre.y, box.y, box.height, this.size.height) }, scale);
  }

  /** Slides the board by so many pixels. */
  pan(dx: number, dy: number): void {
    this.move({ x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale }, this.scale);
  }

  /** `about` is the point of the board that stays still. */
  zoom(factor: number, about = this.centre): void {
    const scale = this.allowed(this.scale * factor);
    const kept = this.scale / scale;
    const { x, y } = this.centre;
    this.move({ x: about.x + (x - about.x) * kept, y: about.y + (y - about.y) * kept }, scale);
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
