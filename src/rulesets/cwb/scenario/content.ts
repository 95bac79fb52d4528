import type { Side } from "../../../kit";
import type { BookletFile, ScenarioFile } from "./files";
import type { RosterFile } from "./forces-file";
import type { MapFile } from "./map-file";

/** A scenario's files, as their schemas give them. */
export interface ScenarioContent {
  readonly scenario: ScenarioFile;
  readonly booklet: BookletFile;
  readonly forces: Readonly<Record<Side, RosterFile>>;
  readonly map: MapFile;
}
