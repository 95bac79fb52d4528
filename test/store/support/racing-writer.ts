/**
 * A program that races others to extend one stream of an SQLite directory, two records at a time. It prints the
 * first id of each append once that is acknowledged. Arguments: the directory, the stream, how many appends.
 */

import { randomUUID } from "node:crypto";
import { writeSync } from "node:fs";
import { openStore } from "../../../src/store";

async function main([data, stream, count]: string[]): Promise<void> {
  const store = await openStore({ data });
  let length = 0;
  for (let appended = 0; appended < Number(count);) {
    length += (await store.read(stream!, length)).length;
    const pair = ["First", "Second"].map((type) => ({ id: randomUUID(), type, body: "{}" }));
    if ((await store.append(stream!, length, pair)) === "conflict") continue;
    writeSync(process.stdout.fd, `${pair[0]!.id}\n`);
    appended++;
  }
  await store.close();
}

void main(process.argv.slice(2));
