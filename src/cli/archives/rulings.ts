import type { Ruling } from "../../kernel";
import { indented } from "../printing";

export function describeRuling({ rule, house, table, column, modifiers, dice, result }: Ruling): string[] {
  const workings = [
    ...(table === undefined ? [] : [`${table} table`]),
    ...(column === undefined ? [] : [`column ${column}`]),
    ...(dice.length === 0 ? [] : [`rolled ${dice.join(" and ")}`]),
  ];
  return [
    `${[`${house ? "House ruling under" : "Rule"} ${rule}`, ...workings].join(", ")}: ${result}`,
    ...indented(modifiers.map((each) => `${each.value > 0 ? "+" : ""}${each.value} ${each.reason} (${each.rule})`)),
  ];
}
