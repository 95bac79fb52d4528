/** The rows of the throughput trial. `actions` is how many each game plays in a round. */
export const ROWS = {
  peer: { title: "boardgame.io", server: "peer", how: "together", actions: 100 },
  webSocket: { title: "Adjutant, WebSocket", server: "adjutant", how: "together", actions: 100 },
  batched: { title: "Adjutant, WebSocket, `actAll`", server: "adjutant", how: "inRuns", actions: 100 },
  floor: { title: "No rules, WebSocket", server: "floor", how: "together", actions: 100 },
  batchedFloor: { title: "No rules, WebSocket, `actAll`", server: "floor", how: "inRuns", actions: 100 },
  http: { title: "Adjutant, HTTP", server: "adjutant", how: "together", actions: 25, transport: "http" },
  peerInDevelopment: { title: "boardgame.io, development mode", server: "development", how: "together", actions: 25 },
  peerAlone: { title: "boardgame.io", server: "peer", how: "alone", actions: 15 },
  webSocketAlone: { title: "Adjutant, WebSocket", server: "adjutant", how: "alone", actions: 15 },
  httpAlone: { title: "Adjutant, HTTP", server: "adjutant", how: "alone", actions: 10, transport: "http" },
} satisfies Record<string, Row>;

export interface Row {
  readonly title: string;
  readonly server: "peer" | "development" | "adjutant" | "floor";
  readonly how: "together" | "inRuns" | "alone";
  readonly actions: number;
  readonly transport?: "http";
}

export type RowName = keyof typeof ROWS;

export const ROW_NAMES = Object.keys(ROWS) as RowName[];
