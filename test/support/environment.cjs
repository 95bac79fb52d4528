/**
 * Jest would load the sources afresh for each test file, and V8 optimise them afresh, which takes longer than most tests
 * do. So Node loads the test files itself, and those of one worker share the sources. A file that mocks modules or the
 * clock needs Jest's sandbox, and asks for it with `@jest-environment node` in its first comment.
 */
const { TestEnvironment } = require("jest-environment-node");
const { join, sep } = require("node:path");

const HOOK = "../store/support/typescript-hook.cjs";
const ROOT = join(__dirname, "../..");
const TEST_GLOBALS = ["describe", "test", "it", "expect", "beforeAll", "afterAll", "beforeEach", "afterEach"];
/** The matchers run in the sandbox, and must know the tests' values by these. */
const BUILT_INS = { Array, Boolean, Date, Error, Function, Map, Number, Object, Promise, RegExp, Set, String };
/** The API's modules hold the one schema that a process can have, and the next file may serve other rule sets. */
const UNSHARED = ["test", "src/api", "src/cli"].map((folder) => join(ROOT, folder) + sep);

const SHARED = [join(__dirname, "catalogue.ts"), require.resolve(HOOK)];

const isUnshared = (file) => !SHARED.includes(file) && UNSHARED.some((folder) => file.startsWith(folder));

function forgetUnshared() {
  for (const file of Object.keys(require.cache).filter(isUnshared)) delete require.cache[file];
  for (const kept of Object.values(require.cache)) kept.children = [];
  globalThis.TypeGraphQLMetadataStorage?.clear();
}

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    require(HOOK);
    Object.assign(this.global, BUILT_INS);
    this.global.loadOutside = (file, { fn, spyOn, mocked, restoreAllMocks, setTimeout }) => {
      for (const name of TEST_GLOBALS) globalThis[name] = this.global[name];
      globalThis.jest = { fn, spyOn, mocked, restoreAllMocks, setTimeout };
      // Jest's stack traces know only the files that it compiled.
      Error.prepareStackTrace = undefined;
      process.setSourceMapsEnabled(true);
      require(file);
    };
  }

  async teardown() {
    forgetUnshared();
    await super.teardown();
  }
};
