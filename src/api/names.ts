import { capitalised } from "../kit";

/** `cwb.fired` gives `CwbFired`, and `fire-and-fury` with `move` gives `FireAndFuryMove`. */
export const typeNameOf = (...names: string[]): string =>
  names
    .flatMap((name) => name.split(/[.-]/))
    .map(capitalised)
    .join("");
