import type { Side } from "../generated/graphql";

export const SIDES: readonly Side[] = ["union", "confederate"];
