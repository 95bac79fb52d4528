import { createContext, useContext, useId, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import { SheetContext } from "./sheet";
import { SheetHead } from "./SheetHead";
import { usePhone } from "./use-phone";
import "./desk.css";
import "./sheet.css";

export interface Panel {
  readonly id: string;
  /** One short word. */
  readonly title: string;
  readonly content: ReactNode;
  /** A count of what wants attention there. */
  readonly badge?: number;
}

interface FramePanels {
  readonly panels: readonly Panel[];
  readonly shown: string | null;
  readonly show: (id: string) => void;
  /** Goes under each of the board's own panels, or on a phone at the head of the sheet. */
  readonly foot?: ReactNode;
  /** Takes the place of the board's own. */
  readonly prompt?: ReactNode;
}

export const DeskContext = createContext<FramePanels>({ panels: [], shown: null, show: () => undefined });

interface DeskProps {
  readonly board: ReactNode;
  /** Stays above the tabs: a choice that play is waiting for. */
  readonly prompt?: ReactNode;
  /** The first is open to begin with. The frame adds its own after them. Only the open one is mounted. */
  readonly panels?: readonly Panel[];
}

/** The board, with tabbed panels beside it, below it on an upright tablet, or in a sheet on a phone. */
export function Desk({ board, prompt: ownPrompt, panels: own = [] }: DeskProps): ReactElement {
  const frame = useContext(DeskContext);
  const { height, uncover } = useContext(SheetContext);
  const phone = usePhone();
  const side = useRef<HTMLDivElement>(null);
  const prefix = useId();
  const prompt = frame.prompt ?? ownPrompt;
  const panels = [...own, ...frame.panels];
  const open = panels.find(({ id }) => id === frame.shown) ?? panels[0];

  const step = (event: KeyboardEvent, from: number): void => {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : panels.at(to % panels.length);
    if (!next) return;
    event.preventDefault();
    frame.show(next.id);
    document.getElementById(prefix + next.id)?.focus();
  };

  return (
    <div className="desk" data-sheet={phone ? height : undefined}>
      <div className="desk-board" onFocus={uncover}>
        {board}
      </div>
      <div ref={side} className="desk-side">
        {phone && <SheetHead sheet={side}>{frame.foot}</SheetHead>}
        {prompt && <div className="desk-prompt">{prompt}</div>}
        <div className="desk-tabs" role="tablist" aria-label="Panels">
          {panels.map(({ id, title, badge = 0 }, index) => (
            <button
              key={id}
              id={prefix + id}
              role="tab"
              aria-selected={id === open?.id}
              tabIndex={id === open?.id ? 0 : -1}
              onClick={() => frame.show(id)}
              onKeyDown={(event) => step(event, index)}
            >
              {title}
              {badge > 0 && <span className="count">{badge}</span>}
            </button>
          ))}
        </div>
        {open && (
          <div key={open.id} className="desk-panel" role="tabpanel" aria-labelledby={prefix + open.id} tabIndex={0}>
            {open.content}
          </div>
        )}
        {!phone && open && own.includes(open) && frame.foot}
      </div>
    </div>
  );
}
