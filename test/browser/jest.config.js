const { sandboxInjectedGlobals: _forSpeedOfPlay, globalSetup: _forScenarios, ...shared } = require("../../jest.config");

module.exports = {
  ...shared,
  rootDir: "../..",
  roots: ["<rootDir>/test/browser"],
  testTimeout: 180_000,
  testMatch: ["**/*.browser.ts"],
};
