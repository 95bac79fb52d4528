import type { Position } from "../../position";

/**
 * Whether a Confederate counter, its extended line or its detachment is printed as part of a wing. Transfers are
 * secret and so are not counted: the enemy can work this out from the id alone.
 */
export const isOfWing = ({ battle }: Position, wing: "Lw" | "Rw", id: string): boolean =>
  battle.rosters.confederate.expand(wing).includes(id.replace(/(\+|\/d)\d+$/, ""));
