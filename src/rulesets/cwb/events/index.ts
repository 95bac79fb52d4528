import type { EventOf } from "../../../kit";
import { combatEvents } from "./combat";
import { commandEvents } from "./command";
import { pieceEvents } from "./pieces";
import { tableEvents } from "./table";

export const events = { ...tableEvents, ...pieceEvents, ...combatEvents, ...commandEvents };
export type Events = typeof events;
export type CwbEvent = EventOf<Events>;
export type DataOf<K extends keyof Events> = Extract<CwbEvent, { type: K }>["data"];
