/** The points at which the series consults a booklet's special rules. Each hook is optional. */
import type { Hex } from "../../../geometry";
import type { Modifier, Refusal, Side, Warning } from "../../../kit";
import type { Command } from "../command/command";
import type { DestinationTest } from "../command/destination";
import type { Order, OrderText, Wing } from "../command/order";
import type { Piece } from "../pieces";
import type { BattleMap } from "../scenario/battle-map";
import type { Arrival, OpeningOrder } from "../scenario/files";
import type { Reinforcement } from "../state";
import type { FireTask, MoraleTask, Task } from "../tasks";

/** A fire as its shifts are worked out. */
export interface Shot {
  readonly fire: FireTask;
  readonly firers: readonly Piece[];
  readonly from: readonly Hex[];
  readonly target: Hex;
}

/** A morale check as its shifts are worked out. */
export interface MoraleCheck {
  readonly check: MoraleTask;
  readonly hex: Hex;
  readonly top: Piece;
}

/** Where and how reinforcements may come on in this turn. */
export interface EntryTerms {
  /** The hex with the queue; none if they may not come that way. */
  readonly gate: Hex | undefined;
  /** Other hexes at which they may queue. */
  readonly otherGates?: readonly Hex[];
  /** Edge hexes by which they may enter with no queue, and in any formation. */
  readonly edge: readonly Hex[];
  /** Those of the edge hexes in which they are set up, at no cost. */
  readonly formingUp?: readonly Hex[];
  /** The formation in which troops must enter, if they have no choice. Guns always come limbered. */
  readonly drawnUp?: "march" | "line" | undefined;
  /** They are brought on for the player if he ends the phase without doing it. */
  readonly compulsory: boolean;
}

/** An award of victory points. */
export interface Points {
  readonly side: Side;
  readonly points: number;
  readonly reason: string;
}

/** The field as far as the one who is counting the score knows it. */
export interface Survey {
  /** Who last had a unit in a hex. */
  readonly holder: (hex: Hex) => Side | undefined;
  /** Where a side has units. */
  readonly units: (side: Side) => readonly Hex[];
  /** Whether he may read that army's secrets. */
  readonly knows: (side: Side) => boolean;
}

/** Why a step from one hex into the next may not be taken. A search asks thousands of times, so it must be cheap. */
export type StepTest = (from: Hex, to: Hex) => Refusal | undefined;

