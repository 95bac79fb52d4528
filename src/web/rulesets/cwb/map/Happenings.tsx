/** Marches, fires and what they cost, on the map. */
import { useEffect, type MutableRefObject, type ReactElement } from "react";
import type { CwbCloseCombatBegan, CwbFired, CwbStacksSeen } from "../../../generated/graphql";
import type { Camera } from "../../../kit/camera";
import type { LogLine, Marked } from "../../../kit/rule-set-ui";
import { Grave, sizeOf, Toll } from "../../../kit/Toll";
import { useFollowing } from "../../../kit/use-following";
import { countersIn } from "../roster";
import { useSituation } from "../situation";
import { hexesOf, isLook } from "../story/narrator";
import { tollsOf } from "../story/tolls";
import type { View } from "../types";
import { boxAround, RADIUS, WIDTH, written } from "./geometry";
import { Rings, Route } from "./marks";

/** The pixels to a hex at which a counter and its label can be read. */
const LEGIBLE = 60;

/** A path leaves out the hex that it starts from, and a retreat is seen with no path at all. */
function trailOf(line: LogLine): readonly string[] {
  const { path = [], vacated = [], stacks = [] } = line.json as Partial<CwbStacksSeen>;
  if (!isLook(line) || vacated.length !== 1) return path;
  return [...vacated, ...(path.length === 0 && stacks.length === 1 ? stacks.map(({ hex }) => hex) : path)];
}

function Attack({ line: { type, json } }: { line: LogLine }): ReactElement | null {
  if (type === "cwb.closeCombatBegan") {
    const { approach, hex } = json as CwbCloseCombatBegan;
    return <Route hexes={[approach, hex]} look="charge" clear={14} />;
  }
  if (type !== "cwb.fired") return null;
  const { side, from, hex } = json as CwbFired;
  return (
    <>
      {from.map((firer) => (
        <Route key={firer} hexes={[firer, hex]} look={`fired ${side}`} clear={24} />
      ))}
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

export function Trails(): ReactElement {
  const { episodes } = useSituation().happenings;
  const trails = episodes.flatMap(({ lines }) => lines.map(trailOf)).filter(({ length }) => length > 1);
  // A side has both its own move and the look of it, which comes later and says where it began.
  const distinct = new Map(trails.map((trail) => [trail.slice(-2).join(), trail]));
  return (
    <g data-layer="trails">
      {[...distinct].map(([key, trail]) => (
        <Route key={key} hexes={trail} look="trail" />
      ))}
    </g>
  );
}

interface ClashesProps {
  readonly camera: MutableRefObject<Camera | null>;
  /** The player is planning something of his own, so only the result of his last move is left up. */
  readonly quiet: boolean;
}

export function Clashes({ camera, quiet }: ClashesProps): ReactElement {
  const { marked, happenings, view, viewer, field, roster, reveal } = useSituation();
  const { focus, detailed } = happenings;
  const ringed = marked ? hexesMarked(view, marked) : [];
  useEffect(() => reveal(ringed), [ringed.join()]);
  const scene = field.all(focus?.episode.lines.flatMap(hexesOf) ?? []);
  const box = scene.length > 0 ? boxAround(scene, 1.5 * WIDTH) : undefined;
  useFollowing(camera, happenings, { box, legible: LEGIBLE / WIDTH, engrossed: quiet });

  const episodes = quiet ? detailed : happenings.episodes;
  const tolls = tollsOf({ episodes, detailed }, view, roster, (side) => viewer === side || viewer === "referee");
  const moved = focus?.isStep && focus.episode.kind === "moves" ? focus.episode.lines : [];
  const arrived = moved
    .flatMap((line) => (isLook(line) ? (line.json as CwbStacksSeen).stacks : []))
    .filter(({ hex }) => view.stacks.some((stack) => stack.hex === hex));
  return (
    <g data-layer="clashes">
      <Rings hexes={ringed} look="marked" />
      <Rings hexes={arrived.map(({ hex }) => hex)} look="option" />
      {episodes
        .flatMap(({ lines }) => lines)
        .map((line) => (
          <Attack key={line.id} line={line} />
        ))}
      {tolls.map(({ side, hex, rows, rolls, isGrave }, index) => {
        const at = field.hex(hex);
        // The victors may stand where the beaten were destroyed, and then one label goes below.
        const isSecond = tolls.findIndex((other) => other.hex === hex) < index;
        const lift = isSecond ? RADIUS + sizeOf(rows).height - 14 : 12 - RADIUS;
        return (
          at && (
            <g key={`${side} ${hex}`} transform={`translate(${written(at)})`}>
              {isGrave && <Grave side={side} />}
              <Toll {...{ side, rows }} rolls={isSecond ? [] : rolls} about={hex} transform={`translate(0 ${lift})`} />
            </g>
          )
        );
      })}
    </g>
  );
}
