/** Scenario 6: when and where Longstreet may come on, and the shock of his first attack. */
import { distance, neighbour, type Hex } from "../../../../geometry";
import { houseRuled, listed, ruled, spoken, sum } from "../../../../kit";
import { cell } from "../../charts";
import type { Piece } from "../../pieces";
import { armyOf, type Position } from "../../position";
import type { CwbRecorder } from "../../recorder";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";
import { isOfWing } from "./wings";

const RULE = "August Fury: Longstreet's arrival";
const SIDE = "confederate";
const TURNPIKE_AT_THE_EDGE = "B29.01";

/** By two dice, from 2. */
const HOURS = ["09:00", "10:00", "11:00", "11:30", "12:00", "12:30", "13:00", "14:00", "15:00", "16:00", "17:00"];
/** How far from the turnpike they may enter, by the turns that they have waited. */
const FRONTAGE = [0, 5, 10, 15, Infinity];
const DEPLOYING = ["longstreet", "hills-corps", "hills-forced-march"];

const EARLIEST: Note = { side: SIDE, key: "Longstreet's roll" };

const westEdge = ({ battle }: Position): Hex[] => battle.map.grid.hexes.filter((hex) => !neighbour(hex, "W"));

export const longstreetsArrival: BookletRule = {
  onPhase(recorder) {
    if (recorder.state.phase !== "setUp") return;
    const dice = recorder.roll(SIDE, 2);
    const time = `1862-08-29 ${cell(HOURS, sum(dice) - 2)}`;
    remember(recorder, EARLIEST, time, `Longstreet can be up by ${spoken(time)}.`, [ruled(RULE, time, { dice })]);
  },

  arrivalTime: (at, _side, { id }, time) => (id === "longstreet" ? (recall(at, EARLIEST) ?? null) : time),

  /** House ruling: there is no sheet A to form up on, so a blocked turnpike is left to rule 16.6. */
  entryTerms(at, _side, { id, due }, terms) {
    if (id === "anderson") return { ...terms, compulsory: false };
    if (!DEPLOYING.includes(id)) return terms;
    const gate = at.battle.map.hex(TURNPIKE_AT_THE_EDGE);
    const frontage = cell(FRONTAGE, at.state.turn - due);
    const inReach = (hex: Hex): boolean =>
      terms.edge.includes(hex) || (frontage > 0 && distance(hex, gate) <= frontage);
    const edge = westEdge(at).filter(inReach);
    return { gate, edge, drawnUp: edge.length === 0 ? "march" : undefined, compulsory: false };
  },
};

/** Adds any brigades of the Right Wing among these pieces to this turn's tally, and gives its length. */
export function tallyRightWing(recorder: CwbRecorder, tally: Note, pieces: readonly Piece[]): number {
  const turn = String(recorder.state.turn);
  const [tallied, ...ids] = recall(recorder, tally)?.split(" ") ?? [];
  const before = tallied === turn ? ids : [];
  const fresh = pieces.flatMap(({ brigade }) => (brigade && isOfWing(recorder, "Rw", brigade) ? [brigade] : []));
  const after = [...new Set([...before, ...fresh])];
  if (after.length > before.length) {
    remember(recorder, tally, [turn, ...after].join(" "), `${tally.key} this turn: ${listed(after)}.`);
  }
  return after.length;
}

const BRIGADES_TO_SHOCK = 3;
const ATTACKING: Note = { side: SIDE, key: "Right Wing brigades attacking" };
/** The turn in which it fell. */
const BLOW: Note = { side: SIDE, key: "Longstreet's blow" };

export const longstreetsBlow: BookletRule = {
  afterFire(recorder, { fire, firers }) {
    const attacks =
      fire.side === SIDE && recorder.state.phasing === SIDE && ["aimed", "closeAttack"].includes(fire.occasion);
    if (!attacks || !armyOf(recorder, SIDE).armyStatus || recall(recorder, BLOW) !== undefined) return;
    if (tallyRightWing(recorder, ATTACKING, firers) < BRIGADES_TO_SHOCK) return;
    const summary = "Longstreet has struck. A panic demand next turn will lower Pope's status by one.";
    remember(recorder, BLOW, String(recorder.state.turn), summary, [
      houseRuled("August Fury: Longstreet's blow", "three brigades fired or charged in one turn"),
    ]);
  },

  demandShift: (at, side) => (side === SIDE && recall(at, BLOW) === String(at.state.turn - 1) ? -1 : 0),
};
