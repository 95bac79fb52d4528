import * as antietam from "./antietam";
import * as augustFury from "./august-fury";
import type { BookletRule } from "./booklet-rule";
import * as gainesMill from "./gaines-mill";
import * as shiloh from "./shiloh";

/** Every special rule, by the name that booklet and scenario files call it. Stored games name these for good. */
export const bookletRules: Readonly<Record<string, BookletRule>> = {
  ...augustFury.rules,
  ...gainesMill.rules,
  ...antietam.rules,
  ...shiloh.rules,
};
