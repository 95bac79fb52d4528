/** Finds the leader. The client's own search asks one member after another, and waits 5 s for each silent one. */

import { setMaxListeners } from "node:events";
import { connect, type SecureClientSessionOptions } from "node:http2";
import { setTimeout as sleep } from "node:timers/promises";
import { AccessDeniedError } from "@kurrent/kurrentdb-client";
import type { Client, Cluster, Member } from "./client";

/** How often a member is asked again while it is not the leader. */
const POLL_MS = 100;

/**
 * A client of the member given, or else of the leader. A URL's only host is taken for the leader without asking, since
 * behind a mapped port a server may not know its own address.
 */
export async function connectTo(cluster: Cluster, member: Member | undefined, signal: AbortSignal): Promise<Client> {
  const { seeds, byName } = cluster;
  const chosen = member ?? (seeds.length === 1 && !byName ? seeds[0] : undefined);
  const done = new AbortController();
  const searching = AbortSignal.any([signal, done.signal]);
  setMaxListeners(0, searching);
  try {
    if (chosen === undefined) return cluster.clientOf(await findLeader(cluster, searching));
    await answers(cluster, chosen, searching);
    return cluster.clientOf(chosen);
  } finally {
    done.abort();
  }
}

/** Asks every seed at once, and every leader that they name. Gossip lags, so only a member's word for itself counts. */
function findLeader(cluster: Cluster, signal: AbortSignal): Promise<Member> {
  return new Promise((resolve, reject) => {
    const asked = new Set<Member>();
    let failures = 0;
    const ask = (member: Member): void => {
      if (asked.has(member)) return;
      asked.add(member);
      poll(cluster, member, signal, (leader) => (leader === member ? resolve(leader) : ask(leader))).catch((error) => {
        if (++failures === asked.size || error instanceof AccessDeniedError) reject(error);
      });
    };
    cluster.seeds.forEach(ask);
  });
}

/** Reports each leader that a member names, until the member fails or the signal aborts. */
async function poll(
  cluster: Cluster,
  member: Member,
  signal: AbortSignal,
  onLeader: (leader: Member) => void,
): Promise<never> {
  // Given a name for several members, gRPC tries the next when one is silent. `answers` would wait for the first.
  if (!(cluster.byName && cluster.seeds.includes(member))) await answers(cluster, member, signal);
  signal.throwIfAborted();
  const client = cluster.clientOf(member);
  signal.addEventListener("abort", () => client.close());
  for (; ; await sleep(POLL_MS, undefined, { signal })) {
    const leader = await client.leader();
    if (leader) onLeader(leader);
  }
}

/**
 * Waits for a member's HTTP/2 greeting, on a connection that the signal closes. gRPC cannot abandon a connection that
 * it is still making, so each attempt on a silent member would leave a socket open and keep the process from ending.
 */
async function answers({ tls }: Cluster, member: Member, signal: AbortSignal): Promise<void> {
  // No request is sent here. The certificate is checked on the client's own connection.
  const options: SecureClientSessionOptions & { signal: AbortSignal } = { rejectUnauthorized: false, signal };
  const session = connect(`${tls ? "https" : "http"}://${member}`, options);
  await new Promise((resolve, reject) => {
    session.on("remoteSettings", resolve).on("error", reject);
    session.on("close", () => reject(new Error(`${member} closed the connection. Check the URL's tls option.`)));
  });
  session.destroy();
}
