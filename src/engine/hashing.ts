/** Every hash in the stored format is SHA-256 over UTF-8 text, written in lower-case hex. */
import { createHmac, hash, randomBytes } from "node:crypto";

export const sha256 = (text: string): string => hash("sha256", text);

export const hmac = (key: string, message: string): string => createHmac("sha256", key).update(message).digest("hex");

export const randomSecret = (): string => randomBytes(32).toString("hex");
