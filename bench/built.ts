/** Adjutant as it ships: the code is the build's, and only the types are the sources'. */
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "./preparing";

const load = createRequire(join(ROOT, "dist", "/"));

export const { BotPlayer }: typeof import("../src/games/bot-player") = load("./games/bot-player");
export const { readOffered }: typeof import("../src/games/catalogue") = load("./games/catalogue");
export const { ContentStore }: typeof import("../src/games/content") = load("./games/content");
export const { diceSecret }: typeof import("../src/games/dice") = load("./games/dice");
export const { Games }: typeof import("../src/games/games") = load("./games/games");
export const { Keys }: typeof import("../src/games/keys") = load("./games/keys");
export const { Library }: typeof import("../src/games/library") = load("./games/library");
export const { Perspective }: typeof import("../src/games/perspective") = load("./games/perspective");
export const { deriveGameId, derivePass }: typeof import("../src/games/passes") = load("./games/passes");
export const { gameStream }: typeof import("../src/games/streams") = load("./games/streams");
export const { mayKnow, must, SIDES }: typeof import("../src/kernel") = load("./kernel");
export const { ruleSets }: typeof import("../src/rulesets") = load("./rulesets");
export const { openStore }: typeof import("../src/store") = load("./store");
export const { MemoryStore }: typeof import("../src/store/memory") = load("./store/memory");
