import type { BookletRule } from "../booklet-rule";
import { confederateAttachments, unionAttachments } from "./attachments";
import { longstreetsArrival, longstreetsBlow } from "./longstreet";
import { nightOrders } from "./night-orders";
import { popesBlindness } from "./popes-blindness";
import { porterAtTheGate, portersErrand } from "./porter";
import { blockedArrivals, hillsForcedMarch, morellsRoll, stragglersRejoin } from "./reinforcements";
import { giveThemRocks, railroadCut, townStreets } from "./terrain";
import { hatchJoinsABrigade, popesAntiInitiative } from "./union-command";
import { gapRoads, stoneBridge } from "./victory";

export const rules: Readonly<Record<string, BookletRule>> = {
  "railroad-cut": railroadCut,
  "give-them-rocks": giveThemRocks,
  "town-streets": townStreets,
  "popes-anti-initiative": popesAntiInitiative,
  "hatch-joins-a-brigade": hatchJoinsABrigade,
  "union-attachments": unionAttachments,
  "confederate-attachments": confederateAttachments,
  "blocked-arrivals": blockedArrivals,
  "hills-forced-march": hillsForcedMarch,
  "morells-roll": morellsRoll,
  "porter-at-the-gate": porterAtTheGate,
  "night-orders": nightOrders,
  "stragglers-rejoin": stragglersRejoin,
  "porters-errand": portersErrand,
  "popes-blindness": popesBlindness,
  "longstreets-arrival": longstreetsArrival,
  "longstreets-blow": longstreetsBlow,
  "gap-roads": gapRoads,
  "stone-bridge": stoneBridge,
};
