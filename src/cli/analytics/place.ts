/** Where the analytics are kept between runs. */
import { Option } from "commander";
import { DEFAULT_DATA_DIRECTORY } from "../../store";

export interface DirectoryOptions {
  readonly data?: string;
  readonly store?: string;
  readonly analytics?: string;
}

export const analyticsOption = (): Option =>
  new Option("--analytics <dir>", "keep the analytics here; by default with the games, or with --store in memory");

/** A store at a URL has no directory here. With one default for all URLs, stores would overwrite each other's. */
export const analyticsDirectory = ({
  data = DEFAULT_DATA_DIRECTORY,
  store,
  analytics,
}: DirectoryOptions): string | undefined => analytics ?? (store === undefined ? data : undefined);
