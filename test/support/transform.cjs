// Compiles TypeScript, and has a test file hand itself to Node where its environment offers that: see environment.cjs.
const { createTransformer } = require("@swc/jest");

const HAND_OVER = "if (globalThis.loadOutside) return loadOutside(__filename, jest);";

exports.createTransformer = (options) => {
  const swc = createTransformer(options);
  return {
    getCacheKey: (...file) => `${swc.getCacheKey(...file)}-outside`,
    process(source, path, config) {
      const { code, map } = swc.process(source, path, config);
      return { map, code: code.replace('"use strict";', `$&${HAND_OVER}`) };
    },
  };
};
