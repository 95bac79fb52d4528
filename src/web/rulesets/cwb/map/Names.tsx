/** The lettering on the map, which grows as the map shrinks, and the hex numbers, which appear when it is near. */
import { memo, useMemo, type ReactElement } from "react";
import type { Field, Hex } from "./field";
import { boxAround, overlap, WIDTH, written, type Box } from "./geometry";
import { labelsOf, LETTERED_ENTRY } from "./lettering";

const SIZES = [13, 17, 23, 31, 42, 56, 76];
const LEAST_PIXELS = 10;
const NUMBERS_FROM_SCALE = 0.85;
const BLOCK = 8 * WIDTH;

/** In steps, so that most zooms change no name. */
export const letteringSize = (scale: number): number => SIZES.find((size) => size * scale >= LEAST_PIXELS) ?? 76;

interface NamesProps {
  readonly field: Field;
  readonly size: number;
  /** Asked only when the size changes, so that names keep clear of counters and yet a move redraws none. */
  readonly occupied: () => readonly Hex[];
}

export const Names = memo(
  function Names({ field, size, occupied }: NamesProps): ReactElement {
    const spots = field.map.places.flatMap(({ name, hex }) => field.all([hex]).map((at) => ({ at, name })));
    return (
      <g data-layer="names" className="cwb-names" fontSize={size} strokeWidth={size / 4.5}>
        {spots.map(({ at, name }) => {
          const letter = LETTERED_ENTRY.exec(name)?.[1];
          return letter ? (
            <g key={name} className="cwb-entry" transform={`translate(${written(at)})`}>
              <circle r={0.8 * size} />
              <text y={0.35 * size}>{letter}</text>
            </g>
          ) : (
            <rect key={name} x={at.x - 4} y={at.y - 4} width={8} height={8} strokeWidth={2} />
          );
        })}
        {labelsOf(field, size, size <= 31, occupied()).map(({ text, style, angle, ...at }, index) => (
          <text
            key={index}
            className={`cwb-${style}`}
            y={0.35 * size}
            transform={`translate(${written(at)}) rotate(${angle})`}
          >
            {text}
          </text>
        ))}
      </g>
    );
  },
  (old, now) => old.field === now.field && old.size === now.size,
);

const Block = memo(function Block({ hexes }: { hexes: readonly Hex[] }): ReactElement {
  return (
    <g>
      {hexes.map(({ name, x, y }) => (
        <text key={name} x={x} y={y - 17}>
          {name}
        </text>
      ))}
    </g>
  );
});

function blocksOf(field: Field): { box: Box; hexes: Hex[] }[] {
  const blocks = new Map<string, Hex[]>();
  for (const hex of field.hexes) {
    const key = `${Math.floor(hex.x / BLOCK)},${Math.floor(hex.y / BLOCK)}`;
    blocks.set(key, [...(blocks.get(key) ?? []), hex]);
  }
  return [...blocks.values()].map((hexes) => ({ box: boxAround(hexes, BLOCK / 2), hexes }));
}

/** Only the blocks near the window are in the page, since a large map has thousands of numbers. */
export const HexNumbers = memo(function HexNumbers(props: { field: Field; window: Box; scale: number }): ReactElement {
  const blocks = useMemo(() => blocksOf(props.field), [props.field]);
  const near = props.scale >= NUMBERS_FROM_SCALE;
  return (
    <g data-layer="numbers" className="cwb-numbers">
      {blocks.map(({ box, hexes }, index) => near && overlap(box, props.window) && <Block key={index} hexes={hexes} />)}
    </g>
  );
});
