/**
 * A thread in each worker, which runs even while a bot loops. It ends the worker if the node has died, or if a bot has
 * filled memory with buffers, which the limit on the heap does not count.
 */
import { workerData as nodePid } from "node:worker_threads";

const MAX_RESIDENT_BYTES = 1024 * 2 ** 20;
const CHECK_MS = 50;

setInterval(() => {
  if (process.ppid !== nodePid || process.memoryUsage.rss() > MAX_RESIDENT_BYTES) process.kill(process.pid, "SIGKILL");
}, CHECK_MS);
