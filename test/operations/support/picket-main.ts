/** The `adjutant` command with Picket Line for its only rule set. PICKET_SCENARIO holds changes to the scenario. */
import { launch } from "../../../src/cli/launch";
import { Catalogue } from "../../../src/scenarios/catalogue";
import { nightWatch, picketLine } from "../../support/picket-line";

void launch(() => new Catalogue([picketLine], [nightWatch(JSON.parse(process.env.PICKET_SCENARIO ?? "{}"))]));
