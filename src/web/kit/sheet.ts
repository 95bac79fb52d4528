/** On a phone the panels are a sheet, which lies over more or less of the map. */
import { createContext, useCallback, useMemo, useState } from "react";
import type { BoardProps } from "./rule-set-ui";

export const HEIGHTS = ["peek", "half", "full"] as const;
export type Height = (typeof HEIGHTS)[number];

export interface Sheet {
  readonly height: Height;
  readonly setHeight: (height: Height) => void;
  /** Lowers it, if it hides the whole map. */
  readonly uncover: () => void;
}

export const SheetContext = createContext<Sheet>({
  height: "half",
  setHeight: () => undefined,
  uncover: () => undefined,
});

/** Which panel is open, and how far. With none named at first, the map has the screen. */
export function usePanel(first: () => string | null): [string | null, BoardProps["showPanel"], Sheet] {
  const [panel, setPanel] = useState(first);
  const [height, setHeight] = useState<Height>(panel === null ? "peek" : "half");
  const show = useCallback<BoardProps["showPanel"]>((id, how) => {
    setPanel(id);
    if (how !== "quietly") setHeight((old) => (old === "peek" ? "half" : old));
  }, []);
  const sheet = useMemo(
    () => ({ height, setHeight, uncover: () => setHeight((old) => (old === "full" ? "half" : old)) }),
    [height],
  );
  return [panel, show, sheet];
}
