import type { BookletRule } from "../booklet-rule";
import { lewWallacesArrival } from "./lew-wallace";

export const rules: Readonly<Record<string, BookletRule>> = { "lew-wallaces-arrival": lewWallacesArrival };
