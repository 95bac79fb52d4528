// Puts GraphiQL's browser files in dist, with their licences, so that an installed package needs neither them nor React.
const { copyFileSync, mkdirSync } = require("node:fs");
const { basename, dirname, join } = require("node:path");

const wanted = {
  graphiql: ["graphiql.min.js", "graphiql.min.css"],
  react: ["umd/react.production.min.js"],
  "react-dom": ["umd/react-dom.production.min.js"],
};

const target = join(__dirname, "../dist/graphiql");
mkdirSync(target, { recursive: true });
for (const [name, files] of Object.entries(wanted)) {
  const folder = dirname(require.resolve(`${name}/package.json`));
  for (const file of files) copyFileSync(join(folder, file), join(target, basename(file)));
  copyFileSync(join(folder, "LICENSE"), join(target, `${name}.LICENSE.txt`));
}
