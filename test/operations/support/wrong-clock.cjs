// Preloaded into a node, it shifts the time of day by the seconds in the file that CLOCK_SHIFT_FILE names.
const { readFileSync } = require("node:fs");

const now = Date.now;
const shifted = () => now() + Number(readFileSync(process.env.CLOCK_SHIFT_FILE, "utf8")) * 1000;

globalThis.Date = new Proxy(Date, {
  construct: (real, given) => new real(...(given.length > 0 ? given : [shifted()])),
  get: (real, name) => (name === "now" ? shifted : real[name]),
});
