/** The stored form of a game's events. Stored bytes never change, so neither may the meaning of a field here. */
import { randomUUID } from "node:crypto";
import { z } from "zod";
import { currentVersion, must, type EventTable, type NewEvent } from "../../kernel";
import { memo } from "../../kit";
import type { NewRecord } from "./records";
import { sha256 } from "../hashing";
import { tooNew, upcast } from "./versions";

export interface StoredEvent extends NewEvent {
  /** Random, so that it tells a viewer nothing of the events hidden from him. */
  readonly id: string;
  /** Of the shape of `data`. */
  readonly version: number;
  /** When it was recorded, in ISO 8601. */
  readonly time: string;
  /** The hash of the stored bytes of the event before; null for the first. */
  readonly previous: string | null;
  /** Marks the last event of an append, so that a follower can wait for the whole of an action. */
  readonly endsBatch: boolean;
}

/** A fact on its way to the store. It brings its own id only if something written earlier refers to it. */
export type Draft = NewEvent & { readonly id?: string };

/** The same checks as generated code, which is worth its making for a schema that every such event must pass. */
const quick = memo((schema: z.ZodType): z.ZodType => z.compile(schema));

/** Chains one batch onto the event whose hash is `head`. */
export function seal(drafts: readonly Draft[], types: EventTable, head: string | null): NewRecord[] {
  const time = new Date().toISOString();
  let previous = head;
  return drafts.map(({ id = randomUUID(), type, audience, data, summary, rulings, rolls }, index) => {
    const declared = must(types[type], `declaration of the event ${type}`);
    // Once stored, a malformed event could never be mended.
    const { error } = quick(declared.data).safeParse(data);
    if (error) throw new Error(`A ${type} event does not match its declaration: ${z.prettifyError(error)}`);
    const version = currentVersion(declared);
    const endsBatch = index === drafts.length - 1;
    const event: StoredEvent = {
      id,
      type,
      version,
      audience,
      time,
      data,
      summary,
      rulings,
      rolls,
      previous,
      endsBatch,
    };
    const body = JSON.stringify(event);
    previous = sha256(body);
    return { id, type, body };
  });
}

export const endsBatch = (record: NewRecord): boolean => (JSON.parse(record.body) as StoredEvent).endsBatch;

/** Reads a record, bringing its data up to the version that today's code expects. */
export function unseal(record: NewRecord, types: EventTable): StoredEvent {
  const event = JSON.parse(record.body) as StoredEvent;
  const declared = types[event.type];
  if (!declared) throw tooNew();
  const version = currentVersion(declared);
  if (event.version === version) return event;
  return { ...event, version, data: upcast(event.data, event.version, declared.upcasts) };
}
