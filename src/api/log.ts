/** The service's log: JSON lines that hold no stack, token or secret. */
import { pino, type DestinationStream, type Logger } from "pino";
import { redact } from "./redact";

/** An error's cause and other fields are left out, for they may quote a request or a side's hidden plans. */
function describe(fault: unknown): { type: string; message: string; at?: string } {
  const { message = fault, stack, constructor } = Object(fault) as Partial<Error>;
  const at = /^\s+at .*?([^/\\]+:\d+):\d+\)?$/m.exec(stack ?? "")?.[1];
  return { type: constructor?.name ?? "Object", message: String(message), at };
}

export const createLog = (level: string, destination: DestinationStream): Logger =>
  pino({ level, serializers: { err: describe }, hooks: { streamWrite: redact } }, destination);
