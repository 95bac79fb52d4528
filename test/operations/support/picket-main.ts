/** The `adjutant` command with Picket Line for its only rule set. PICKET_SCENARIO holds changes to the scenario. */
import { launch } from "../../../src/cli/launch";
import { Library } from "../../../src/games/library";
import { nightWatch, picketLine } from "../../support/picket-line";

void launch(() => new Library([picketLine], [nightWatch(JSON.parse(process.env.PICKET_SCENARIO ?? "{}"))]));
