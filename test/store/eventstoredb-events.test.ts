/** How records look to the database and to its other clients. */
import { randomUUID } from "node:crypto";
import { KurrentDBClient } from "@kurrent/kurrentdb-client";
import fc from "fast-check";
import { MAX_APPEND_BYTES, RECORDS_PER_APPEND } from "../../src/service/event-store";
import { open, start } from "./support/eventstoredb";
import { followedAll, record, recordOfSize, records, stored, until } from "./support/fixtures";
import type { Logged } from "./support/server/log";

const JSON_TYPE = "application/json";
const BINARY = "application/octet-stream";

const text = (bytes: Uint8Array = Buffer.of()) => Buffer.from(bytes).toString();
const metadataOf = ({ metadata }: Logged) => JSON.parse(text(metadata));
const causedBy = ({ id }: { id: string }) => ({ $correlationId: id, $causationId: id });

describe.each([true, false])("with BatchAppend %s", (batchAppend) => {
  it("a body is marked as JSON only if parsing and printing it changes nothing", async () => {
    const cases: [string, string][] = [
      ['{"z":1,"a":[0.1,-2,1e+21,null,true]}', JSON_TYPE],
      ['{"2":0,"10":0,"b":0}', JSON_TYPE],
      ['{"__proto__":{"toJSON":1}}', JSON_TYPE],
      ['{"a":"é 🐎 \u2028 \\n \\u0000 \\ud800 \\\\ \\""}', JSON_TYPE],
      ["null", JSON_TYPE],
      ['"{}"', JSON_TYPE],
      ['{"b":0,"2":0}', BINARY],
      ['{"10":0,"2":0}', BINARY],
      ['{"a":1,"a":2}', BINARY],
      ['{"a": 1}', BINARY],
      ...["1.0", "1e3", "-0", "9007199254740993", "1e999"].map((n): [string, string] => [`[${n}]`, BINARY]),
      ['["\\u00e9"]', BINARY],
      ['["\\/"]', BINARY],
      ["\ufeff{}", BINARY],
      ["{", BINARY],
      ["", BINARY],
    ];
    const server = await start({ batchAppend });
    const store = await open(server.url);
    const [written, seen] = [cases.map(([body]) => record(body)), followedAll(store, "s")];
    await store.append("s", 0, written);
    expect(server.log.stream("s").map(({ data, contentType }) => [text(data), contentType])).toEqual(cases);
    await until(() => seen.length >= cases.length);
    for (const read of [seen, await store.read("s")]) expect(read).toEqual(stored("s", written));
  });

  it("the largest append is taken, with its metadata", async () => {
    const store = await open((await start({ batchAppend })).url, { callMs: 10_000 });
    const written = Array.from({ length: RECORDS_PER_APPEND }, () => ({
      ...recordOfSize(Math.floor(MAX_APPEND_BYTES / RECORDS_PER_APPEND)),
      type: "T".repeat(40),
    }));
    expect(await store.append("s", 0, written)).toBe("appended");
    expect(await store.read("s")).toEqual(stored("s", written));
  });
});

it("any JSON comes back byte for byte, also through the client's Rust reader, which 0.1.0 uses", async () => {
  const server = await start();
  const store = await open(server.url, { callMs: 10_000 });
  const written = fc.sample(fc.json({ stringUnit: "binary" }), { numRuns: 300, seed: 1863 }).map(record);
  await store.append("s", 0, written);
  expect(await store.read("s")).toEqual(stored("s", written));

  const bodies: string[] = [];
  for await (const { event } of KurrentDBClient.connectionString(`${server.url}&discoveryInterval=1`).readStream("s")) {
    bodies.push(event!.isJson ? JSON.stringify(event!.data) : text(event!.data));
  }
  expect(bodies).toEqual(written.map(({ body }) => body));
});

it("binary events, as 0.1.0 stored them, are read and added to", async () => {
  const server = await start();
  const [old, added] = [[record('{"a":"é"}'), record('{ "b":1.0, "2":0 }')], records(1)];
  const events = old.map(({ id, type, body }) => ({ id, type, contentType: BINARY, data: Buffer.from(body) }));
  await server.log.append("s", -1, events);
  const store = await open(server.url);
  const seen = followedAll(store, "s");
  await store.append("s", 2, added);
  await until(() => seen.length >= 3);
  for (const read of [seen, await store.read("s")]) expect(read).toEqual(stored("s", [...old, ...added]));
});

it("each event names the first of its batch, however many batches an append holds", async () => {
  const server = await start();
  const store = await open(server.url);
  const event = (endsBatch: boolean, space = "") => ({
    id: randomUUID(),
    type: "Noted",
    body: `{"data":{"endsBatch":true},${space}"endsBatch":${endsBatch}}`,
  });
  const batches = [[event(false), event(false), event(true)], [event(true, " ")], [event(false), event(true)]];
  await store.append("game", 0, batches.flat());
  expect(server.log.stream("game").map(metadataOf)).toEqual(batches.flatMap((all) => all.map(() => causedBy(all[0]!))));

  const keys = records(2);
  await store.append("keys", 0, keys);
  expect(server.log.stream("keys").map(metadataOf)).toEqual([causedBy(keys[0]!), causedBy(keys[0]!)]);
});
