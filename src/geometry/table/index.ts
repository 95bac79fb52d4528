/** A measured table: inches from the south-west corner, x east and y north, and facings clockwise from north. */
export * from "./battlefield";
export * from "./declared";
export * from "./points";
export * from "./polygons";
export * from "./regions";
export * from "./segments";
export * from "./stands";
export * from "./sweeps";
export * from "./table-map";
