/** The `adjutant` command with Picket Line for its only rule set. PICKET_SCENARIO holds changes to the scenario. */
import "./native-import.cjs";
import { launch } from "../../../src/cli/launch";
import { Catalogue } from "../../../src/scenarios/catalogue";
import { nightWatch } from "../../support/picket-line";
import ruleSet from "./picket-plug-in.cjs";

// Worker processes take their options from here.
process.execArgv.push("--require", require.resolve("./native-import.cjs"));

const entry = { ...nightWatch(JSON.parse(process.env.PICKET_SCENARIO ?? "{}")), ruleSet };
void launch(() => new Catalogue([ruleSet], [entry], [require.resolve("./picket-plug-in.cjs")]));
