const swc = {
  jsc: {
    target: "es2022",
    parser: { syntax: "typescript", decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
  module: { type: "commonjs" },
};

module.exports = {
  testEnvironment: "<rootDir>/test/support/environment.cjs",
  roots: ["<rootDir>/test"],
  globalSetup: "<rootDir>/test/support/set-up.ts",
  testMatch: ["**/*.test.ts"],
  // These packages are ES modules, which Node can require but Jest cannot.
  transform: {
    "\\.ts$|(hyparquet|robust-predicates|request-filtering-agent).*\\.js$": [
      "<rootDir>/test/support/transform.cjs",
      swc,
    ],
  },
  transformIgnorePatterns: ["/node_modules/(?!hyparquet|robust-predicates|request-filtering-agent)"],
  // Looking these up through Jest's sandbox doubles the time that a game takes.
  sandboxInjectedGlobals: ["Math", "Infinity", "Map", "Set", "Number", "Object", "Array"],
  testTimeout: 60_000,
  maxWorkers: 2,
  // A worker keeps some of each file that it has run, and slows as its heap grows.
  workerIdleMemoryLimit: "1500MB",
};
