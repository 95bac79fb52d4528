/** Puts the uses of the map together. The first that has something to say, or a use for a click, wins. */
import { Fragment, type ReactNode } from "react";
import { Rings } from "../map/marks";
import type { Pointing, Situation, Tool } from "../situation";

const MOST_BUTTONS = 6;

export function together(tools: readonly Tool[]): Tool {
  const all = (part: (tool: Tool) => ReactNode): ReactNode =>
    tools.map((tool, index) => <Fragment key={index}>{part(tool)}</Fragment>);
  return {
    under: all(({ under }) => under),
    over: all(({ over }) => over),
    details: all(({ details }) => details),
    footnote: all(({ footnote }) => footnote),
    hovering: (hex) => all(({ hovering }) => hovering?.(hex)),
    engrossed: tools.some(({ engrossed }) => engrossed),
    bar: tools.find(({ bar }) => bar)?.bar,
    pick: (hex) => tools.some(({ pick }) => pick?.(hex)),
    cancel: () => tools.some(({ cancel }) => cancel?.()),
  };
}

export function pointingTool({ field, point }: Situation, { prompt, among, take }: Pointing): Tool {
  const tool: Required<Pick<Tool, "pick" | "cancel">> = {
    pick(hex) {
      if (among && !among.includes(hex.name)) return true;
      point(null);
      take(hex);
      return true;
    },
    cancel() {
      point(null);
      return true;
    },
  };
  return {
    ...tool,
    over: among && <Rings hexes={among} look="option" />,
    bar: (
      <>
        <b>{prompt}</b>
        {among &&
          among.length <= MOST_BUTTONS &&
          field.all(among).map((hex) => (
            <button key={hex.name} onClick={() => tool.pick(hex)}>
              {hex.name}
            </button>
          ))}
        <button onClick={tool.cancel}>Cancel</button>
      </>
    ),
  };
}
