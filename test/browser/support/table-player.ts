import type { Visitor } from "./visitor";

/** Someone who plays a miniatures game by pointing at the table. */
export class TablePlayer {
  constructor(
    readonly visitor: Visitor,
    private readonly size: { readonly width: number; readonly depth: number },
  ) {}

  /** In inches from the south-west corner. */
  async pointAt(x: number, y: number): Promise<void> {
    const { page } = this.visitor;
    const cloth = await page.locator("path.table-cloth").evaluate((path) => path.getBoundingClientRect().toJSON());
    const { width, depth } = this.size;
    await page.mouse.click(cloth.left + (cloth.width * x) / width, cloth.bottom - (cloth.height * y) / depth);
  }

  /** Presses a button that acts, and waits for the result. */
  async order(name: string | RegExp): Promise<void> {
    await this.visitor.press(name);
    await this.visitor.settled();
  }
}
