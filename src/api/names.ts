/** `cwb.fired` gives `CwbFired`, and `fire-and-fury` with `move` gives `FireAndFuryMove`. */
export const typeNameOf = (...names: string[]): string =>
  names
    .flatMap((name) => name.split(/[.-]/))
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
