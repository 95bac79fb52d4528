import { useContext, useEffect, useRef, useState, type RefObject } from "react";
import { SheetContext } from "./sheet";
import { isPhone } from "./use-phone";

/** For the part of a panel that answers a tap on the map. On a phone it is brought into sight whenever `key` changes. */
export function useInSight(key: unknown): RefObject<HTMLDivElement> {
  const part = useRef<HTMLDivElement>(null);
  const { height, setHeight } = useContext(SheetContext);
  const [calls, setCalls] = useState(0);
  useEffect(() => {
    if (key === undefined || !isPhone()) return;
    if (height === "peek") setHeight("half");
    setCalls(calls + 1);
  }, [JSON.stringify(key)]);
  // This waits for the sheet to have risen.
  useEffect(() => void (calls > 0 && part.current?.scrollIntoView({ block: "start" })), [calls]);
  return part;
}
