/** TLS, passwords, and the access control lists that the manual gives. */
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { StoreMisconfigured } from "../../src/service/event-store";
import { makeCertificates } from "./support/certificates";
import { open, start } from "./support/eventstoredb";
import { failureOf, followed, followedAll, records, stoppedAfterwards, stored, until } from "./support/fixtures";
import { Relay } from "./support/relay";
import { jsonEvent } from "./support/server/log";
import type { TestServer } from "./support/test-server";

const directory = mkdtempSync(join(tmpdir(), "adjutant-tls-"));
const { authorityFile, server: certificate } = makeCertificates(directory);
afterAll(() => rmSync(directory, { recursive: true }));

const PASSWORDS = { admin: "changeit", adjutant: "p@ss/w0rd+=", other: "other" };
const startSecure = (passwords: Record<string, string> = PASSWORDS, batchAppend = true) =>
  start({ secure: { certificate, passwords }, batchAppend });

function urlOf(user: string, password: string, ...members: { port: number }[]): string {
  const hosts = members.map(({ port }) => `127.0.0.1:${port}`).join(",");
  return `kurrentdb://${user}:${encodeURIComponent(password)}@${hosts}?tlsCAFile=${encodeURIComponent(authorityFile)}`;
}

const openAs = (user: keyof typeof PASSWORDS, server: TestServer) =>
  open(urlOf(user, PASSWORDS[user], server), { callMs: 10_000 });

/** Writes what the manual's `post` commands would. */
async function followRecipe({ log }: TestServer): Promise<void> {
  const manual = readFileSync(join(__dirname, "../../docs/eventstoredb.md"), "utf8");
  const posts = [...manual.matchAll(/^post streams\/(\S+) '([^']+)'/gm)];
  expect(posts).toHaveLength(2);
  for (const [, path, body] of posts) {
    const stream = decodeURIComponent(path!).replace(/(.*)\/metadata$/, (_, name) => `$$${name}`);
    await log.append(stream, "any", [jsonEvent("settings", JSON.parse(body!))]);
  }
}

it.each(["p@ss/w0rd+=", "abc=", "a:b%20 ?&é"])("the password %s logs in for every kind of call", async (password) => {
  const [follower, leader] = [await startSecure({ admin: password }), await startSecure({ admin: password })];
  follower.follow(leader);
  const store = await open(urlOf("admin", password, follower, leader), { callMs: 10_000 });
  const [written, seen] = [records(2), followedAll(store, "s")];
  await store.append("s", 0, written);
  await until(() => seen.length >= 2);
  expect([await store.read("s"), await store.streams("")]).toEqual([stored("s", written), ["s"]]);
  expect(leader.received).toEqual({ append: 0, batchAppend: 1 });
  await store.erase("s");
});

it("a wrong password is reported without waiting for a silent member", async () => {
  const server = await startSecure();
  const silent = stoppedAfterwards(await Relay.start(server.url));
  silent.silent = true;
  for (const members of [[server], [silent, server]]) {
    const error = await failureOf(open(urlOf("admin", "hunter2", ...members), { callMs: 30_000, patienceMs: 0 }));
    expect(error).toBeInstanceOf(StoreMisconfigured);
    expect(error.message).toMatch(/denies access/);
    expect(error.message).not.toMatch(/hunter2/);
  }
  await until(() => silent.connections === 0);
});

describe("a certificate", () => {
  const withoutAuthority = (url: string) => url.replace(/\?.*/, "");

  it("from an unknown authority is refused, unless the URL says not to check", async () => {
    const url = withoutAuthority(urlOf("admin", PASSWORDS.admin, await startSecure()));
    const patient = { callMs: 10_000, patienceMs: 0 };
    expect((await failureOf(open(url, patient))).message).toMatch(/cannot be reached.*certificate/);
    expect(await (await open(`${url}?tlsVerifyCert=false`, patient)).read("s")).toEqual([]);
  });

  it("that Node trusts needs none of the system's, and a silent member does not keep the process alive", async () => {
    const server = await startSecure();
    const silent = stoppedAfterwards(await Relay.start(server.url));
    silent.silent = true;
    const program = `require("./src/store/index.ts").openStore({ store: process.env.URL }).then(async (store) => {
      console.log(await store.reachable());
      await store.close();
    })`;
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ["--require", join(__dirname, "support/typescript-hook.cjs"), "--eval", program],
      {
        cwd: join(__dirname, "../.."),
        timeout: 45_000,
        env: {
          URL: withoutAuthority(urlOf("admin", PASSWORDS.admin, silent, server)),
          NODE_EXTRA_CA_CERTS: authorityFile,
        },
      },
    );
    expect(stdout).toBe("true\n");
  });
});

describe("a user who is no administrator", () => {
  it("is told that he must be let read $all", async () => {
    const error = await failureOf(openAs("adjutant", await startSecure()));
    expect(error).toBeInstanceOf(StoreMisconfigured);
    expect(error.message).toMatch(/denies access.*\$all/);
  });

  it.each([true, false])("can do all that Adjutant needs by the manual's recipe (BatchAppend: %s)", async (batch) => {
    const server = await startSecure(PASSWORDS, batch);
    await followRecipe(server);
    const store = await openAs("adjutant", server);
    const [written, seen] = [records(1), followed(store, "keys-1")];
    expect(await store.append("keys-1", 0, written)).toBe("appended");
    await until(() => seen.length >= 1);
    expect([await store.read("keys-1"), await store.reachable()]).toEqual([stored("keys-1", written), true]);
    await store.erase("keys-1");
    expect(await store.streams("")).toEqual([]);
  });

  it("can touch another's keys until the recipe is followed", async () => {
    const server = await startSecure();
    await server.log.append("$$$all", "any", [jsonEvent("$metadata", { $acl: { $r: "other" } })]);
    await server.log.append("keys-1", "any", [jsonEvent("keys.secret", {})]);
    const other = await openAs("other", server);
    expect(await other.read("keys-1")).toHaveLength(1);

    await followRecipe(server);
    await expect(other.read("keys-1")).rejects.toThrow(/denies access/);
    await expect(other.streams("keys-")).rejects.toThrow(/denies access/);
    await expect(other.append("keys-1", 1, records(1))).rejects.toThrow(/denies access/);
    await expect(other.erase("keys-1")).rejects.toThrow(/denies access/);
  });

  it("is not ready if he may read but not write", async () => {
    const server = await startSecure();
    await followRecipe(server);
    const store = await openAs("adjutant", server);
    expect(await store.reachable()).toBe(true);
    await server.log.append("$settings", "any", [jsonEvent("settings", { $userStreamAcl: { $w: "$admins" } })]);
    expect([await store.read("s"), await store.reachable()]).toEqual([[], false]);
  });
});
