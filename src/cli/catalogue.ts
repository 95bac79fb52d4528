import { readOffered } from "../scenarios";
import { Catalogue } from "../scenarios/catalogue";
import { NO_PLUG_INS } from "../scenarios/plug-ins";
import { readPrebuilt } from "./prebuilt-scenarios";

/** The scenarios that the command offers. Others than the shipped ones may extend those, and so need their YAML. */
export function catalogueOf(folder?: string, { ruleSets, scenarioFolders, modules } = NO_PLUG_INS): Catalogue {
  const prebuilt = folder === undefined && modules.length === 0 ? readPrebuilt(ruleSets) : undefined;
  return new Catalogue(ruleSets, prebuilt ?? readOffered(ruleSets, folder, scenarioFolders), modules);
}
