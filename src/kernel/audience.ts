import { oneOf } from "./declare";

/** The two armies. */
export const SIDES = ["union", "confederate"] as const;
/** One of the two armies. */
export type Side = (typeof SIDES)[number];
/** Declares a field that names a side. */
export const side = oneOf("Side", "One of the two armies.", SIDES);

export const VIEWERS = [...SIDES, "spectator", "referee"] as const;
/** Whoever a view or an answer is for. */
export type Viewer = (typeof VIEWERS)[number];

/** Who is shown an event. The referee is shown them all; a spectator only the public ones. */
export const AUDIENCES = ["public", ...SIDES, "referee"] as const;
/** Who is shown an event: everyone, one side, or the referee alone. */
export type Audience = (typeof AUDIENCES)[number];

/** The other side. */
export const enemyOf = (own: Side): Side => (own === "union" ? "confederate" : "union");

/** Whether a viewer or an audience is one of the sides. */
export const isSide = (name: string): name is Side => name === "union" || name === "confederate";

/** Whether a viewer is shown what this audience is. */
export const mayKnow = (viewer: Viewer, audience: Audience): boolean =>
  audience === "public" || viewer === "referee" || viewer === audience;

/** For display: Union or Confederate. */
export const sideName = (own: Side): string => (own === "union" ? "Union" : "Confederate");

/** One value for each side. */
export const bySide = <T>(make: (own: Side) => T): Record<Side, T> => ({
  union: make("union"),
  confederate: make("confederate"),
});
