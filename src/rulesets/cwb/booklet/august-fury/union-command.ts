/** August Fury's Union command rules. */
import { when } from "../../../../kit";
import { lineOfCommand } from "../../command/chain";
import { armyOf } from "../../position";
import type { BookletRule } from "../booklet-rule";

const RULE = "August Fury: anti-initiative";

/** Pope's, by the corps that it falls on. Porter's is worse when he wants to do something. */
const POPES = { "3p": -1, "6p": -1, "2p": -1, "5p": -2 } as Readonly<Record<string, number>>;

export const popesAntiInitiative: BookletRule = {
  antiInitiative(at, side, command, steps, ratings) {
    if (side !== "union") return ratings;
    if (armyOf(at, side).fallen.includes("Pope")) return when(true, RULE, "the whole army, with Pope lost", -1);
    const corps = lineOfCommand(at, side, command).find(({ level }) => level === "corps")?.id ?? "";
    const idling =
      command.id === "5p" && steps.every(({ task, objective }) => task === "await" && objective === undefined);
    return [...ratings, ...when(!idling, RULE, `Pope's anti-initiative toward ${corps}`, POPES[corps] ?? 0)];
  },
};

/** The errata let Hatch start with his battery, if he joins a brigade once play begins. */
export const hatchJoinsABrigade: BookletRule = {
  joinsTroops: ({ state }, side, { id }) => side === "union" && id === "Hatch" && state.turn === 1,
};
