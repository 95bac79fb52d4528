/** What a ruling cites for the optional rules, which have no case numbers. */
export const DEFENSIVE_RULE = "optional: defensive orders";
export const DISTORTION_RULE = "optional: lasting distortion";
export const PROCRASTINATION_RULE = "optional: procrastination";
export const SURPRISE_RULE = "optional: surprise";
