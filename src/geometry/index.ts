export * from "./hex-grid";
export * from "./hex-line";
export * from "./hex-search";
