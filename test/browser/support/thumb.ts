import { eventually } from "./phone";
import { PHONE, type SeatedGame, type Stage } from "./stage";
import type { Visitor } from "./visitor";

/** A turn's number, or a phase as `moment` names it. */
type Moment = number | string;

const PASSES = /^(End: |Hold (all )?fire|Let the card go by)/;

/** Someone who plays one side on a phone, against an enemy who passes over the API. */
export class Thumb {
  private taps = 0;

  constructor(
    private readonly stage: Stage,
    private readonly game: SeatedGame,
    private readonly side: string,
    readonly visitor: Visitor,
  ) {}

  static async sit(stage: Stage, game: SeatedGame, side: string): Promise<Thumb> {
    const thumb = new Thumb(stage, game, side, await stage.sit(game, side, PHONE));
    await thumb.page.getByRole("application").waitFor();
    return thumb;
  }

  get page() {
    return this.visitor.page;
  }

  async view(): Promise<any> {
    return (await this.look("view { json }")).view.json;
  }

  async count(type: string): Promise<number> {
    return (await this.look("events(first: 2000) { type }")).events.filter((each: any) => each.type === type).length;
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).tap();
  }

  /** Two quick taps on one spot are a double click, which the page drops, so he taps each end of a button by turns. */
  async tap(name: string | RegExp): Promise<void> {
    const button = this.visitor.button(name).first();
    const { width, height } = (await button.boundingBox())!;
    await button.tap({ position: { x: width * (this.taps++ % 2 ? 0.15 : 0.85), y: height / 2 } });
  }

  /** Taps a button that acts, goes ahead if he is warned, and waits for the game to move on. */
  async act(name: string | RegExp): Promise<void> {
    const { cursor } = await this.look("cursor");
    await this.visitor.settled();
    await this.tap(name);
    await eventually(`${name} acted`, async () => {
      if (await this.visitor.button("Go ahead").isVisible()) await this.tap("Go ahead");
      return (await this.look("cursor")).cursor > cursor;
    });
    await this.visitor.settled();
  }

  /** Fails unless a finger could reach the button with the screen as it is. */
  async seesWithoutScrolling(name: string): Promise<void> {
    const isOnTop = (element: any): boolean => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
    };
    await eventually(`${name} is in sight`, () => this.visitor.button(name).evaluate(isOnTop));
  }

  async waitForTheMove(): Promise<void> {
    for (let awaiting; !(awaiting = (await this.look("awaiting")).awaiting).includes(this.side);) {
      await this.passFor(awaiting[0]);
    }
  }

  /** He ends each of his own phases by a tap. */
  async passUntil(moment: Moment): Promise<void> {
    await this.until(moment, async (awaiting) => {
      if (!awaiting.includes(this.side)) return this.passFor(awaiting[0]!);
      const { view } = await this.look("view { clock }");
      await this.page.locator(".clock").getByText(view.clock).waitFor();
      await this.act(PASSES);
    });
  }

  /** Both sides pass over the API. */
  async skipTo(moment: Moment): Promise<void> {
    await this.until(moment, (awaiting) => this.passFor(awaiting[0]!));
  }

  private async until(wanted: Moment, step: (awaiting: string[]) => Promise<void>): Promise<void> {
    for (;;) {
      const { awaiting, moment } = await this.look("awaiting moment { turn phase }");
      if ([moment.turn, moment.phase].includes(wanted)) return;
      if (moment.turn > 1) throw new Error(`The turn ended without ${wanted}`);
      await step(awaiting);
    }
  }

  private async passFor(side: string): Promise<void> {
    const { legalActions } = await this.stage.look(this.game, side, "legalActions { kind category example }");
    const plays = legalActions.filter(({ category }: any) => category === "PLAY");
    await this.stage.act(this.game, side, (plays.find(({ kind }: any) => kind === "endPhase") ?? plays[0]).example);
  }

  private look(fields: string): Promise<any> {
    return this.stage.look(this.game, this.side, fields);
  }
}
