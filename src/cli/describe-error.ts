import { inspect } from "node:util";
import { GameError } from "../engine/errors";
import { ScenarioFault } from "../scenarios/faults";
import { RecordsUnreadable, StoreMisconfigured, StoreUnavailable } from "../service/event-store";
import { UnloadableGame } from "../service/integrity/errors";
import { printable } from "./printing";

/** Their messages are written for the user. Anything else is a fault of ours, and keeps its stack. */
const EXPLAINED = [GameError, RecordsUnreadable, ScenarioFault, StoreMisconfigured, StoreUnavailable];

export function describeError(error: unknown): string {
  if (error instanceof UnloadableGame) return printable(`${error.detail} (${error.code})`);
  if (EXPLAINED.some((kind) => error instanceof kind) || isSystemError(error)) return (error as Error).message;
  return inspect(error);
}

const isSystemError = (error: unknown): boolean => typeof error === "object" && error !== null && "syscall" in error;
