/** The word for pointing at the map, at the start of a sentence and within one. */
export const POINTER = matchMedia("(pointer: coarse)").matches
  ? { Click: "Tap", click: "tap" }
  : { Click: "Click", click: "click" };
