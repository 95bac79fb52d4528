import type { Catalogue } from "../scenarios/catalogue";
import type { PlugIns } from "../scenarios/plug-ins";

/** What a command is given from outside. */
export interface Surroundings {
  /** Reads the scenarios, which `--help` has no need to wait for. `folder` holds the user's own. */
  readonly catalogue: (folder?: string, plugIns?: PlugIns) => Catalogue;
  readonly stdout: NodeJS.WritableStream;
  readonly stderr: NodeJS.WritableStream & { readonly isTTY?: boolean };
}
