// Loaded into a node. For each request from the bystander, it prints how much CPU the main thread spent from the last
// moment at which the request might not yet have come until it was answered. It needs Linux.
const { subscribe } = require("node:diagnostics_channel");
const { readFileSync } = require("node:fs");
const { setInterval } = require("node:timers");
const { isMainThread } = require("node:worker_threads");

const cpuMs = () => parseInt(readFileSync("/proc/thread-self/schedstat", "latin1")) / 1e6;

if (isMainThread) {
  // A timer runs once in each busy turn of the event loop. A request read in one may have come early in the last.
  let [last, latest] = [0, 0];
  setInterval(() => ([last, latest] = [latest, cpuMs()]), 1).unref();
  subscribe("http.server.request.start", ({ request, response }) => {
    if (request.headers["x-forwarded-for"] !== "bystander") return;
    const since = last;
    response.once("finish", () => console.log(`held ${cpuMs() - since} ${process.memoryUsage.rss()}`));
  });
}
