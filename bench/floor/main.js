// The `adjutant` command, with the rule set that does next to nothing.
const { launch } = require("../../dist/cli/launch");

void launch(() => require("./catalogue"));
