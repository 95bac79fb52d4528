import type { Audience } from "./audience";

/** Throws the next die on an audience's counter. Cards are drawn with it too: `faces` is what the deck has left. */
export type Dice = (audience: Audience, faces: number) => number;
