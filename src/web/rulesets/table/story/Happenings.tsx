/** Moves, fires, charges and what they cost, on the table. */
import type { MutableRefObject, ReactElement } from "react";
import { EarlierViewDocument, type TablePoint } from "../../../generated/graphql";
import type { Box, Camera } from "../../../kit/camera";
import type { LogLine } from "../../../kit/rule-set-ui";
import { DIE, Grave, sizeOf, Toll } from "../../../kit/Toll";
import { useAsk } from "../../../kit/use-ask";
import { useFollowing } from "../../../kit/use-following";
import { centreOf, type Face } from "../board/faces";
import { boxAround, INCH, placedAt } from "../board/geometry";
import { Arrow } from "../board/marks";
import { useSituation } from "../situation";
import type { Chronicler } from "./chronicler";
import { tollsOf } from "./effects";
import "./story.css";

/** The pixels to an inch at which labels can be read. */
const LEGIBLE = 22;
const MARGIN_INCHES = 3;
const LIFT = 16;

/** The fields by which the events of both rule sets tell of moves and attacks. */
interface Deed {
  readonly route?: readonly TablePoint[];
  readonly unit?: string;
  readonly leader?: string;
  readonly target?: string;
  readonly contributions?: readonly { readonly unit: string }[];
  readonly attackers?: readonly string[];
  readonly defenders?: readonly string[];
}

interface Stroke {
  /** Who moved or attacked. */
  readonly by?: string;
  readonly kind: "past" | "fire";
  readonly route: readonly TablePoint[];
}

function strokesOf({ json }: LogLine, placeOf: (id?: string) => TablePoint[]): Stroke[] {
  const { route, unit, leader, contributions, attackers, defenders, target = defenders?.[0] } = json as Deed;
  if (route) return [{ by: unit ?? leader, kind: "past", route }];
  const firers = target === undefined ? [] : (contributions?.map((firer) => firer.unit) ?? attackers ?? [unit]);
  return firers.map((by) => ({ by, kind: "fire", route: [...placeOf(by), ...placeOf(target)] }));
}

/** Where each figure is. One that has left the table is where it last stood, which only an earlier view can say. */
function usePlaces({ effectsOf, facesOf }: Chronicler): (id?: string) => TablePoint[] {
  const { happenings, faces } = useSituation();
  const lines = happenings.episodes.flatMap((episode) => episode.lines);
  const loss = lines.find((line) => effectsOf(line).some(({ isGone }) => isGone));
  const before = useAsk(EarlierViewDocument, loss ? { at: loss.cursor - 1 } : null);
  const view = before.loading ? undefined : before.data?.game?.view.json;
  const earlier = view ? facesOf(view as never) : [];
  const among = (some: readonly Face[], id?: string): TablePoint | undefined => {
    const face = some.find((each) => each.id === id);
    return face && centreOf(face);
  };
  const movedTo = (id?: string): TablePoint | undefined =>
    lines
      .filter(({ cursor }) => loss && cursor > loss.cursor)
      .map(({ json }) => json as Deed)
      .findLast(({ unit, route }) => unit === id && route)
      ?.route?.at(-1);
  return (id) => [among(faces, id) ?? movedTo(id) ?? among(earlier, id) ?? []].flat();
}

/** How far above its figure a label must go to be clear of those in `taken`, which it joins. */
function claimRoom(taken: Box[], at: TablePoint, rows: readonly string[], hasDice: boolean): number {
  const { width, height: ofRows } = sizeOf(rows);
  const height = ofRows + (hasDice ? DIE : 0);
  const { x, y } = boxAround([at], 0);
  for (let lift = LIFT; ; lift += LIFT / 2) {
    const box = { x: x - width / 2, y: y - lift - height, width, height };
    const meets = (other: Box): boolean =>
      other.x < box.x + width &&
      box.x < other.x + other.width &&
      other.y < box.y + height &&
      box.y < other.y + other.height;
    if (taken.some(meets)) continue;
    taken.push(box);
    return lift;
  }
}

interface HappeningsProps {
  readonly chronicler: Chronicler;
}

/** Goes under the figures. */
export function Strokes({ chronicler }: HappeningsProps): ReactElement {
  const { happenings, faceOf } = useSituation();
  const placeOf = usePlaces(chronicler);
  const strokes = happenings.episodes.flatMap(({ lines }) => lines).flatMap((line) => strokesOf(line, placeOf));
  return (
    <g opacity={happenings.focus?.isStep ? 1 : 0.6}>
      {strokes.map(({ by = "", kind, route }, index) => (
        <g key={index} className={`table-deeds ${faceOf(by)?.side}`}>
          <Arrow route={route} kind={kind} />
        </g>
      ))}
    </g>
  );
}

/** Goes over them. */
export function Tolls({
  chronicler,
  camera,
}: HappeningsProps & { camera: MutableRefObject<Camera | null> }): ReactElement {
  const { happenings, faceOf, selected, legalActions } = useSituation();
  const { focus, detailed } = happenings;
  // A teammate's clash must not take the table from under a unit that the player has in hand.
  const engrossed =
    !!selected && legalActions.length > 0 && !!focus?.episode.lines[0]?.actor && !detailed.includes(focus.episode);
  const placeOf = usePlaces(chronicler);
  const scene = (focus?.episode.lines ?? []).flatMap((line) => [
    ...strokesOf(line, placeOf).flatMap(({ route }) => route),
    ...chronicler.effectsOf(line).flatMap(({ id }) => placeOf(id)),
  ]);
  const box = scene.length > 0 ? boxAround(scene, MARGIN_INCHES) : undefined;
  useFollowing(camera, happenings, { box, legible: LEGIBLE / INCH, engrossed });
  const taken: Box[] = [];
  return (
    <g>
      {tollsOf(happenings, chronicler.effectsOf).map(({ id, rows, rolls, isGone }) => {
        const [[at], face] = [placeOf(id), faceOf(id)];
        if (!at || !face) return null;
        const words = isGone ? [face.name, ...rows] : rows;
        const lift = claimRoom(taken, at, words, rolls.length > 0);
        return (
          <g key={id} transform={placedAt(at)}>
            {isGone && <Grave side={face.side} />}
            <path className="table-toll-stem" d={`M0 -8V${-lift}`} />
            <Toll side={face.side} about={id} rows={words} rolls={rolls} transform={`translate(0 ${-lift})`} />
          </g>
        );
      })}
    </g>
  );
}
