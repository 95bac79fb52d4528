import type { BookletRule } from "../booklet-rule";
import { railroadCut, townStreets } from "./terrain";
import { hatchJoinsABrigade, popesAntiInitiative } from "./union-command";

export const rules: Readonly<Record<string, BookletRule>> = {
  "railroad-cut": railroadCut,
  "town-streets": townStreets,
  "popes-anti-initiative": popesAntiInitiative,
  "hatch-joins-a-brigade": hatchJoinsABrigade,
};
