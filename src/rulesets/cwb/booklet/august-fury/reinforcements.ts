/** The lesser rules on who arrives, and in what state. */
import { counted, houseRuled, must, ruled, sum } from "../../../../kit";
import { changeCommand } from "../../command/chain";
import { countTheCost } from "../../fire/losses";
import { isStillToCome, timeOf } from "../../movement/arrivals";
import { isBlocked } from "../../movement/entry-terms";
import { nameById } from "../../names";
import { armyOf, playing, turnOf } from "../../position";
import { replacementFor } from "../../scenario/roster";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";

/** The errata: those who find their entry blocked may wait a turn, and then come on by the edge. */
export const blockedArrivals: BookletRule = {
  entryTerms: (at, side, { due }, terms) =>
    at.state.turn === due && terms.gate && isBlocked(at, side, terms.gate) ? { ...terms, compulsory: false } : terms,
};

const FORCED_MARCH = "August Fury: Hill's forced march";

export const hillsForcedMarch: BookletRule = {
  onEntry(recorder, side, group, pieces) {
    if (group.id !== "hills-forced-march" || !playing(recorder, "hills-forced-march", side)) return;
    for (const one of pieces.filter(({ kind }) => kind === "infantry")) {
      const dice = recorder.roll(side, 1);
      const casualties = sum(dice) - 1;
      const before = { battle: recorder.battle, state: recorder.state };
      const summary = `${nameById(recorder, side, one.id)} has left ${casualties * 100} men on the road.`;
      recorder.confide(side, "cwb.casualtiesTaken", { brigade: one.id, hex: one.hex, casualties }, summary, [
        ruled(FORCED_MARCH, `${casualties} lost`, { dice }),
        houseRuled(FORCED_MARCH, "not added to the army's battle losses"),
      ]);
      countTheCost(recorder, before, side, one);
    }
  },
};

const MORELL: Note = { side: "union", key: "Morell's roll" };
const MORELL_COMES_FROM = 5;

/** Scenario 3: Morell, with two brigades and a battery, may have taken the wrong road. */
export const morellsRoll: BookletRule = {
  onPhase(recorder) {
    const { phase, phasing } = recorder.state;
    const { side } = MORELL;
    if (phase !== "movement" || phasing !== side) return;
    const arrival = must(
      recorder.battle.arrivals[side].find(({ id }) => id === "morell"),
      "Morell's arrival",
    );
    if (!isStillToCome(recorder, side, arrival) || timeOf(recorder, side, arrival) !== turnOf(recorder).time) return;
    const dice = recorder.roll(side, 1);
    const outcome = sum(dice) >= MORELL_COMES_FROM ? "comes" : "strays";
    const summary = outcome === "comes" ? "Morell is with his corps." : "Morell has strayed, and will never come.";
    remember(recorder, MORELL, outcome, summary, [ruled("August Fury: Morell's roll", outcome, { dice })]);
    if (outcome === "comes") return;
    const change = { leader: replacementFor("1/5p"), leaderLost: true };
    changeCommand(recorder, side, "1/5p", change, "A brigadier takes over 1/5p.");
  },
  arrivalTime: (at, _side, { id }, time) => (id === "morell" && recall(at, MORELL) === "strays" ? null : time),
};

/** Scenario 5: only troops that have been on the map before can have stragglers as they fall due. */
export const stragglersRejoin: BookletRule = {
  onArrival(recorder, side, group) {
    for (const { id: brigade, stragglers } of armyOf(recorder, side).lossChart) {
      if (stragglers === 0 || !group.pieces.includes(brigade)) continue;
      const summary = `${nameById(recorder, side, brigade)} has gathered in ${counted(stragglers, "point")} of stragglers.`;
      recorder.confide(side, "cwb.stragglersRecovered", { brigade, stragglers }, summary, [
        ruled("August Fury: re-entry", "all stragglers return"),
      ]);
    }
  },
};
