/** Scenario 6: when and where Longstreet may come on, and the shock of his first attack. */
import { distance, neighbour, type Hex } from "../../../../geometry";
import { houseRuled, listed, memo, refuse } from "../../../../kit";
import { cell } from "../../charts";
import { headOver } from "../../command/chain";
import { hasPanicked } from "../../command/panic-exits";
import { isBlocked } from "../../movement/entry-terms";
import { nameById } from "../../names";
import type { Piece } from "../../pieces";
import { armyOf, type Position } from "../../position";
import type { CwbRecorder } from "../../recorder";
import type { Battle } from "../../scenario/battle";
import { placeNamed } from "../../scenario/places";
import type { BookletRule, NamedRule } from "../booklet-rule";
import type { EntryTerms } from "../hooks";
import { recall, remember, type Note } from "../notes";
import { isOfWing } from "./wings";

const RULE = "August Fury: Longstreet's arrival";
const SIDE = "confederate";
const TURNPIKE_AT_THE_EDGE = "B29.01";
/** The booklet makes it playable, though it is mostly on sheet A. */
const CORNER_OF_SHEET_B = "B35.00";

/** By two dice, from 2. */
const HOURS = ["09:00", "10:00", "11:00", "11:30", "12:00", "12:30", "13:00", "14:00", "15:00", "16:00", "17:00"];
const TIMES = HOURS.map((hour) => `1862-08-29 ${hour}`);
/** How far from the turnpike they may enter, by the turns that they have waited. */
const FRONTAGE = [0, 5, 10, 15, Infinity];
const DEPLOYING = ["longstreet", "hills-corps", "hills-forced-march"];

const OFF_SHEET_B = refuse("OUT_OF_BOUNDS", "Sheet A is only for Longstreet to form up on.", RULE);

/** The part of sheet A that is in play. A scenario with no margin, or with the whole sheet, has no strip. */
const stripOf = memo(({ map, scenario: { area } }: Battle): ReadonlySet<Hex> => {
  if (!area?.margin || area.sheets.includes("A")) return new Set();
  const corner = map.hex(CORNER_OF_SHEET_B);
  return new Set(map.grid.hexes.filter((hex) => hex.name.startsWith("A") && hex !== corner));
});

const westEdgeOf = memo((battle: Battle): readonly Hex[] => {
  const isOnB = (hex: Hex | undefined): boolean => hex !== undefined && !stripOf(battle).has(hex);
  return battle.map.grid.hexes.filter((hex) => isOnB(hex) && !isOnB(neighbour(hex, "W")));
});

/** As wide as the frontage by which they could have entered; with no frontage, the turnpike itself. */
function formingUpGround(battle: Battle, gate: Hex, frontage: number): Hex[] {
  const strip = stripOf(battle);
  return frontage === 0
    ? placeNamed(battle.map, "warrenton-turnpike").hexes.filter((hex) => strip.has(hex))
    : [...strip].filter(({ row }) => Math.abs(row - gate.row) <= frontage);
}

function termsFromTheWest(at: Position, frontage: number, series: EntryTerms): EntryTerms {
  const { battle } = at;
  const gate = battle.map.hex(TURNPIKE_AT_THE_EDGE);
  const front = westEdgeOf(battle).filter((hex) => frontage > 0 && distance(hex, gate) <= frontage);
  // House ruling: one blocked hex is enough.
  const blocked = [gate, ...front].some((hex) => isBlocked(at, SIDE, hex));
  const formingUp = blocked ? formingUpGround(battle, gate, frontage) : [];
  // With no strip, a blocked turnpike is left to rule 16.6.
  const beside = stripOf(battle).size > 0 ? [] : westEdgeOf(battle).filter((hex) => series.edge.includes(hex));
  const drawnUp = front.length + beside.length === 0 ? "march" : undefined;
  return { gate, edge: [...new Set([...front, ...beside, ...formingUp])], formingUp, drawnUp, compulsory: false };
}

export const longstreetsArrival: NamedRule = {
  arrivals: [{ name: "Longstreet's roll", rule: RULE, side: SIDE, arrivals: ["longstreet"], rolledTimes: TIMES }],

  entryTerms(at, side, { id, due }, terms) {
    const strip = stripOf(at.battle);
    if (DEPLOYING.includes(id)) return termsFromTheWest(at, cell(FRONTAGE, at.state.turn - due), terms);
    const edge = terms.edge.filter((hex) => !strip.has(hex));
    if (id !== "anderson") return { ...terms, edge };
    const gate = at.battle.map.hex(TURNPIKE_AT_THE_EDGE);
    return strip.size > 0 && isBlocked(at, side, gate)
      ? termsFromTheWest(at, 0, terms)
      : { ...terms, compulsory: false };
  },

  /** Troops that are falling back, or leaving the field, must be able to reach the edge of the map. */
  stepLimit(at, side, pieces) {
    const leaving = side === SIDE && (hasPanicked(at, side) || pieces.every((one) => headOver(at, side, one).duty));
    const strip = stripOf(at.battle);
    return leaving ? undefined : (from, to) => (strip.has(to) && !strip.has(from) ? OFF_SHEET_B : undefined);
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
    const names = listed(after.map((id) => nameById(recorder, SIDE, id)));
    remember(recorder, tally, [turn, ...after].join(" "), `${tally.key} this turn: ${names}.`);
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
