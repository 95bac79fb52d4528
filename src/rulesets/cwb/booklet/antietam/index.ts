import type { BookletRule } from "../booklet-rule";
import { rouletteBees } from "./bees";
import { burnsidesDelay, burnsidesOrdersStand } from "./burnside";
import { leesDivisions, mcClellanIsSafe, noUnionTransfers } from "./command";
import { mcClellansPoints, unionCommitment } from "./commitment";
import { blueUniforms, hoodsBreakfast, whiskey } from "./flavour";
import { openingPlan } from "./opening-plan";
import { sedgwickInColumn } from "./sedgwick";
import { eastBankStays, gunsBeyondTheCreek, sunkenRoad } from "./terrain";
import { uncommittedCorps } from "./uncommitted";

export const rules: Readonly<Record<string, BookletRule>> = {
  "bloody-lane": sunkenRoad,
  "guns-beyond-the-creek": gunsBeyondTheCreek,
  "east-bank-stays": eastBankStays,
  "mcclellan-is-safe": mcClellanIsSafe,
  "no-union-transfers": noUnionTransfers,
  "lees-divisions": leesDivisions,
  "union-commitment": unionCommitment,
  "uncommitted-corps": uncommittedCorps,
  "mcclellan-points": mcClellansPoints,
  "opening-plan": openingPlan,
  "burnsides-delay": burnsidesDelay,
  "burnsides-orders-stand": burnsidesOrdersStand,
  "sedgwick-in-column": sedgwickInColumn,
  "hoods-breakfast": hoodsBreakfast,
  "roulette-bees": rouletteBees,
  whiskey,
  "blue-uniforms": blueUniforms,
};
