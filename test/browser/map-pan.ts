/** Drags the full Second Bull Run map in Chromium, and compares its frames with those of the same page at rest. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { launchChromium } from "./support/browsers";
import { ADJUTANT, NodeProcess } from "../operations/support/node-process";
import { createAndSeat } from "../support/client";

const FRAMES = 240;

/** It runs in the page, so that each frame has one move. A made-up pointer cannot be captured. */
const framesOf = (reach: number): string => `new Promise((done) => {
  const surface = document.querySelector(".pan-zoom-surface");
  surface.setPointerCapture = () => {};
  const send = (type, turn) => surface.dispatchEvent(new PointerEvent(type, {
    bubbles: true, isPrimary: true,
    clientX: 500 + ${reach} * Math.sin(turn), clientY: 400 + ${reach / 3} * Math.sin(2 * turn),
  }));
  const times = [];
  const frame = (time) => {
    send("pointermove", (2 * Math.PI * times.push(time)) / ${FRAMES});
    if (times.length <= ${FRAMES}) return requestAnimationFrame(frame);
    send("pointerup", 0);
    done(times.slice(1).map((each, index) => each - times[index]).sort((a, b) => a - b));
  };
  send("pointerdown", 0);
  requestAnimationFrame(frame);
})`;

async function measure(page: Page, reach: number): Promise<Record<string, number>> {
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const frames: number[] = await page.evaluate(framesOf(reach));
  const { metrics } = await session.send("Performance.getMetrics");
  await session.detach();
  const seconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const tenths = (value = NaN): number => Math.round(10 * value) / 10;
  return {
    "median frame, ms": tenths(frames[FRAMES / 2]),
    "95th percentile, ms": tenths(frames[0.95 * FRAMES]),
    "main thread, ms a frame": tenths((1000 * seconds) / FRAMES),
  };
}

async function main(): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "adjutant-pan-"));
  const node = await NodeProcess.start({ program: ADJUTANT, args: ["--data", data, "--port", "0"] });
  const browser = await launchChromium();
  try {
    const { id, tokens } = await createAndSeat(node.http, { scenario: "august-fury/second-bull-run" });
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(new URL(`/#/seat/${id}/${tokens.union}`, node.url).href);
    await page.getByRole("button", { name: "Keep the seat in this browser" }).click();
    await page.locator('[data-layer="names"]').waitFor();
    const [still, near] = [await measure(page, 0), await measure(page, 600)];
    await page.getByRole("button", { name: "Show the whole map" }).click();
    console.table({
      "at rest": still,
      "panning, as it opens": near,
      "panning the whole map": await measure(page, 300),
    });
  } finally {
    await Promise.all([browser.close(), node.end("SIGKILL")]);
    rmSync(data, { recursive: true, force: true });
  }
}

void main();
