import { oneOf } from "./declare";

export const SIDES = ["union", "confederate"] as const;
export type Side = (typeof SIDES)[number];
export const side = oneOf("Side", "One of the two armies.", SIDES);

export const VIEWERS = [...SIDES, "spectator", "referee"] as const;
export type Viewer = (typeof VIEWERS)[number];

/** Who is shown an event. The referee is shown them all; a spectator only the public ones. */
export const AUDIENCES = ["public", ...SIDES, "referee"] as const;
export type Audience = (typeof AUDIENCES)[number];

export const enemyOf = (own: Side): Side => (own === "union" ? "confederate" : "union");

export const isSide = (name: string): name is Side => name === "union" || name === "confederate";

export const mayKnow = (viewer: Viewer, audience: Audience): boolean =>
  audience === "public" || viewer === "referee" || viewer === audience;

export const sideName = (own: Side): string => (own === "union" ? "Union" : "Confederate");

export const bySide = <T>(make: (own: Side) => T): Record<Side, T> => ({
  union: make("union"),
  confederate: make("confederate"),
});
