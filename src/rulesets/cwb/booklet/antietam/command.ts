/** The two armies' standing arrangements for command. */
import { refuse } from "../../../../kit";
import { commandOf } from "../../command/chain";
import type { BookletRule } from "../booklet-rule";
import { formationOf } from "./standing";

/** 2.1. */
export const mcClellanIsSafe: BookletRule = {
  sparesLeader: (_at, side, { id }) => side === "union" && id === "McClellan",
};

/** 2.5 and 2.6. */
export const noUnionTransfers: BookletRule = {
  refuseAttachment: (at, side, command, to) =>
    side === "union" && formationOf(at, command.id) !== formationOf(at, to.id)
      ? refuse("NO_ATTACHMENT", `${command.id} may not leave its own corps or the cavalry.`, "Antietam 2.6")
      : undefined,
};

/** 3.2: Lee's corps have leaders but no HQs, so every order is a division's goal. */
export const leesDivisions: BookletRule = {
  refuseOrder: (at, side, { command }) =>
    side === "confederate" && commandOf(at, side, command).level === "corps"
      ? refuse("BAD_ORDER", "Confederate corps take no orders. Give each division a goal.", "Antietam 3.2")
      : undefined,
  hasAuthority: (_at, side, from, to) => side === "confederate" && from.level === "corps" && to.level === "division",
  rollsAtEachLevel: (_at, side) => side === "confederate",
};
