/** Marches and fires on the map: those of the log line that is open, or else the latest. */
import { useEffect, type ReactElement } from "react";
import type { CwbCloseCombatBegan, CwbFired, CwbMoved } from "../../../generated/graphql";
import type { LogLine, Marked } from "../../../kit/rule-set-ui";
import { countersIn } from "../roster";
import { useSituation } from "../situation";
import type { View } from "../types";
import { fireResultWords } from "../words";
import { Rings, Route, Ticket } from "./marks";

const LATEST = 4;

const pathOf = ({ json }: LogLine): readonly string[] => (json as Partial<CwbMoved>).path ?? [];
const isMarch = (line: LogLine): boolean => pathOf(line).length > 1;
const isClash = ({ type }: LogLine): boolean => type === "cwb.fired" || type === "cwb.closeCombatBegan";

/** In a close combat both sides fire in one hex, and only the last result has room. */
function Clash({ line, later }: { line: LogLine; later: readonly LogLine[] }): ReactElement {
  if (line.type === "cwb.closeCombatBegan") {
    const { approach, hex } = line.json as CwbCloseCombatBegan;
    return <Route hexes={[approach, hex]} look="charge" clear={14} />;
  }
  const { from, hex, result } = line.json as CwbFired;
  return (
    <>
      {from.map((firer) => (
        <Route key={firer} hexes={[firer, hex]} look="fired" clear={24} />
      ))}
      {later.every(({ json }) => (json as CwbFired).hex !== hex) && (
        <Ticket hex={hex} text={fireResultWords(result)} look="fired" />
      )}
    </>
  );
}

function hexesMarked(view: View, { units, events }: Marked): string[] {
  const standing = units.flatMap(({ side, id }) => {
    const own = view.armies.find((army) => army.side === side)?.pieces.find((piece) => piece.id === id);
    return (own ?? view.stacks.find((stack) => stack.side === side && countersIn(stack).includes(id)))?.hex ?? [];
  });
  const { hex, from = [] } = (events[0]?.json ?? {}) as Partial<CwbFired>;
  return [...standing, ...from, ...(hex ? [hex] : [])];
}

/** The last few of one kind, so that old volleys are cleared by the next march, and old marches by the next volley. */
function latestOf(recent: readonly LogLine[]): LogLine[] {
  const shown = recent.filter((line) => !line.undone && (isMarch(line) || isClash(line)));
  const last = shown.at(-1);
  const start = shown.findLastIndex((line) => last && isClash(line) !== isClash(last)) + 1;
  return shown.slice(start).slice(-LATEST);
}

export function Trails(): ReactElement {
  const { marked, recent } = useSituation();
  const marches = (marked?.events ?? latestOf(recent)).filter(isMarch);
  const distinct = new Map(marches.map((line) => [pathOf(line).join(), pathOf(line)]));
  return (
    <g data-layer="trails">
      {[...distinct].map(([key, path]) => (
        <Route key={key} hexes={path} look="trail" />
      ))}
    </g>
  );
}

/** `quiet` leaves out the latest fires, while the player is planning something of his own. */
export function Clashes({ quiet }: { quiet: boolean }): ReactElement {
  const { marked, recent, view, reveal } = useSituation();
  const hexes = marked ? hexesMarked(view, marked) : [];
  useEffect(() => reveal(hexes), [hexes.join()]);
  return (
    <g data-layer="clashes">
      <Rings hexes={hexes} look="marked" />
      {(marked?.events ?? (quiet ? [] : latestOf(recent))).filter(isClash).map((line, index, all) => (
        <Clash key={line.id} line={line} later={all.slice(index + 1)} />
      ))}
    </g>
  );
}
