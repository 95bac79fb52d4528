import type { Locator } from "playwright-core";
import { WIDTH } from "../../../src/web/rulesets/cwb/map/geometry";
import { DESKTOP, type SeatedGame, type Stage } from "./stage";
import type { Visitor } from "./visitor";

/** A player of the Civil War, Brigade Series, who clicks or taps hexes where the API's geometry says that they are. */
export class HexPlayer {
  private constructor(
    readonly visitor: Visitor,
    private readonly hexes: any[],
    private readonly touches: boolean,
  ) {}

  static async sit(stage: Stage, game: SeatedGame, seat: string, device = DESKTOP): Promise<HexPlayer> {
    return HexPlayer.of(stage, game, await stage.sit(game, seat, device), device);
  }

  /** For one who has the game open already. */
  static async of(stage: Stage, game: SeatedGame, visitor: Visitor, device = DESKTOP): Promise<HexPlayer> {
    const { cwb } = await stage.look(game, "spectator", "cwb { map { hexes { name row across } } }");
    await visitor.page.locator('[data-layer="names"]').waitFor();
    return new HexPlayer(visitor, cwb.map.hexes, device.hasTouch === true);
  }

  get page() {
    return this.visitor.page;
  }

  /** What the foot of the map says to do next. */
  get bar(): Locator {
    return this.page.locator(".cwb-bar");
  }

  stack(counter: string, hex?: string): Locator {
    return this.page.locator(`.cwb-stack[data-counter="${counter}"]${hex ? `[data-hex="${hex}"]` : ""}`);
  }

  /** The hexes that have one kind of mark, such as `.cwb-costs` or `.cwb-target`. */
  async marked(mark: string): Promise<string[]> {
    const marks = this.page.locator(`${mark} > [data-hex]`);
    await marks.first().waitFor({ state: "attached" });
    return marks.evaluateAll((all) => all.map((one) => one.getAttribute("data-hex") ?? "").sort());
  }

  async pixelOf(name: string): Promise<{ x: number; y: number }> {
    const { across, row } = this.hexes.find((hex) => hex.name === name);
    const centre = `new DOMPoint(${(across / 2) * WIDTH}, ${((row * Math.sqrt(3)) / 2) * WIDTH})`;
    return this.page.evaluate(
      `${centre}.matrixTransform(document.querySelector(".cwb-sheet").getScreenCTM()).toJSON()`,
    );
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) {
      const { x, y } = await this.pixelOf(name);
      await (this.touches ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** Presses a button that acts, goes ahead if he is warned, and waits for the result. */
  async do(name: string | RegExp): Promise<void> {
    await this.visitor.press(name);
    await this.visitor.goAheadIfAsked();
  }

  /** Selects a stack, plans its move and makes it. */
  async move(counter: string, to: string): Promise<void> {
    await this.click((await this.stack(counter).getAttribute("data-hex")) ?? "");
    expect(await this.marked(".cwb-costs")).toContain(to);
    await this.click(to, to);
    await this.stack(counter, to).waitFor();
    await this.visitor.settled();
  }
}
