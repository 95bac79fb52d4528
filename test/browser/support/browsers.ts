import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Without these, Chromium would call on its makers' hosts. */
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The browser that `variable` names, or else the first of `names` on the PATH. */
function find(variable: string, names: readonly string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const found = process.env[variable] || onPath;
  if (!found) throw new Error(`No ${names[0]} is on PATH. Install it, or set ${variable} to its path.`);
  return found;
}

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: find("CHROMIUM", CHROMIUM_NAMES), args: QUIET });

/**
 * Stock Firefox, over WebDriver BiDi. It takes an older Playwright, since the newest sends a command that Firefox ESR
 * 153 lacks (`emulation.setMediaFeaturesOverride`). With no DNS it cannot call on its makers' hosts.
 */
export async function launchFirefox(): Promise<Browser> {
  const { firefox } = await import("playwright-core-firefox");
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox", "firefox-esr"]),
    firefoxUserPrefs: { "network.dns.disabled": true },
  });
  return browser as unknown as Browser;
}
