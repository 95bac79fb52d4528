import * as antietam from "./antietam";
import * as augustFury from "./august-fury";
import type { BookletRules } from "./booklet-rule";
import * as gainesMill from "./gaines-mill";
import * as shiloh from "./shiloh";

/** The shipped special rules. Stored games hold their names, so none can be renamed. */
export const bookletRules: BookletRules = {
  ...augustFury.rules,
  ...gainesMill.rules,
  ...antietam.rules,
  ...shiloh.rules,
};
