/** An option in scenario 1: Sedgwick's division marches into the West Woods without deploying. */
import { refuse } from "../../../../kit";
import { commandOf } from "../../command/chain";
import { playing } from "../../position";
import type { BookletRule } from "../booklet-rule";

const OPTION = "sedgwick-in-column";
const DIVISION = "2-2";

export const sedgwickInColumn: BookletRule = {
  entryTerms: (at, side, { id }, terms) =>
    side === "union" && id === "sedgwick" && playing(at, OPTION) ? { ...terms, drawnUp: "march" } : terms,

  /** House ruling: it is ambushed when any of it first takes small-arms fire. */
  refuseFormation(at, side, { id, command }) {
    if (side !== "union" || command !== DIVISION || !playing(at, OPTION)) return undefined;
    if (commandOf(at, side, DIVISION).attackedOn !== undefined) return undefined;
    return refuse("FIXED_BY_SCENARIO", `${id} stays in column until its division is ambushed.`, "Antietam 5.1");
  },
};
