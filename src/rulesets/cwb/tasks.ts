/**
 * The steps of a resolution. They are plain data, so that those still to do can be stored while a player is asked
 * something. Stored games hold them: a change of shape needs an upcaster for `cwb.resolutionPaused`.
 */
import type { Modifier, Side } from "../../kernel";
import type { Formation } from "./pieces";

/** How fire came in: what it does to the checks that follow it. */
export interface Exposure {
  /** The hexes that it came from, the nearest first. */
  readonly from: readonly string[];
  readonly flank: boolean;
  /** Rule 15.0b: the formation that the target counts as being in, if not its own. */
  readonly caughtIn?: Formation | undefined;
}

export interface FireTask {
  readonly step: "fire";
  readonly side: Side;
  readonly firers: readonly string[];
  readonly hex: string;
  readonly atGuns: boolean;
  readonly occasion: "aimed" | "drawn" | "closeDefence" | "closeAttack";
  /** In close combat, the hex that the attackers came from. */
  readonly approach?: string | undefined;
  readonly caughtIn?: Formation | undefined;
}

interface StackTask {
  readonly side: Side;
  /** Any survivor of these marks the stack, wherever it has gone. */
  readonly pieces: readonly string[];
}

export interface MoraleTask extends StackTask {
  readonly step: "morale";
  readonly cause: string;
  readonly exposure?: Exposure | undefined;
  /** From an m-1 or m-2 on the fire table. */
  readonly rowsUp?: number;
  /** From a special rule, for this check alone. */
  readonly shifts?: readonly Modifier[];
  readonly closeCombat?: { readonly role: "attacker" | "defender"; readonly approach: string };
  readonly ifItStands?: readonly Task[];
  readonly ifItRetreats?: readonly Task[];
}

export interface RetreatTask extends StackTask {
  readonly step: "retreat";
  readonly cause: string;
  readonly hexes: number;
  /** Set until it has left the hex of a close combat. */
  readonly closeCombat?: MoraleTask["closeCombat"] | undefined;
  /** It began in a close combat. */
  readonly mayRestack?: boolean | undefined;
  /** A rout's run to safety: the hexes left, planned beforehand. */
  readonly path?: readonly string[] | undefined;
  /** How many runs this rout has already planned. */
  readonly tries?: number | undefined;
}

export interface HoldGroundTask extends StackTask {
  readonly step: "holdGround";
  readonly ifItStands: readonly Task[];
  readonly ifItRetreats: readonly Task[];
}

/** `pieces` are the friends in the way, and none once they have stepped aside; the retreat goes on once they have answered. */
export interface MakeWayTask extends StackTask {
  readonly step: "makeWay";
  readonly hex: string;
  readonly retreat: RetreatTask;
}

export interface CloseCombatTask {
  readonly step: "closeCombat";
  readonly stage: "attackerFires" | "attackerChecks" | "defenderChecks" | "odds" | "over";
  /** The attacker. */
  readonly side: Side;
  readonly attackers: readonly string[];
  readonly defenders: readonly string[];
  readonly hex: string;
  readonly approach: string;
  readonly defenderFired: boolean;
}

export type Task =
  | FireTask
  | MoraleTask
  | RetreatTask
  | HoldGroundTask
  | MakeWayTask
  | CloseCombatTask
  | (StackTask & { readonly step: "formLine" })
  | (StackTask & { readonly step: "regroup"; readonly cause: string; readonly mayRestack?: boolean | undefined })
  | (StackTask & { readonly step: "dressLines" })
  | (StackTask & { readonly step: "runToSafety"; readonly tries: number })
  | { readonly step: "looseCannon"; readonly side: Side; readonly command: string }
  | { readonly step: "settle" }
  | { readonly step: "nextPhase" };

export type TaskOf<S extends Task["step"]> = Extract<Task, { step: S }>;
