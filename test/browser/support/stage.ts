/** The built server and a browser, for the length of one test file. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { ADJUTANT, killAllNodes, NodeProcess } from "../../operations/support/node-process";
import { ACT, createAndSeat, dataOf } from "../../support/client";
import { launchChromium } from "./browsers";
import { Visitor } from "./visitor";

/** FROM_SOURCE spares a build of the server, though not of the client. */
const PROGRAM = process.env.FROM_SOURCE ? ADJUTANT : join(__dirname, "../../../dist/cli/main.js");
const WAIT_MS = 20_000;

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1440, height: 900 } };
export const TABLET: BrowserContextOptions = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

/** What Safari leaves of a phone that is 390 by 844. */
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export interface SeatedGame {
  readonly id: string;
  readonly tokens: Record<string, string>;
}

export class Stage {
  node!: NodeProcess;
  private browser!: Browser;
  private data = "";
  private visitors: Visitor[] = [];
  private commands = 0;

  /** Call it at the top of a file. A test fails if any of its visitors has `faults`. */
  constructor(launch = launchChromium) {
    beforeAll(async () => {
      this.data = mkdtempSync(join(tmpdir(), "adjutant-browser-"));
      await Promise.all([this.startServer(), launch().then((browser) => (this.browser = browser))]);
    });
    afterEach(async () => {
      const visitors = this.visitors.splice(0);
      await Promise.all(visitors.map(({ page }) => page.context().close()));
      expect(visitors.flatMap(({ faults }) => faults)).toEqual([]);
    });
    afterAll(async () => {
      killAllNodes();
      await Promise.all([this.browser?.close(), this.node?.exited]);
      rmSync(this.data, { recursive: true, force: true });
    });
  }

  /** After `node.end`, starts it again on the same port and data. */
  async startServer(env: Record<string, string> = {}): Promise<void> {
    const port = this.node ? new URL(this.node.url).port : "0";
    this.node = await NodeProcess.start({
      program: PROGRAM,
      args: ["--data", this.data, "--port", port, "--playouts", "1"],
      env,
    });
  }

  /** Someone new, who has opened nothing yet. */
  async visitor(device = DESKTOP): Promise<Visitor> {
    // Painting maps in software is most of the tests' work, so it is done coarsely unless someone will look.
    const deviceScaleFactor = process.env.SCREENSHOTS ? 1 : 0.5;
    const context = await this.browser.newContext({ deviceScaleFactor, ...device, reducedMotion: "reduce" });
    context.setDefaultTimeout(WAIT_MS);
    const visitor = new Visitor(await context.newPage(), new URL("/", this.node.url).href);
    this.visitors.push(visitor);
    return visitor;
  }

  /** Takes a CreateGameInput, and claims every seat over the API. */
  createGame(input: object): Promise<SeatedGame> {
    return createAndSeat(this.node.http, input);
  }

  /** Someone with the game open in one of its seats. */
  async sit(game: SeatedGame, seat: string, device = DESKTOP): Promise<Visitor> {
    return (await this.visitor(device)).take(game, seat);
  }

  /** Some fields of the game, as a seat knows it. */
  async look({ id, tokens }: SeatedGame, seat: string, fields: string): Promise<any> {
    return dataOf(await this.node.http(`query ($id: ID!) { game(id: $id) { ${fields} } }`, { id }, tokens[seat])).game;
  }

  /** Acts over the API, and gives the events. */
  async act({ id, tokens }: SeatedGame, seat: string, action: object): Promise<any[]> {
    const input = { gameId: id, commandId: `stage-${++this.commands}`, action };
    const { refusal, events } = dataOf(await this.node.http(ACT, { input }, tokens[seat])).act;
    if (refusal) throw new Error(`${JSON.stringify(action)} was refused: ${refusal.message}`);
    return events;
  }
}
