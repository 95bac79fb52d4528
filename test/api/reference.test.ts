import { referencePages } from "../../src/api/reference";
import { schemaFor } from "../../src/api/schema";
import { ruleSets } from "../../src/rulesets";

const pages = referencePages(schemaFor(ruleSets), ruleSets);

it("every link between types leads to one heading", () => {
  const links = [...pages].flatMap(([file, text]) =>
    [...text.matchAll(/\]\(([\w.-]*)#(\w+)\)/g)].map(([, page, anchor]) => [page || file, anchor]),
  );
  const headings = new Map([...pages].map(([file, text]) => [file, text.toLowerCase().match(/(?<=^## ).*/gm)!]));
  expect(links.length).toBeGreaterThan(300);
  expect(links.filter(([page, anchor]) => headings.get(page)!.filter((name) => name === anchor).length !== 1)).toEqual(
    [],
  );
});

it("an argument follows its field, with its default", () => {
  expect(pages.get("README.md")).toMatch(/\| `events` \| \[`\[GameEvent!\]!`\].*\n\| ↳ `after` \| `Int!` = `0` \|/);
});
