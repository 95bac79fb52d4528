const { sandboxInjectedGlobals: _forSpeedOfPlay, ...shared } = require("../../jest.config");

module.exports = { ...shared, rootDir: "../..", roots: ["<rootDir>/test/browser"], testMatch: ["**/*.browser.ts"] };
