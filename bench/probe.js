// Loaded into each server that is measured, to answer the benchmark's questions about the process.
const { writeFileSync } = require("node:fs");
const { Session } = require("node:inspector/promises");

const inspector = new Session();

const ANSWERS = {
  cpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  heldBytes() {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
  async startProfile() {
    inspector.connect();
    await inspector.post("Profiler.enable");
    await inspector.post("Profiler.start");
    return 0;
  },
  async saveProfile(file) {
    writeFileSync(file, JSON.stringify((await inspector.post("Profiler.stop")).profile));
    inspector.disconnect();
    return 0;
  },
};

process.on("message", async ({ question, argument }) => process.send(await ANSWERS[question](argument)));
// So that no server outlives a benchmark that was killed.
process.on("disconnect", () => process.exit());
