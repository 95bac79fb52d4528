/** What each release left behind, in a folder named for its version. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

export const ROOT = join(__dirname, "../../..");
/** The variable is for trying a recording out before it is committed. */
export const RELEASES = process.env.TEST_RELEASES ?? join(ROOT, "test/compatibility/releases");

export const BASELINE = "baseline.jsonl";
export const LIBRARY = "library.txt";
export const GAMES = "games";

/** The versions that have this file or folder. */
export const releasesWith = (part: string): string[] =>
  (existsSync(RELEASES) ? readdirSync(RELEASES) : []).filter((version) => existsSync(join(RELEASES, version, part)));

export const manifest = () => JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

export function write(path: string, data: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data);
}

/** A window as long as a whole database, for its events repeat one another. */
const PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 } };

export const pack = (path: string, data: string | Buffer): void =>
  write(`${path}.br`, brotliCompressSync(data, PACKING));

export const unpack = (path: string): Buffer => brotliDecompressSync(readFileSync(`${path}.br`));
