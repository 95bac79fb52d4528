/** The map with everything on it, and the pointer, finger or keys that play on it. */
import { useState, type KeyboardEvent, type MutableRefObject, type ReactElement, type RefObject } from "react";
import type { Camera } from "../../../kit/camera";
import { PanZoom } from "../../../kit/PanZoom";
import { Stacks } from "../counters/Stacks";
import { countersIn } from "../roster";
import { useSituation, type Tool } from "../situation";
import { Conditions } from "./Conditions";
import type { Field, Hex } from "./field";
import { beside, boxAround, meanOf, WIDTH, type Box } from "./geometry";
import { Ground } from "./Ground";
import { Clashes, Trails } from "./Happenings";
import { Credit, MapLegend } from "./Legend";
import { Rings, Ticket } from "./marks";
import { HexNumbers, letteringSize, Names } from "./Names";
import { openingBox } from "./opening";
import { Readout } from "./Readout";
import { useVictoryHexes, VictoryHexes } from "./VictoryHexes";
import "./map.css";
import "./happenings.css";
import "./phone.css";

const MOST_PIXELS_TO_A_HEX = 170;

/** Up and down zigzag, so that the cursor keeps to its column. */
function stepped(field: Field, from: Hex, key: string): Hex | undefined {
  const odd = from.row % 2 === 1;
  const sides = { ArrowRight: [0], ArrowLeft: [3], ArrowDown: odd ? [1, 2] : [2, 1], ArrowUp: odd ? [5, 4] : [4, 5] }[
    key
  ];
  return sides && (sides.map((side) => field.at(beside(from, side))).find(Boolean) ?? from);
}

/** Names what has been picked out of a stack, when that is not the counter on show. */
function Beneath(): ReactElement | null {
  const { view, roster, selection } = useSituation();
  const stack = view.stacks.find(({ side, hex }) => side === selection?.side && hex === selection.hex);
  const [first] = selection?.ids ?? [];
  const hidden = stack && first !== undefined && !selection?.ids.includes(countersIn(stack)[0] ?? "");
  return hidden ? <Ticket hex={stack.hex} text={roster.short(stack.side, first)} look="plan" /> : null;
}

interface BattlefieldProps {
  readonly camera: MutableRefObject<Camera | null>;
  readonly frame: RefObject<HTMLDivElement>;
  readonly tool: Tool;
  /** Returns true if it had a use for the key. */
  readonly onKey: (key: string) => boolean;
}

export function Battlefield({ camera, frame, tool, onKey }: BattlefieldProps): ReactElement {
  const situation = useSituation();
  const { field, roster, view, selection } = situation;

  const victory = useVictoryHexes();
  const [start] = useState(() => openingBox(situation));
  const [rest, setRest] = useState<{ window: Box; scale: number }>();
  const [hovered, setHovered] = useState<Hex>();
  const [cursor, setCursor] = useState<{ hex: Hex; since: string | undefined }>();
  const [keyed, setKeyed] = useState(false);
  // The cursor goes back to the selection whenever that changes.
  const cursorHex = cursor?.since === selection?.hex ? cursor?.hex : (field.hex(selection?.hex) ?? cursor?.hex);
  const pointed = keyed ? cursorHex : hovered;

  const windowNow = (): Box => {
    const { left = 0, top = 0, right = 0, bottom = 0 } = frame.current?.getBoundingClientRect() ?? {};
    const corners = [
      { clientX: left, clientY: top },
      { clientX: right, clientY: bottom },
    ];
    return boxAround(
      corners.map((corner) => camera.current?.toBoard(corner) ?? field.box),
      0,
    );
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const { x, y, width, height } = windowNow();
    const from = cursorHex ?? field.under({ x: x + width / 2, y: y + height / 2 }) ?? field.under(meanOf(field.hexes));
    const to = from && stepped(field, from, event.key);
    if (to) {
      setCursor({ hex: to, since: selection?.hex });
      camera.current?.reveal(boxAround([to], 2 * WIDTH));
    } else if (from && (event.key === "Enter" || event.key === " ")) tool.pick?.(from);
    else if (!onKey(event.key)) return;
    setKeyed(true);
    event.preventDefault();
  };

  const hover = (hex: Hex | undefined): void => {
    setKeyed(false);
    setHovered(hex);
  };

  return (
    <div className="cwb-battlefield" ref={frame}>
      <PanZoom
        label={`Map of ${field.map.name}. Arrow keys move a cursor, Enter clicks its hex, and N finds the next stack.`}
        bounds={field.box}
        start={start}
        maxScale={MOST_PIXELS_TO_A_HEX / WIDTH}
        camera={camera}
        onRest={(scale) => setRest({ window: windowNow(), scale })}
        onHover={(point) => hover(point ? field.under(point) : undefined)}
        onKeyDown={onKeyDown}
        onPick={(point) => {
          const hex = field.under(point);
          hover(hex);
          if (hex) tool.pick?.(hex);
        }}
      >
        <g className="cwb-sheet" aria-hidden="true">
          <Ground field={field} />
          <Conditions />
          {rest && <HexNumbers field={field} {...rest} />}

          {rest && (
            <Names
              field={field}
              size={letteringSize(rest.scale)}
              occupied={() => field.all(view.stacks.map(({ hex }) => hex))}
            />
          )}
          <VictoryHexes hexes={victory} />
          <g data-layer="under">{tool.under}</g>
          <Trails />
          <Stacks field={field} roster={roster} view={view} />

          <g data-layer="over">
            <Rings hexes={selection?.hex ? [selection.hex] : []} look="selected" />
            {tool.over}
            <Beneath />
          </g>
          <g data-layer="pointer">
            {pointed && tool.hovering?.(pointed)}
            <Rings hexes={pointed ? [pointed.name] : []} look={keyed ? "cursor" : "hover"} />
          </g>
          <Clashes camera={camera} quiet={selection !== null || tool.engrossed === true} />
        </g>
      </PanZoom>
      <Readout hex={pointed} aloud={keyed} victory={victory} />
      <div className="cwb-foot">
        <div className="cwb-bar small" role="status">
          {tool.bar}
        </div>
        <p className="cwb-credit">
          <Credit field={field} />
        </p>
      </div>
      <MapLegend field={field} />
    </div>
  );
}
