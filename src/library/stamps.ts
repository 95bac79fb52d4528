import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import type { Stamps } from "../engine/evolve";

/** A version 4 UUID. Browsers keep `crypto.randomUUID` from pages that are served by plain HTTP. */
const newId = (): string => bytesToHex(randomBytes(15)).replace(/(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-8$4-");

export const stampsNow = (): Stamps => ({ time: new Date().toISOString(), newId });
