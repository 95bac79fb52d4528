import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const ROOT = join(__dirname, "..");
const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])),
];
const prose = (page: string) => readFileSync(join(ROOT, page), "utf8").replace(/```[^]*?```/g, "");

const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const linksOn = (page: string) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    file: path === "" ? page : join(dirname(page), path),
    anchor,
  }));

it.each(pages)("every link in %s leads somewhere", (page) => {
  const leadsNowhere = ({ file, anchor }) =>
    !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
  expect(linksOn(page).filter(leadsNowhere)).toEqual([]);
});

it("the index links to every page of the manual", () => {
  const linked = linksOn("docs/README.md").map(({ file }) => file);
  expect(pages.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});
