/** The test server's Append, BatchAppend and Tombstone. */

import { setImmediate as nextTurn } from "node:timers/promises";
import {
  status,
  type handleBidiStreamingCall,
  type handleClientStreamingCall,
  type handleUnaryCall,
  type Metadata,
  type StatusObject,
} from "@grpc/grpc-js";
import * as shared from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb";
import { Status } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/status_pb";
import {
  AppendResp,
  BatchAppendResp,
  TombstoneResp,
  type TombstoneReq,
  type AppendReq,
  type BatchAppendReq,
} from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb";
import { Any } from "google-protobuf/google/protobuf/any_pb";
import { accessFailure } from "./access";
import { MAX_APPEND_SIZE, type Proposed, type Verdict } from "./log";
import { failure, streamDeleted, type Node } from "./node";

type Options = AppendReq.Options | BatchAppendReq.Options;
type Answer = Verdict | { readonly kind: "refused"; readonly error: StatusObject };

const streamOf = (options: Options | TombstoneReq.Options): string =>
  Buffer.from(options.getStreamIdentifier()!.getStreamName_asU8()).toString();

/** Undefined when the server is to say nothing. */
async function decide(
  node: Node,
  headers: Metadata,
  options: Options,
  messages: (AppendReq.ProposedMessage | BatchAppendReq.ProposedMessage)[],
): Promise<Answer | undefined> {
  const stream = streamOf(options);
  const error = node.faults.notReady ? failure(status.UNAVAILABLE) : accessFailure(node, headers, "$w", stream);
  if (error) return { kind: "refused", error };
  // BatchAppend's deadline is a time of day, which the server compares with its own clock.
  const deadline = "getDeadline21100" in options ? options.getDeadline21100()?.toDate().getTime() : undefined;
  if (deadline !== undefined && deadline <= Date.now() + node.faults.clockAheadMs) return { kind: "timeOut" };

  const fault = node.faults.appends.shift();
  if (fault === "hang") return undefined;
  if (fault === "timeOut") return { kind: "timeOut" };

  const revision = "getRevision" in options ? options.getRevision() : options.getStreamPosition();
  const expected = options.hasAny() ? "any" : options.hasNoStream() ? -1 : Number(revision);
  const events = messages.map((message): Proposed => ({
    id: message.getId()!.getString(),
    type: message.getMetadataMap().get("type")!,
    contentType: message.getMetadataMap().get("content-type")!,
    data: message.getData_asU8(),
    metadata: message.getCustomMetadata_asU8(),
  }));
  const verdict = await node.log.append(stream, expected, events);
  if (fault === "writeThenHang") return undefined;
  return fault === "writeThenTimeOut" ? { kind: "timeOut" } : verdict;
}

export const append =
  (node: Node): handleClientStreamingCall<AppendReq, AppendResp> =>
  (call, respond) => {
    const requests: AppendReq[] = [];
    call.on("data", (request: AppendReq) => requests.push(request));
    call.on("end", async () => {
      // Node ends the request of a broken connection as if it were whole, and only then reports it cancelled.
      await nextTurn();
      const [header, ...rest] = requests;
      if (!header || call.cancelled) return;
      node.received.append++;
      const messages = rest.map((request) => request.getProposedMessage()!);
      const answer = await decide(node, call.metadata, header.getOptions()!, messages);
      switch (answer?.kind) {
        case "success": {
          const success = new AppendResp.Success();
          if (answer.revision < 0) success.setNoStream(new shared.Empty());
          else success.setCurrentRevision(String(answer.revision));
          return respond(null, new AppendResp().setSuccess(success));
        }
        case "conflict": {
          const wrong = new AppendResp.WrongExpectedVersion();
          if (answer.revision < 0) wrong.setCurrentNoStream(new shared.Empty());
          else wrong.setCurrentRevision(String(answer.revision));
          return respond(null, new AppendResp().setWrongExpectedVersion(wrong));
        }
        case "tooLarge":
          return respond(
            failure(status.INVALID_ARGUMENT, {
              exception: "maximum-append-size-exceeded",
              "maximum-append-size": String(MAX_APPEND_SIZE),
            }),
          );
        case "refused":
          return respond(answer.error);
        case "deleted":
          return respond(streamDeleted(answer.stream));
        case "timeOut":
          return respond(failure(status.ABORTED));
      }
    });
  };

export const batchAppend =
  (node: Node): handleBidiStreamingCall<BatchAppendReq, BatchAppendResp> =>
  (call) => {
    const unfinished = new Map<string, BatchAppendReq[]>();
    call.on("end", () => call.end());
    call.on("data", async (request: BatchAppendReq) => {
      const key = request.getCorrelationId()!.getString();
      const parts = [...(unfinished.get(key) ?? []), request];
      if (!request.getIsFinal()) return void unfinished.set(key, parts);
      unfinished.delete(key);
      node.received.batchAppend++;

      const options = parts[0]!.getOptions()!;
      const messages = parts.flatMap((part) => part.getProposedMessagesList());
      const answer = await decide(node, call.metadata, options, messages);
      if (!answer || call.writableEnded) return;
      if (answer.kind === "refused" && answer.error.code !== status.PERMISSION_DENIED) {
        return void call.emit("error", answer.error);
      }
      call.write(
        batchResponse(answer)
          .setCorrelationId(request.getCorrelationId())
          .setStreamIdentifier(options.getStreamIdentifier()),
      );
    });
  };

export const tombstone =
  (node: Node): handleUnaryCall<TombstoneReq, TombstoneResp> =>
  async (call, respond) => {
    const stream = streamOf(call.request.getOptions()!);
    const error = accessFailure(node, call.metadata, "$d", stream);
    if (error) return respond(error);
    const { kind } = await node.log.tombstone(stream);
    if (kind === "success") respond(null, new TombstoneResp().setNoPosition(new shared.Empty()));
    else respond(kind === "deleted" ? streamDeleted(stream) : failure(status.ABORTED));
  };

function batchResponse(answer: Answer): BatchAppendResp {
  switch (answer.kind) {
    case "success": {
      const success = new BatchAppendResp.Success();
      if (answer.revision >= 0) success.setCurrentRevision(String(answer.revision));
      return new BatchAppendResp().setSuccess(success);
    }
    case "conflict": {
      const wrong = new shared.WrongExpectedVersion();
      if (answer.revision >= 0) wrong.setCurrentStreamRevision(String(answer.revision));
      return batchError("WrongExpectedVersion", wrong);
    }
    case "tooLarge":
      return batchError(
        "MaximumAppendSizeExceeded",
        new shared.MaximumAppendSizeExceeded().setMaxappendsize(MAX_APPEND_SIZE),
      );
    case "refused":
      return batchError("AccessDenied", new shared.AccessDenied());
    case "deleted":
      return batchError("StreamDeleted", new shared.StreamDeleted());
    case "timeOut":
      return batchError("Timeout", new shared.Timeout());
  }
}

function batchError(name: string, detail: { serializeBinary(): Uint8Array }): BatchAppendResp {
  const details = new Any();
  details.pack(detail.serializeBinary(), `event_store.client.${name}`);
  return new BatchAppendResp().setError(new Status().setMessage(name).setDetails(details));
}
