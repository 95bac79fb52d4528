import { listed } from "./words";

/** Such as "Hood, Law and 3 more", where `most` is 2. One name too many is given, since "1 more" is no shorter. */
export const fewNames = (names: readonly string[], most: number): string =>
  listed(names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names);
