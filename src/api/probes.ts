/** /healthz, /readyz and /metrics. */
import express, { type Router } from "express";
import type { EventStore } from "../service/event-store";
import type { Services } from "./context";

export function probes({ access, monitor }: Services, store: EventStore, isStopping: () => boolean): Router {
  let asking: Promise<boolean> | undefined;
  // Probes are not rate-limited, so those that overlap share one call to the store.
  const reachable = (): Promise<boolean> => (asking ??= store.reachable().finally(() => (asking = undefined)));
  monitor.gauge("store_up", "1 if the store answers, and has room.", async () => Number(await reachable()));

  return express
    .Router()
    .get("/healthz", (_request, response) => void response.json({ alive: true }))
    .get("/readyz", async (_request, response) => {
      const ready = !isStopping() && (await reachable());
      response.status(ready ? 200 : 503).json({ ready });
    })
    .get("/metrics", async (request, response) => {
      if (!access.mayOperate(access.identify(request))) {
        return void response.status(401).set("WWW-Authenticate", "Bearer").send("The metrics need the operator key.\n");
      }
      response.type(monitor.registry.contentType).send(await monitor.registry.metrics());
    });
}
