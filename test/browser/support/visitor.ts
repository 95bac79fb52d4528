import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import type { SeatedGame } from "./stage";

const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

/** The hash of `body {}`, which Playwright adds to a page in Firefox before a screenshot, and the page's policy refuses. */
const SCREENSHOT_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=";

/** One person at a browser of his own. It notes all that he receives, and all that should never happen. */
export class Visitor {
  /** Console errors and warnings, breaches of the content security policy, and requests to other hosts. */
  readonly faults: string[] = [];
  /** Every answer and socket frame from the API. */
  readonly received: string[] = [];

  constructor(
    readonly page: Page,
    private readonly home: string,
  ) {
    const checkHost = (url: string) => {
      if (!url.startsWith("blob:") && new URL(url).host !== new URL(home).host) this.faults.push(`Requested ${url}`);
    };
    page.on("console", (line) => void (["error", "warning"].includes(line.type()) && this.faults.push(line.text())));
    page.on("pageerror", (error) => {
      if (!error.message.includes(SCREENSHOT_STYLE)) this.faults.push(String(error.stack));
    });
    page.on("request", (request) => checkHost(request.url()));
    page.on("response", async (response) => {
      if (response.url().endsWith("/graphql")) this.received.push(await response.text().catch(() => ""));
    });
    page.on("websocket", (socket) => {
      checkHost(socket.url());
      socket.on("framereceived", ({ payload }) => this.received.push(String(payload)));
    });
  }

  /** Takes a whole link, or a fragment such as `#/analytics`. */
  async open(address = ""): Promise<this> {
    await this.page.goto(new URL(address, this.home).href);
    return this;
  }

  async take({ id, tokens }: SeatedGame, seat: string): Promise<this> {
    await this.open(`#/seat/${id}/${tokens[seat]}`);
    await this.press("Keep the seat in this browser");
    await this.settled();
    return this;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click();
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).first().waitFor();
  }

  /** How many times he clicks, on anything, while `work` is done. */
  async clicksIn(work: () => Promise<void>): Promise<number> {
    await this.page.evaluate(`window.clicks = 0, document.onpointerup = () => void window.clicks++, 0`);
    await work();
    return this.page.evaluate("window.clicks");
  }

  /** Waits for a game to be open with nothing on its way. */
  async settled(): Promise<void> {
    await this.page.locator('.frame > main:not([aria-busy="true"])').waitFor();
  }

  /** Waits for the result of an action that he has just taken, whatever he is warned of first. */
  async goAheadIfAsked(): Promise<void> {
    await this.settled();
    if (!(await this.button("Go ahead").isVisible())) return;
    await this.press("Go ahead");
    await this.settled();
  }

  /** If SCREENSHOTS names a folder, leaves a picture there. */
  async photograph(name: string): Promise<void> {
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS) await this.page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), caret: "initial" });
  }

  /** Fails on anything that axe-core finds. */
  async checkScreen(name: string): Promise<void> {
    await this.photograph(name);
    if (await this.page.evaluate("typeof axe === 'undefined'")) await this.page.evaluate(AXE);
    // Behind an open dialog the page is inert.
    const violations: any[] = await this.page.evaluate(`axe
      .run(document.querySelector("dialog[open]") ?? document, { preload: false, resultTypes: ["violations"] })
      .then(({ violations }) => violations)`);
    const found = violations.flatMap(({ id, nodes }: any) =>
      nodes.slice(0, 3).map(({ html, failureSummary }: any) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
    expect({ [name]: found }).toEqual({ [name]: [] });
  }
}
