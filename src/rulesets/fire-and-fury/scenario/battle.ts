/** Everything about a scenario that play does not change. */
import type { MapFile, Point, Pose, Region, TableMap, Zone } from "../../../geometry/table";
import type { Side } from "../../../kit";
import type { FireChart, Guns } from "../charts";
import type { Arm, ForcesFile, Level } from "./forces-file";
import type { Formation, ScenarioFile, SpecialRule } from "./scenario-file";

export interface ScenarioContent {
  readonly scenario: ScenarioFile;
  readonly forces: ForcesFile;
  readonly map: MapFile;
}

/** Where reinforcements come on. Its facing is straight in from the edge. */
export interface Entry extends Pose {
  readonly name: string;
}

export type Start =
  | { readonly kind: "placed"; readonly pose: Pose; readonly zone?: Zone }
  | { readonly kind: "arrives"; readonly name: string; readonly turn: number; readonly entry: Entry }
  /** FF-104: only a battery. It fires from `pose`, a point on the edge that its group shares. */
  | { readonly kind: "offTable"; readonly group: string; readonly pose: Pose };

interface Member {
  readonly id: string;
  readonly side: Side;
  /** For display, such as "Caldwell's brigade". */
  readonly name: string;
  /** The ids of the leaders over it that take part, nearest first. */
  readonly chain: readonly string[];
  readonly start: Start;
}

export interface Leader extends Member {
  readonly kind: "leader";
  readonly rank?: string;
  readonly level: Level;
  readonly exceptional: boolean;
}

export interface Brigade extends Member {
  readonly kind: "brigade";
  readonly commander?: string;
  readonly nickname?: string;
  readonly arm: Arm;
  readonly stands: number;
  readonly wornAt: number;
  readonly spentAt: number;
  readonly exceptional: boolean;
  /** As it starts or enters. */
  readonly formation: Formation;
  readonly mounted: boolean;
}

export interface Battery extends Member {
  readonly kind: "battery";
  readonly guns: Guns;
  readonly horse: boolean;
  /** As it starts or enters. */
  readonly limbered: boolean;
}

export type Piece = Leader | Brigade | Battery;

/** Those that take part, in the order of the order of battle. */
export interface Army {
  readonly name: string;
  readonly leaders: readonly Leader[];
  readonly brigades: readonly Brigade[];
  readonly batteries: readonly Battery[];
  readonly zones: readonly Zone[];
}

export interface Objective {
  readonly name: string;
  /** The side that scores for holding it. */
  readonly side: Side;
  readonly points: number;
  /** For `covers`. */
  readonly region: Region;
  /** For display: a circle is given as a polygon. */
  readonly outline: readonly Point[];
  readonly centre: Point;
}

export interface Battle {
  readonly title: string;
  readonly map: TableMap;
  /** Each turn's time, such as 1862-12-13 07:00. Turn 1 is first. */
  readonly turns: readonly string[];
  readonly armies: Readonly<Record<Side, Army>>;
  /** Both sides' leaders and units by id: Union first, and brigades, then batteries, then leaders. */
  readonly pieces: ReadonlyMap<string, Piece>;
  readonly fireChart: FireChart;
  readonly rules: readonly SpecialRule[];
  /** What the players may choose. */
  readonly options: {
    readonly fog?: { readonly lastTurn: number; readonly sight: number };
    readonly freeSetUp: boolean;
  };
  readonly objectives: readonly Objective[];
  readonly victory: Pick<ScenarioFile["victory"], "decisive" | "marginal" | "defender" | "basis">;
}
