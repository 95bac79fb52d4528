import { SIDES, type BadCell, type Cells, type Side } from "../kernel";

const SIDE_WORDS: Readonly<Record<Side, readonly string[]>> = {
  union: ["usa", "us", "union"],
  confederate: ["csa", "cs", "confederate"],
};

/** The side that a spreadsheet's row belongs to, by its `side` column. */
export function sideIn({ side: word = "" }: Cells): Side | BadCell {
  const side = SIDES.find((each) => SIDE_WORDS[each].includes(word.toLowerCase()));
  return side ?? { message: `"${word}" is not a side.`, advice: "Write USA or CSA, or take the row out." };
}
