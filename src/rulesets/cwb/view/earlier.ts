import type { ArmyIndex } from "../army-index";
import type { Army } from "../state";
import type { ArmyView } from "./declared";

/** An army's view in an earlier position. The parts that still hold are taken from it. */
export interface Earlier {
  readonly army: Army;
  readonly index: ArmyIndex;
  readonly view: ArmyView;
}
