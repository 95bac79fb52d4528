/** What rule sets share, with the kernel's contracts. A rule set needs only this and the geometry. */
export * from "../kernel";
export * from "./bots";
export * from "./drawing/svg";
export * from "./drawing/table";
export * from "./memo";
export * from "./notes";
export * from "./recorder";
export * from "./rulings";
export * from "./spreadsheets";
export * from "./table-map-check";
export * from "./times";
export * from "./words";
