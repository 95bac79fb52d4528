// The manual's tables that repeat the code. In a page of docs/, each follows a line `<!-- generated: NAME -->`.
//
// The code gives the rows, and the cells under any heading that it knows. Under any other heading, such as the meaning
// of an error code, the page's own words are kept. Rows are matched by the first heading that the code knows.
const { readdirSync, readFileSync } = require("node:fs");

const MARKED_TABLE = /^(<!-- generated: (.+) -->\n\n)((?:\|.*\n)+)/gm;

/** Each is a list of rows by name, and each row has its cells by heading. */
const tablesOfTheCode = () =>
  new Map(
    [require("./commands"), require("./limits"), require("./scenarios"), require("./declarations")].flatMap(
      Object.entries,
    ),
  );

const cellsOf = (line) =>
  line
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim());

function refreshed(table, rows, noteBlank) {
  const [headings, , ...old] = table.trimEnd().split("\n").map(cellsOf);
  const key = headings.findIndex((heading) => heading in rows[0]);
  const fresh = rows.map((row) => {
    const given = headings.map((heading) => row[heading]?.toString().replaceAll("|", "\\|"));
    const kept = old.find((cells) => cells[key] === given[key]);
    return given.map((cell, column) => cell ?? (kept?.[column] || noteBlank(given[key], headings[column])));
  });
  // A table that is right keeps its padding, so that Prettier is loaded only when one has changed.
  if (JSON.stringify(fresh) === JSON.stringify(old)) return table;
  return [headings, headings.map(() => "---"), ...fresh].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

async function formatted(path, page) {
  const prettier = require("prettier");
  return prettier.format(page, { ...(await prettier.resolveConfig(path)), filepath: path });
}

/** Gives the text that each page should have, by its path, and what is left for a person to write. */
async function manualPages() {
  const unplaced = tablesOfTheCode();
  const pages = new Map();
  const gaps = [];
  for (const path of readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : []))) {
    const old = readFileSync(path, "utf8");
    const page = old.replace(MARKED_TABLE, (_, marker, name, table) => {
      const rows = unplaced.get(name);
      if (!unplaced.delete(name)) throw new Error(`${path}: the table "${name}" is unknown, or is in the manual twice`);
      const noteBlank = (row, heading) => {
        gaps.push(`${path}: fill in "${heading}" for ${row}`);
        return "";
      };
      return marker + refreshed(table, rows, noteBlank);
    });
    pages.set(path, page === old ? old : await formatted(path, page));
  }
  for (const name of unplaced.keys()) gaps.push(`No page of docs/ has a table after <!-- generated: ${name} -->`);
  return { pages, gaps };
}

module.exports = { manualPages };
