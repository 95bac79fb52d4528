/** Every hash in the stored format is SHA-256 over UTF-8 text, written in lower-case hex. These run in a browser too. */
import { hmac as keyedHash } from "@noble/hashes/hmac";
import { sha256 as hash } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

const encoder = new TextEncoder();

export const sha256 = (text: string): string => bytesToHex(hash(encoder.encode(text)));

export const hmac = (key: string, message: string): string =>
  bytesToHex(keyedHash(hash, encoder.encode(key), encoder.encode(message)));
