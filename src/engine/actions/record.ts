/** What the first event of an action's batch holds, whether a side or the referee took it. */
import type { NewEvent } from "../../kernel";
import type { ActionInput } from "./input";
import type { GameEventData, SeatId } from "../events/declared";

export interface ActionRecord {
  readonly seat: SeatId;
  readonly commandId: string;
  readonly action: ActionInput;
  readonly rulesVersion: number;
}

/** Undefined for any other event. */
export function actionRecordIn({ type, data }: NewEvent): ActionRecord | undefined {
  if (type !== "game.actionTaken" && type !== "game.refereeActed") return undefined;
  const { side, commandId, actionInput, rulesVersion } = data as GameEventData<"game.refereeActed"> & { side?: SeatId };
  return { seat: side ?? "referee", commandId, action: actionInput as ActionInput, rulesVersion };
}
