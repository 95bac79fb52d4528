// Lets a child process load TypeScript as Jest does: node --require ./typescript-hook.cjs program.ts
const { transformFileSync } = require("@swc/core");
const { transform } = require("../../../jest.config");

const [[, options]] = Object.values(transform);

require.extensions[".ts"] = (module, file) => module._compile(transformFileSync(file, options).code, file);
