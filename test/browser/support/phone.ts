import { setTimeout as pause } from "node:timers/promises";
import type { Locator } from "playwright-core";
import type { Visitor } from "./visitor";

interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** The sizes are WCAG's 44 px, but for nine tabs in a row, and its exception for links in a sentence. */
const MISFITS = `(() => {
  const named = (element) => element.outerHTML.slice(0, 160);
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => !element.closest("svg") && element.checkVisibility({ visibilityProperty: true }));
  const scrolls = (element) => element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowX);
  const wide = [document.documentElement, ...all("*")].filter((each) => scrolls(each) && each.scrollWidth > each.clientWidth + 1);
  const controls = all("button, select, summary, input, textarea, a").filter((each) => getComputedStyle(each).display !== "inline");
  const small = controls.map((each) => each.closest("label") ?? each).filter((each) => {
    const { width, height } = each.getBoundingClientRect();
    return height < 43.5 || width < (each.role === "tab" ? 36 : 43.5);
  });
  return { scrollsSideways: wide.map(named), tooSmall: matchMedia("(pointer: coarse)").matches ? small.map(named) : [] };
})()`;

/** Fails if anything scrolls sideways, or if on a touch screen a control is too small for a finger. */
export async function checkFit(visitor: Visitor, name: string): Promise<void> {
  await visitor.photograph(name);
  expect({ [name]: await visitor.page.evaluate(MISFITS) }).toEqual({ [name]: { scrollsSideways: [], tooSmall: [] } });
}

export async function eventually(what: string, isSo: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 20_000;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`It never came about that ${what}`);
    await pause(20);
  }
}

export async function middleOf(locator: Locator): Promise<Pixel> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger down at the start of each stroke, draws them together, and lifts them. */
export async function stroke({ page }: Visitor, ...strokes: (readonly [from: Pixel, to: Pixel])[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const at = (share: number) =>
    strokes.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** Drags the map by finger until a place on it is near the middle of its window. */
export async function bring(visitor: Visitor, place: () => Promise<Pixel>): Promise<void> {
  await eventually("the place is in the middle", async () => {
    const [middle, at] = [await middleOf(visitor.page.getByRole("application")), await place()];
    const [dx, dy] = [middle.x - at.x, middle.y - at.y];
    const far = Math.hypot(dx, dy);
    if (far < 30) return true;
    const share = Math.min(1, 150 / far);
    await stroke(visitor, [middle, { x: middle.x + dx * share, y: middle.y + dy * share }]);
    return false;
  });
}
