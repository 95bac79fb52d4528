export * from "./audience";
export * from "./clerk";
export * from "./declare";
export * from "./messages";
export * from "./refusal";
export * from "./rule-set";
export * from "./ruling";