/** Its type parameters stand for the types of the same names, which depend on this one through the battle. */
export interface Hooks<Position, CwbRecorder> {
  /** Leaders whom the rule brings on itself. If a set-up leaves one out, he is not put with his HQ. */
  readonly bringsOn?: readonly string[];
  /** Extra movement points for every kind of mover, on or off a road. */
  stepSurcharge?(map: BattleMap, from: Hex, to: Hex): number;
  /** Takes the series' column shifts and gives those that apply. It may use only what both sides know. */
  fireShifts?(at: Position, shot: Shot, shifts: Modifier[]): Modifier[];
  /** Takes the series' row shifts for a morale check and gives those that apply. */
  moraleShifts?(at: Position, check: MoraleCheck, shifts: Modifier[]): Modifier[];
  /** It would have been harder to give this order as an attack, so its other steps are no leave to close with the enemy. */
  limitsAttacks?(at: Position, side: Side, order: Order): boolean;
  /** Takes a leader's printed rating and gives his present one. */
  rating?(at: Position, side: Side, leader: string, rating: number): number;
  /** An order that changes a wing has come into force. Without this hook, no such order can be written. */
  changeWing?(recorder: CwbRecorder, side: Side, order: Order, wing: Wing): void;
  /** Pieces, given as they were, have gone along a path, by choice or not. */
  afterMove?(recorder: CwbRecorder, side: Side, pieces: readonly Piece[], path: readonly Hex[], byRoad: boolean): void;
  /** Why a leader may not roll for initiative. */
  refuseInitiative?(at: Position, side: Side, command: Command): Refusal | undefined;
  afterInitiative?(recorder: CwbRecorder, side: Side, command: Command, passed: boolean): void;
  /** Why an order may not be written. For army orders and initiative alike; `source` tells them apart. */
  refuseOrder?(at: Position, side: Side, order: OrderText, source: Order["source"]): Refusal | undefined;
  refuseAttachment?(at: Position, side: Side, command: Command, to: Command): Refusal | undefined;
  /** Where an aide goes to find a command that is off the map, and the turns that he needs beyond that. */
  offMapPost?(at: Position, side: Side, command: Command): { hex: Hex; turns: number } | undefined;
  /** An order that no emergency retreat or stoppage ends. If it is to exit, it is marched for the player. */
  compels?(at: Position, side: Side, order: Order): boolean;
  /** Why these pieces may not end a move in that hex. Like every refusal, it may use only what the side knows. */
  refuseDestination?(at: Position, side: Side, pieces: readonly Piece[], to: Hex): Refusal | undefined;
  /** The steps that these pieces may not take in a move or a charge, even one made for the player. Retreats are free. */
  stepLimit?(at: Position, side: Side, pieces: readonly Piece[]): StepTest | undefined;
  /**
   * The time from which an arrival may enter, if not its printed one; null if it is not to come yet, or at all.
   * It may read only that side's army, for the side's view shows the answer and keeps it until the army changes.
   */
  arrivalTime?(at: Position, side: Side, arrival: Arrival, time: string | null): string | null;
  /** An arrival has just fallen due. */
  onArrival?(recorder: CwbRecorder, side: Side, group: Reinforcement): void;
  entryTerms?(at: Position, side: Side, group: Reinforcement, terms: EntryTerms): EntryTerms;
  onEntry?(recorder: CwbRecorder, side: Side, group: Reinforcement, pieces: readonly Piece[]): void;
  /** A phase has just begun, set-up included. */
  onPhase?(recorder: CwbRecorder): void;
  /** A side is about to finish its Movement Phase. */
  onMovementEnd?(recorder: CwbRecorder, side: Side): void;
  /** Tells the player beforehand what `onMovementEnd` would do, from what his side knows, to the pieces that are his. */
  warnOfMovementEnd?(at: Position, side: Side, isOwn: (one: Piece) => boolean): readonly Warning[];
  /** A fire has been resolved. */
  afterFire?(recorder: CwbRecorder, shot: Shot): void;
  /** Further points for a scenario that is won on points. It may learn where troops are and have been only from `survey`. */
  victoryPoints?(at: Position, survey: Survey): Points[];
  /** The victory points that an army order to a command would give the enemy, for its preview. */
  priceOfOrder?(at: Position, side: Side, command: string): { once: number; eachTurn: number } | undefined;
  /** A change to the enemy's status that goes with a side's panic demand. */
  demandShift?(at: Position, side: Side): number;
  /** A player has written an order during set-up. Gives it as it is to be logged. */
  onOpeningOrder?(recorder: CwbRecorder, side: Side, order: OpeningOrder): OpeningOrder;
  /** An order has been accepted in play, and is not yet in force. */
  onAcceptance?(recorder: CwbRecorder, side: Side, order: Order): void;
  /** It may be called again in the same Command Phase, with nobody stopped. */
  afterStoppageChecks?(recorder: CwbRecorder, side: Side, stopped: readonly Command[]): void;
  /** How near a piece must stay to the leader or HQ that it is tied to, if not as the series says. */
  commandRadius?(at: Position, side: Side, one: Piece, to: Piece): number | undefined;
  /** Where a piece that serves as a command's HQ may go, in place of what its order allows. */
  hqLimit?(at: Position, side: Side, hq: Piece, command: Command): DestinationTest | undefined;
  /** Why a unit may not change its formation. */
  refuseFormation?(at: Position, side: Side, one: Piece): Refusal | undefined;
  /** Takes what a fire outside close combat calls for once its losses are marked: a morale check, or nothing. */
  checksAfterFire?(recorder: CwbRecorder, shot: Shot, checks: readonly Task[]): readonly Task[];
}
