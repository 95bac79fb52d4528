const all = require("../jest.config");
const { SYSTEM_TESTS } = require("./suites");

module.exports = { ...all, rootDir: "..", testMatch: [...all.testMatch, ...SYSTEM_TESTS.map((each) => `!${each}`)] };
