import { fewNames } from "../../src/kit/few-names";

test.each([
  [["Hood"], "Hood"],
  [["Hood", "Law", "Evans"], "Hood, Law and Evans"],
  [["Hood", "Law", "Evans", "Kemper"], "Hood, Law and 2 more"],
])("%j, cut to two, is %s", (names, words) => expect(fewNames(names, 2)).toBe(words));
