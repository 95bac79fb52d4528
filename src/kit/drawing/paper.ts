/** The inks and strokes that every rule set's drawings share. */
import type { Side } from "../../kernel/audience";
import { element, rounded } from "./svg";
import { type Attributes, type Drawing } from "../../kernel/authoring";

export type Spot = readonly [x: number, y: number];

export const PAPER = "#f7f1e1";
export const INK = "#33291c";
export const WATER = "#4f8fbd";
export const SERIF = "Georgia, 'Times New Roman', serif";
export const SANS = "'Arial Narrow', 'Liberation Sans Narrow', Arial, sans-serif";

export const COLOURS: Readonly<Record<Side, string>> = { union: "#24468c", confederate: "#9b2d24" };

export const written = (spot: Spot): string => spot.map(rounded).join(" ");

export const lineThrough = (spots: readonly Spot[]): string => `M${spots.map(written).join("L")}`;

export const stroke = (d: string, colour: string, width: number, more: Attributes = {}): Drawing =>
  element("path", { d, fill: "none", stroke: colour, "stroke-width": width, ...more });

export const words = ([x, y]: Spot, text: string, more: Attributes = {}): Drawing =>
  element("text", { x, y, ...more }, [text]);

/** Lets lettering be read over whatever lies under it. */
export const HALO: Attributes = { stroke: PAPER, "stroke-width": 3, "paint-order": "stroke" };

export const placed = (spot: Spot, children: readonly Drawing[]): Drawing =>
  element("g", { transform: `translate(${written(spot)})` }, children);

/** One entry of a drawing's key. Its sample is centred on the origin. */
export type Key = readonly [name: string, sample: readonly Drawing[]];
