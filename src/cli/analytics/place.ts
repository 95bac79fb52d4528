/** Where the analytics are kept between runs. */
import { Option } from "commander";
import { DEFAULT_DATA_DIRECTORY } from "../../store";

export interface Places {
  readonly data?: string;
  readonly store?: string;
  readonly analytics?: string;
}

export const analyticsOption = (): Option =>
  new Option("--analytics <dir>", "keep the analytics here; by default with the games, or with --store in memory");

/** A URL gives no place on this machine, and one default for all URLs would have stores overwrite each other's. */
export const analyticsDirectory = ({ data = DEFAULT_DATA_DIRECTORY, store, analytics }: Places): string | undefined =>
  analytics ?? (store === undefined ? data : undefined);
