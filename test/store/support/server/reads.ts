/** The test server's Read: of a stream, of `$all`, and as a filtered subscription to `$all`. */

import { randomUUID } from "node:crypto";
import { status, type handleServerStreamingCall, type ServerWritableStream } from "@grpc/grpc-js";
import { StreamIdentifier, UUID } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb";
import { ReadReq, ReadResp } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb";
import { accessDenied, accessFailure } from "./access";
import { TOMBSTONE, type Logged } from "./log";
import { failure, streamDeleted, type Node, type SubscriptionFault } from "./node";

type Call = ServerWritableStream<ReadReq, ReadResp>;

/** A checkpoint is sent after this many events scanned, whether or not they matched. */
export const SEARCH_WINDOW = 32;

export const read =
  (node: Node): handleServerStreamingCall<ReadReq, ReadResp> =>
  (call) => {
    const options = call.request.getOptions()!;
    const denial = node.faults.denyAccess
      ? accessDenied()
      : accessFailure(node, call.metadata, "$r", streamOf(options));
    if (denial) {
      call.emit("error", denial);
    } else if (node.faults.notReady || (node.following && !node.following.leaderPort)) {
      call.emit("error", failure(status.UNAVAILABLE));
    } else if (!options.hasUuidOption() || !(options.hasNoFilter() || options.hasFilter())) {
      call.emit("error", failure(status.INVALID_ARGUMENT));
    } else if (node.following && call.metadata.get("requires-leader")[0] === "true") {
      const leader = { "leader-endpoint-host": "127.0.0.1", "leader-endpoint-port": `${node.following.leaderPort}` };
      call.emit("error", failure(status.NOT_FOUND, { exception: "not-leader", ...leader }));
    } else if (!options.hasSubscription()) {
      readOnce(node, call, options);
    } else if (options.hasAll()) {
      subscribe(node, call, options);
    } else {
      call.emit("error", failure(status.UNIMPLEMENTED));
    }
  };

function readOnce(node: Node, call: Call, options: ReadReq.Options): void {
  const fault = node.faults.reads.shift();
  if (fault === "hang") return;

  const visible = node.following ? node.log.all.slice(0, node.following.logLength) : node.log.all;
  const identifier = options.getStream()?.getStreamIdentifier();
  let events: Logged[];
  if (identifier) {
    const name = streamOf(options);
    if (node.log.stream(name).at(-1)?.type === TOMBSTONE) return void call.emit("error", streamDeleted(name));
    const held = node.log.stream(name).filter(({ position }) => position <= visible.at(-1)!.position);
    if (held.length === 0) {
      call.write(new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifier)));
    }
    events = held.slice(Math.max(Number(options.getStream()!.getRevision()), node.log.truncatedBefore.get(name) ?? 0));
  } else if (options.getReadDirection() === ReadReq.Options.ReadDirection.BACKWARDS) {
    events = visible.toReversed();
  } else {
    events = visible.filter(({ position }) => position >= startOf(options));
  }

  const count = fault === "failHalfway" ? events.length / 2 : Number(options.getCount());
  for (const event of events.slice(0, count)) call.write(eventResponse(event, options));
  if (fault === "failHalfway") call.emit("error", failure(status.UNAVAILABLE));
  else call.end();
}

function subscribe(node: Node, call: Call, options: ReadReq.Options): void {
  const { log } = node;
  const expression = options.getFilter()?.getStreamIdentifier();
  const prefixes = expression?.getPrefixList() ?? [];
  const pattern = new RegExp(expression?.getRegex() ?? "");
  const matches = (stream: string) =>
    prefixes.length > 0 ? prefixes.some((prefix) => stream.startsWith(prefix)) : pattern.test(stream);

  let next = log.all.filter(({ position }) => position <= startOf(options)).length;
  let scanned = 0;
  const send = () => {
    const batch = log.all.slice(next, node.following?.logLength);
    next += batch.length;
    for (const event of node.faults.deliverTwice ? [...batch, ...batch] : batch) {
      if (matches(event.stream)) call.write(eventResponse(event, options));
      if (++scanned % SEARCH_WINDOW !== 0) continue;
      const position = String(event.position);
      const checkpoint = new ReadResp.Checkpoint().setCommitPosition(position).setPreparePosition(position);
      call.write(new ReadResp().setCheckpoint(checkpoint));
    }
  };
  const disrupt = (fault: SubscriptionFault) => {
    log.off("written", send);
    if (fault === "end") call.end();
    if (fault === "fail") call.emit("error", failure(status.UNAVAILABLE));
  };
  call.on("close", () => {
    log.off("written", send);
    node.subscriptions.delete(disrupt);
  });
  node.subscriptions.add(disrupt);
  log.on("written", send);
  call.write(new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId(randomUUID())));
  send();
}

const streamOf = (options: ReadReq.Options): string =>
  Buffer.from(options.getStream()?.getStreamIdentifier()?.getStreamName_asU8() ?? "$all").toString();

const startOf = (options: ReadReq.Options): number => Number(options.getAll()?.getPosition()?.getCommitPosition() ?? 0);

function eventResponse(logged: Logged, options: ReadReq.Options): ReadResp {
  const position = String(logged.position);
  const event = new ReadResp.ReadEvent.RecordedEvent()
    .setId(options.getUuidOption()?.hasString() ? new UUID().setString(logged.id) : structured(logged.id))
    .setStreamIdentifier(new StreamIdentifier().setStreamName(Buffer.from(logged.stream).toString("base64")))
    .setStreamRevision(String(logged.type === TOMBSTONE ? 2n ** 63n - 1n : logged.revision))
    .setCommitPosition(position)
    .setPreparePosition(position)
    .setData(logged.data)
    .setCustomMetadata(logged.metadata ?? "");
  event.getMetadataMap().set("type", logged.type).set("content-type", logged.contentType).set("created", "0");
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(event).setCommitPosition(position));
}

function structured(id: string): UUID {
  const bytes = Buffer.from(id.replaceAll("-", ""), "hex");
  return new UUID().setStructured(
    new UUID.Structured()
      .setMostSignificantBits(String(bytes.readBigInt64BE(0)))
      .setLeastSignificantBits(String(bytes.readBigInt64BE(8))),
  );
}
