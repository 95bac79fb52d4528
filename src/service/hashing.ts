import { hash } from "node:crypto";

/** The same as the engine's, which must run in a browser and is several times slower. */
export const sha256 = (text: string): string => hash("sha256", text);
