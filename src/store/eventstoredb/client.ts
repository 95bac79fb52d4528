/**
 * The official client, connected to one member, without the Rust addon that it would use for reads. The addon makes a
 * second connection that cannot be closed, does not decode the URL's password, and trusts other certificates than Node.
 */

import { readFileSync } from "node:fs";
import { KurrentDBClient, VNodeState, type EndPoint } from "@kurrent/kurrentdb-client";
import {
  parseConnectionString,
  type ConnectionOptions,
} from "@kurrent/kurrentdb-client/dist/Client/parseConnectionString";
import { convertToCommandError } from "@kurrent/kurrentdb-client/dist/utils";
import { GossipClient } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/gossip_grpc_pb";
import type { ClusterInfo } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/gossip_pb";
import { Empty } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb";
import {
  StreamsClient,
  StreamsService,
} from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_grpc_pb";
import type { ReadReq, ReadResp } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb";
import { StoreMisconfigured } from "../../service/event-store";

/** A member of the cluster, as `HOST:PORT`. */
export type Member = string;

export const memberAt = ({ address, port }: EndPoint): Member => `${address}:${port}`;

export interface Cluster {
  readonly seeds: readonly Member[];
  /** Set when the one seed is a DNS name that stands for several members. */
  readonly byName: boolean;
  readonly tls: boolean;
  /** A client that connects when it is first used. */
  clientOf(member: Member): Client;
}

export function clusterAt(url: string): Cluster {
  const options = orBadUrl(() => parseConnectionString(url));
  if (options.hosts.some(({ port }) => port < 1 || port > 65_535)) throw badUrl();
  const clientOf = (member: Member): Client => orBadUrl(() => new Client(member, options));
  // Trying the options now reports a bad one even if no member answers.
  clientOf("");
  return { seeds: options.hosts.map(memberAt), byName: options.dnsDiscover, tls: options.tls !== false, clientOf };
}

export class Client extends KurrentDBClient {
  /** The client does not recover from every failure, so it is replaced and never asked to reconnect. */
  protected override handleError = async (): Promise<void> => undefined;

  constructor(member: Member, options: ConnectionOptions) {
    const { connectionName, defaultDeadline, keepAliveInterval, keepAliveTimeout } = options;
    const insecure = options.tls === false;
    const contentsOf = (file: string | undefined): Buffer | undefined => (file ? readFileSync(file) : undefined);
    super(
      undefined as never,
      { endpoint: member, connectionName, defaultDeadline, keepAliveInterval, keepAliveTimeout },
      {
        insecure,
        rootCertificate: insecure ? undefined : contentsOf(options.tlsCAFile),
        userCertFile: contentsOf(options.userCertFile),
        userKeyFile: contentsOf(options.userKeyFile),
        verifyOptions: options.tlsVerifyCert === false ? { rejectUnauthorized: false } : undefined,
      },
      options.defaultCredentials,
    );
  }

  /** Asks the server, the first time. */
  hasBatchAppend(): Promise<boolean> {
    return this.supports(StreamsService.batchAppend);
  }

  /**
   * Requires the leader, since another member answers from an older copy. A stream that does not exist is empty.
   * The server is held back while events wait to be taken, and is told to stop if the caller does.
   */
  async *read(request: ReadReq): AsyncGenerator<ReadResp.ReadEvent.RecordedEvent> {
    const settings = this.callArguments({ requiresLeader: true }, { deadline: Infinity });
    const call = await this.GRPCStreamCreator(StreamsClient, "read", (stub) => stub.read(request, ...settings))();
    // Cancelling a call makes it emit an error, after the loop has stopped listening.
    call.on("error", () => undefined);
    try {
      for await (const response of call as AsyncIterable<ReadResp>) {
        const event = response.getEvent()?.getEvent();
        if (event) yield event;
      }
    } catch (error) {
      throw convertToCommandError(error as Error);
    } finally {
      call.cancel();
    }
  }

  /** Who this member believes to be the leader, by the cluster's gossip. */
  async leader(): Promise<Member | undefined> {
    const ask = (stub: GossipClient): Promise<ClusterInfo> =>
      new Promise((resolve, reject) =>
        stub.read(new Empty(), ...this.callArguments({}), (error, gossip) =>
          error ? reject(convertToCommandError(error)) : resolve(gossip),
        ),
      );
    const { membersList } = (await this.execute(GossipClient, "gossip", ask)).toObject();
    const leader = membersList.find(({ isAlive, state }) => isAlive && state === VNodeState.LEADER)?.httpEndPoint;
    return leader && memberAt(leader);
  }

  close(): void {
    // Calls that have just set out reach the channel first.
    setImmediate(() => {
      void this.dispose();
      // `dispose` leaves the channel open, and gRPC would hand its connection, stalled or not, to the next client.
      void this.getChannel().then((channel) => channel.close());
    });
  }
}

const badUrl = (): Error =>
  new StoreMisconfigured(
    "The store URL has a bad port or option, a password that is not URL-encoded, or a certificate file that cannot be used.",
  );

function orBadUrl<Result>(make: () => Result): Result {
  try {
    return make();
  } catch {
    // The client's message quotes the URL, password and all.
    throw badUrl();
  }
}
