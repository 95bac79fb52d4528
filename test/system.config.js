const { SYSTEM_TESTS } = require("./suites");

module.exports = { ...require("../jest.config"), rootDir: "..", testMatch: SYSTEM_TESTS };
