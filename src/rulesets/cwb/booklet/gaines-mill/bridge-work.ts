/** Rule 4.1: what it takes to destroy, repair or build a bridge. */
import { refuse, when } from "../../../../kit";
import type { BookletRule } from "../booklet-rule";

const ENGINEERS = "Eng";
const ENGINEERS_BONUS = 3;

export const bridgeWork: BookletRule = {
  bridgeRoll(_at, side, { brigade }, job) {
    const engineers = side === "union" && brigade === ENGINEERS;
    if (job === "build") {
      const rule = "Gaines Mill 4.1b";
      return engineers
        ? { rule, dice: 1, needs: 5, modifiers: [] }
        : refuse("NO_BRIDGE_WORK", "Only the Union engineers can bridge a ford.", rule);
    }
    const rule = "Gaines Mill 4.1a";
    const modifiers = when(engineers, rule, "engineers", ENGINEERS_BONUS);
    return job === "destroy" ? { rule, dice: 1, needs: 5, modifiers } : { rule, dice: 2, needs: 12, modifiers };
  },
};
