/**
 * A stand-in for EventStoreDB on loopback, which the real client talks to over gRPC. It serves the calls that the
 * adapter makes, as the real server's source says that it would. It has no disk and runs no projections.
 */

import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { Server, ServerCredentials, type KeyCertPair, type sendUnaryData, type ServerUnaryCall } from "@grpc/grpc-js";
import { GossipService } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/gossip_grpc_pb";
import {
  ClusterInfo,
  EndPoint,
  MemberInfo,
} from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/gossip_pb";
import { ServerFeaturesService } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/serverfeatures_grpc_pb";
import {
  SupportedMethod,
  SupportedMethods,
} from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/serverfeatures_pb";
import { UUID } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb";
import { StreamsService } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_grpc_pb";
import { loginFailure } from "./server/access";
import { append, batchAppend, tombstone } from "./server/appends";
import { Log } from "./server/log";
import type { Faults, Node, SubscriptionFault } from "./server/node";
import { read } from "./server/reads";

export interface TestServerOptions {
  /** Whether to offer BatchAppend. Without it the client uses Append. */
  readonly batchAppend?: boolean;
  /** Another server's log, to be a node of its cluster or to take its place. */
  readonly log?: Log;
  readonly port?: number;
  /** Turns on TLS and users, which the real server has together. The user `admin` may do anything. */
  readonly secure?: { readonly certificate: KeyCertPair; readonly passwords: Node["passwords"] };
}

/** The real server's limit. A client queues further calls without a word. */
const CALLS_PER_CONNECTION = 100;

export class TestServer implements Node {
  readonly faults: Faults = {
    appends: [],
    reads: [],
    denyAccess: false,
    notReady: false,
    clockAheadMs: 0,
    deliverTwice: false,
  };
  readonly subscriptions: Node["subscriptions"] = new Set();
  readonly received = { append: 0, batchAppend: 0 };
  following: Node["following"];
  port = 0;
  private readonly grpc = new Server({ "grpc.max_concurrent_streams": CALLS_PER_CONNECTION });

  static async start({
    batchAppend = true,
    log = new Log(),
    port = 0,
    secure,
  }: TestServerOptions = {}): Promise<TestServer> {
    const server = new TestServer(
      log,
      secure?.passwords,
      batchAppend ? ["read", "append", "batchappend"] : ["read", "append"],
    );
    const bind = promisify(server.grpc.bindAsync.bind(server.grpc));
    const credentials = secure
      ? ServerCredentials.createSsl(null, [secure.certificate])
      : ServerCredentials.createInsecure();
    server.port = await bind(`127.0.0.1:${port}`, credentials);
    return server;
  }

  private constructor(
    readonly log: Log,
    readonly passwords: Node["passwords"],
    methods: string[],
  ) {
    this.grpc.addService(StreamsService, {
      read: read(this),
      append: append(this),
      batchAppend: batchAppend(this),
      tombstone: tombstone(this),
    });
    this.grpc.addService(ServerFeaturesService, {
      getSupportedMethods: (_: unknown, respond: sendUnaryData<SupportedMethods>) => respond(null, features(methods)),
    });
    this.grpc.addService(GossipService, {
      read: (call: ServerUnaryCall<unknown, ClusterInfo>, respond: sendUnaryData<ClusterInfo>) =>
        respond(loginFailure(this, call.metadata) ?? null, gossipOf(this)),
    });
  }

  /** For a server without TLS. */
  get url(): string {
    return `kurrentdb://127.0.0.1:${this.port}?tls=false`;
  }

  /** Makes this a follower that falls behind from now on. Like a real one, it passes appends to the leader. */
  follow(leader: { readonly port: number } | undefined): void {
    this.following = { leaderPort: leader?.port, logLength: this.log.all.length };
  }

  breakSubscriptions(fault: SubscriptionFault): void {
    for (const disrupt of this.subscriptions) disrupt(fault);
  }

  stop(): void {
    this.grpc.forceShutdown();
  }
}

const features = (methods: string[]): SupportedMethods =>
  new SupportedMethods()
    .setEventStoreServerVersion("24.10.0")
    .setMethodsList(
      methods.map((name) =>
        new SupportedMethod().setServiceName("event_store.client.streams.streams").setMethodName(name),
      ),
    );

function gossipOf({ port, following }: TestServer): ClusterInfo {
  const { LEADER, FOLLOWER, UNKNOWN } = MemberInfo.VNodeState;
  if (!following) return new ClusterInfo().setMembersList([member(port, LEADER)]);
  const { leaderPort } = following;
  return new ClusterInfo().setMembersList(
    leaderPort ? [member(port, FOLLOWER), member(leaderPort, LEADER)] : [member(port, UNKNOWN)],
  );
}

const member = (port: number, state: MemberInfo.VNodeState): MemberInfo =>
  new MemberInfo()
    .setInstanceId(new UUID().setString(randomUUID()))
    .setState(state)
    .setIsAlive(true)
    .setHttpEndPoint(new EndPoint().setAddress("127.0.0.1").setPort(port));
