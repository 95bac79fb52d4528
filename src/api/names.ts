/**
 * Names in the schema. Each of a plug-in's holds its id and an underscore, and none of ours has an underscore. So a
 * plug-in's names clash neither with another's nor with any that we may add.
 */
import { camelCase } from "../engine/actions/input";
import type { RuleSet } from "../kernel";
import { capitalised } from "../kit";

/** `cwb.fired` gives `CwbFired`, and `fire-and-fury` with `move` gives `FireAndFuryMove`. */
export const typeNameOf = (...names: string[]): string =>
  names
    .flatMap((name) => name.split(/[.-]/))
    .map(capitalised)
    .join("");

/** What goes before the name of each of a rule set's shapes and enums: `MyGame_`, or nothing for one of ours. */
export const typePrefixOf = ({ id, builtIn }: RuleSet): string => (builtIn ? "" : `${typeNameOf(id)}_`);

/** What goes before each field of its events and its view: `myGame_`, or nothing for one of ours. */
export const fieldPrefixOf = ({ id, builtIn }: RuleSet): string => (builtIn ? "" : `${camelCase(id)}_`);

/** A type that is made for a rule set, such as `CwbQuestions` or `MyGame_Questions`. */
export const ownTypeNameOf = (ruleSet: RuleSet, ...names: string[]): string =>
  `${typePrefixOf(ruleSet) || typeNameOf(ruleSet.id)}${typeNameOf(...names)}`;

export const withPrefix = <T>(prefix: string, fields: Readonly<Record<string, T>>): Readonly<Record<string, T>> =>
  prefix === "" ? fields : Object.fromEntries(Object.entries(fields).map(([name, value]) => [prefix + name, value]));
