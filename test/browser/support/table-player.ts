import { DESKTOP } from "./stage";
import type { Visitor } from "./visitor";

/** Someone who plays a miniatures game by pointing at the table. */
export class TablePlayer {
  constructor(
    readonly visitor: Visitor,
    private readonly size: { readonly width: number; readonly depth: number },
    private readonly device = DESKTOP,
  ) {}

  /** In inches from the south-west corner. */
  async pixelOf(x: number, y: number): Promise<{ x: number; y: number }> {
    const { page } = this.visitor;
    const cloth = await page.locator("path.table-cloth").evaluate((path) => path.getBoundingClientRect().toJSON());
    const { width, depth } = this.size;
    return { x: cloth.left + (cloth.width * x) / width, y: cloth.bottom - (cloth.height * y) / depth };
  }

  async pointAt(x: number, y: number): Promise<void> {
    const [{ page }, at] = [this.visitor, await this.pixelOf(x, y)];
    await (this.device.hasTouch ? page.touchscreen.tap(at.x, at.y) : page.mouse.click(at.x, at.y));
  }

  /** Presses a button that acts, and waits for the result. */
  async order(name: string | RegExp): Promise<void> {
    await this.visitor.press(name);
    await this.visitor.settled();
  }
}
