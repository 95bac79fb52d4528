/** August Fury's rules: those that are code, then those that are general rules. */
import { refuse, type Refusal } from "../../../../kit";
import { changeCommand, commandOf, subordinatesOf, unitsOf } from "../../command/chain";
import type { Rule } from "../../general/declared";
import { replacementFor } from "../../scenario/roster";
import { recall } from "../notes";
import { cases, type BookletRules } from "../booklet-rule";
import { longstreetsArrival, longstreetsBlow } from "./longstreet";
import { nightOrders } from "./night-orders";
import { popesBlindness } from "./popes-blindness";
import { porterAtTheGate, portersErrand } from "./porter";
import { giveThemRocks } from "./rocks";
import { gapRoads, stoneBridge } from "./victory";

const { union, confederate, both } = cases("August Fury:");
const [CUT, POPES, ATTACHMENTS] = ["railroad cut", "anti-initiative", "attachments"];
const toward = (corps: string, shift: number): Rule<"antiInitiative"> => {
  return { ...union(POPES, `Pope's anti-initiative toward ${corps}`), commands: [corps], shift };
};
const MORELL = { side: "union", key: "Morell's roll" } as const;
const EVANS = "E/Rw";
const deny = (message: string): Refusal => refuse("NO_ATTACHMENT", message, `August Fury: ${ATTACHMENTS}`);

export const rules: BookletRules = {
  "give-them-rocks": giveThemRocks,
  "porter-at-the-gate": porterAtTheGate,
  "night-orders": nightOrders,
  "porters-errand": portersErrand,
  "popes-blindness": popesBlindness,
  "longstreets-arrival": longstreetsArrival,
  "longstreets-blow": longstreetsBlow,
  "gap-roads": gapRoads,
  "stone-bridge": stoneBridge,
  "railroad-cut": {
    movementCosts: [{ ...both(CUT, "the railroad's bank"), across: "railroad", extra: 1 }],
    fire: [{ ...both(CUT, "all fire crosses the railroad's bank"), behind: "railroad", shift: -1 }],
    morale: [{ ...both(CUT, "behind the railroad's bank"), behind: "railroad", shift: 3 }],
  },
  "town-streets": {
    streets: [{ name: "town streets", ground: { terrain: ["town"] }, class: "primary", outward: true }],
  },
  "popes-anti-initiative": {
    antiInitiative: [
      { ...union(POPES, "the whole army, with Pope lost"), while: { fallen: "Pope" }, shift: -1, alone: true },
      ...["3p", "6p", "2p"].map((corps) => toward(corps, -1)),
      // Porter himself is free only to do nothing.
      { ...toward("5p", -2), orders: ["attack", "move", "defend"] },
      { ...toward("5p", -2), orders: ["idle"], kinds: ["division", "infantry", "cavalry", "artillery"] },
    ],
  },
  // The errata let Hatch start with his battery, if he joins a brigade once play begins.
  "hatch-joins-a-brigade": {
    leaders: [
      { ...union("errata", "Hatch joins a brigade"), leaders: ["Hatch"], joinTroops: true, while: { turn: 1 } },
    ],
  },
  "union-attachments": {
    attachmentLimits: [
      {
        ...union(ATTACHMENTS, "it answers only to its own corps"),
        kinds: ["division", "infantry", "cavalry"],
        except: ["Cav/2v"],
        stays: "home",
      },
      { ...union(ATTACHMENTS, "it joins only a corps"), commands: ["Cav/2v"], to: ["corps"] },
    ],
    refuseAttachment(at, side, { id }, to) {
      if (side !== "union" || id !== "Cav/2v" || to.id === "2v") return undefined;
      const isAlone = unitsOf(at, side, "2v").every(({ brigade }) => brigade === id);
      return isAlone ? undefined : deny(`${id} may join another corps only while the rest of 2v is out of play.`);
    },
  },
  "confederate-attachments": {
    attachmentLimits: [
      { ...confederate(ATTACHMENTS, "cavalry is never attached"), kinds: ["cavalry"] },
      { ...confederate(ATTACHMENTS, "Stuart is never attached"), commands: ["Cav"], kinds: ["division"] },
      { ...confederate(ATTACHMENTS, "a wing takes one extra division"), kinds: ["division"], mostExtra: 1 },
    ],
    refuseAttachment(at, side, command, to) {
      const leaves = command.id === EVANS && to.id !== "Rw" && to.superior !== "Rw";
      const isTaken = subordinatesOf(at, side, command).some(({ id }) => id === EVANS);
      return leaves || isTaken ? deny(`${EVANS} must stay in the Right Wing.`) : undefined;
    },
  },
  "blocked-arrivals": { arrivals: [{ ...both("errata", "a blocked entry"), mayWait: "ifBlocked" }] },
  "hills-forced-march": {
    arrivals: [
      {
        ...confederate("Hill's forced march", "Hill's forced march"),
        arrivals: ["hills-forced-march"],
        while: { option: "hills-forced-march" },
        forcedMarch: true,
      },
    ],
  },
  "stragglers-rejoin": { arrivals: [{ ...both("re-entry", "stragglers rejoin"), stragglersReturn: true }] },
  "morells-roll": {
    arrivals: [
      {
        ...union(MORELL.key, MORELL.key),
        ...{ arrivals: ["morell"], when: { roll: { dice: 1, atLeast: 5 } }, phase: "movement", once: true },
        ...{ text: "Morell is with his corps.", stored: { happened: "comes", failed: "strays" } },
      },
    ],
    onPhase(recorder) {
      if (recall(recorder, MORELL) !== "strays" || commandOf(recorder, "union", "1/5p").leaderLost) return;
      const change = { leader: replacementFor("1/5p"), leaderLost: true };
      changeCommand(recorder, "union", "1/5p", change, "Morell has strayed, and a brigadier takes over his division.");
    },
  },
};
