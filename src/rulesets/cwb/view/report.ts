import { counted, listed, sideName, SIDES, sum } from "../../../kit";
import { nameById } from "../names";
import { armyOf, type Position } from "../position";
import { isWrecked } from "../strength";

/** Each brigadier who takes over a division goes by the same name, and several may fall in turn. */
const withRepeatsCounted = (names: readonly string[]): string[] =>
  [...new Set(names)].map((name) => {
    const times = names.filter((other) => other === name).length;
    return times > 1 ? `${name} (${times} in turn)` : name;
  });

/** How each army has fared, with the fog lifted. */
export function report(at: Position): string[] {
  const armies = SIDES.map((side) => {
    const { lossChart, fallen, obedience, appeared } = armyOf(at, side);
    const wrecked = lossChart
      .filter(({ id }) => appeared.includes(id) && isWrecked(at, side, id))
      .map(({ id }) => nameById(at, side, id));
    const events = [
      `${at.state.casualties[side] * 100} casualties and ${sum(lossChart.map(({ stragglers }) => stragglers)) * 100} stragglers still out`,
      ...(wrecked.length > 0
        ? [`wrecked, stragglers counted: ${wrecked.length > 4 ? counted(wrecked.length, "brigade") : listed(wrecked)}`]
        : []),
      ...(fallen.length > 0
        ? [`leaders lost: ${listed(withRepeatsCounted(fallen.map((id) => nameById(at, side, id))))}`]
        : []),
      ...(obedience.length > 0 ? [`${counted(obedience.length, "lapse")} in obeying orders`] : []),
    ];
    return `${sideName(side)}: ${events.join("; ")}.`;
  });
  return [...armies, ...(at.state.verdict?.breakdown ?? [])];
}
