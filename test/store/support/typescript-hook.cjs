// Lets a process load TypeScript: node --require ./typescript-hook.cjs program.ts
const { hash } = require("node:crypto");
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { threadId } = require("node:worker_threads");
const { transform } = require("../../../jest.config");
const { devDependencies } = require("../../../package.json");

const [[, options]] = Object.values(transform);

// The tests start hundreds of processes, and compiling the sources would be most of each one's work.
const CACHE = join(__dirname, "../../../node_modules/.cache/compiled", devDependencies["@swc/core"]);

function compiled(file) {
  const kept = join(CACHE, hash("sha1", JSON.stringify([options, file, readFileSync(file, "utf8")])));
  if (!existsSync(kept)) {
    const { code, map } = require("@swc/core").transformFileSync(file, { ...options, sourceMaps: true });
    mkdirSync(CACHE, { recursive: true });
    writeWhole(`${kept}.map`, map);
    writeWhole(kept, `${code}\n//# sourceMappingURL=${pathToFileURL(`${kept}.map`)}`);
  }
  return readFileSync(kept, "utf8");
}

/** Other processes may be reading the same file. */
function writeWhole(file, text) {
  const draft = `${file}.${process.pid}.${threadId}`;
  writeFileSync(draft, text);
  renameSync(draft, file);
}

require.extensions[".ts"] = (module, file) => module._compile(compiled(file), file);
