module.exports = {
  ...require("../../jest.config"),
  rootDir: "../..",
  roots: ["<rootDir>/test/python"],
  testMatch: ["**/*.python.ts"],
};
