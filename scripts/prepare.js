// Builds the package when npm prepares it: after `npm ci` in a checkout, and during an install from git.
const { execSync } = require("node:child_process");

const run = (command) => execSync(command, { stdio: "inherit" });

const isForAnotherProject = process.env.INIT_CWD !== process.cwd();
// To install from git, npm runs `npm install` in a clone with this set, and then prepares the clone again to pack it.
const willBePreparedAgain = "_PACOTE_NO_PREPARE_" in process.env;

// Checking the types is most of a build, and tells someone who only installs the package nothing.
if (isForAnotherProject) run("tsc -p tsconfig.json --noCheck && npm run build:assets");
else if (!willBePreparedAgain) run("npm run build");
