/** 2.4: the 9th Corps is slow to commit, and Burnside is off the map until it does. */
import { houseRuled, must, refuse, ruled, sum } from "../../../../kit";
import { anchorOf, commandOf } from "../../command/chain";
import { findPiece } from "../../position";
import type { Umpire } from "../../umpire";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";
import { isCommandPhaseOf } from "../phases";
import { commit, formationOf, setStanding, SIDE, standingOf, standingOver } from "./standing";

const RULE = "Antietam 2.4";
const BURNSIDE = "Burnside";
export const NINTH = "9";

/** House ruling: a corps that starts partly committed became so on the turn before the first. */
const SINCE: Note = { side: SIDE, key: "9 partly committed on turn" };

export function commitPartly(umpire: Umpire): void {
  setStanding(umpire, NINTH, "partly committed", ruled(RULE, "it has accepted an order"));
  remember(umpire, SINCE, String(umpire.state.turn), "From next turn it rolls to be fully committed.");
  if (!findPiece(umpire, SIDE, BURNSIDE)) return;
  const summary = `${BURNSIDE} leaves the map until his corps is fully committed.`;
  umpire.confide(SIDE, "cwb.piecesRemoved", { pieces: [BURNSIDE], removal: "retired" }, summary);
}

function recallBurnside(umpire: Umpire): void {
  const corps = commandOf(umpire, SIDE, NINTH);
  const hq = anchorOf(umpire, SIDE, corps);
  if (corps.leader !== BURNSIDE || !hq) return;
  const counter = must(umpire.battle.rosters[SIDE].counters.get(BURNSIDE), BURNSIDE);
  const placed = [{ ...counter, hex: hq.hex, origin: hq.hex, facing: hq.facing, layer: hq.layer + 1 }];
  umpire.confide(SIDE, "cwb.piecesPlaced", { placed }, `${BURNSIDE} is at his HQ, at ${hq.hex}.`);
}

function rollToCommit(umpire: Umpire): void {
  const since = recall(umpire, SINCE);
  const turns = umpire.state.turn - Number(since ?? 0);
  if (turns < 1) return;
  const dice = umpire.roll(SIDE, 1);
  const why = (since === undefined ? houseRuled : ruled)(RULE, `needs ${turns} or less`, { dice });
  if (sum(dice) > turns) return setStanding(umpire, NINTH, "partly committed", why);
  commit(umpire, NINTH, why);
  recallBurnside(umpire);
}

export const burnsidesDelay: BookletRule = {
  onPhase(umpire) {
    if (isCommandPhaseOf(umpire, SIDE) && standingOf(umpire, NINTH) === "partly committed") {
      rollToCommit(umpire);
    }
  },

  skipsStoppage: (at, side, { id }) => side === SIDE && standingOver(at, id) === "partly committed",

  hqLimit(at, side, hq, { id, duty }) {
    if (side !== SIDE || id !== NINTH || duty || standingOf(at, NINTH) !== "partly committed") return undefined;
    return () => refuse("NO_ORDER_TO_MOVE", `${hq.id} is fixed until its corps is fully committed.`, RULE);
  },
};

/** Scenario 3: the corps goes on with the orders that it has, whatever they cost. */
export const burnsidesOrdersStand: BookletRule = {
  skipsStoppage: (at, side, { id }) => side === SIDE && formationOf(at, id) === NINTH,
  refuseInitiative: (_at, side) =>
    side === SIDE ? refuse("NO_INITIATIVE", "The Union gets no new orders.", "Antietam 5.3") : undefined,
};
