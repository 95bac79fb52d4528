/** Python against a running node. */
import { adjutant } from "../archives/support/archives";
import { ADJUTANT, killAllNodes, NodeProcess } from "../operations/support/node-process";
import { ACT, createAndSeat, dataOf } from "../support/client";
import { NIGHT_WATCH } from "../support/picket-line";
import { END_PHASE, scratchFolders, until } from "../support/service";
import { python } from "./support";

const folder = scratchFolders();
afterAll(killAllNodes);

it("the example script plays to the end over HTTP, or says why it cannot begin", async () => {
  const node = await NodeProcess.start({ program: ADJUTANT, args: ["--data", folder()] });
  const { stdout, stderr, status } = python("examples/play.py", node.url);
  expect([status, stderr]).toEqual([0, ""]);
  const [{ outcome }] = dataOf(await node.http("{ games { games { outcome { summary } } } }")).games.games;
  expect(stdout.trimEnd().split("\n").at(-1)).toBe(`Result: ${outcome.summary}`);

  const refused = python("examples/play.py", node.url, "nonsense");
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/scenario/) });
}, 120_000);

// Node cannot set a process's limits, and only Linux lets another process do so.
(process.platform === "linux" ? it : it.skip)(
  "a node is not ready while its files cannot grow, and recovers",
  async () => {
    const data = folder();
    const node = await NodeProcess.start({ args: ["--data", data] });
    const { id, tokens } = await createAndSeat(node.http, { scenario: NIGHT_WATCH });
    function limitFiles(bytes: string): void {
      const code = `from resource import *; prlimit(${node.log[0].pid}, RLIMIT_FSIZE, (${bytes}, RLIM_INFINITY))`;
      expect(python("-c", code).stderr).toBe("");
    }
    const act = () => node.http(ACT, { input: { gameId: id, commandId: "first", action: END_PHASE } }, tokens.union);
    const readiness = async () => (await node.get("/readyz")).status;

    limitFiles("0");
    expect([(await act()).errors?.[0].extensions.code, await readiness()]).toEqual(["STORE_UNAVAILABLE", 503]);
    expect(dataOf(await node.http(`{ game(id: "${id}") { status } }`)).game.status).toBe("PLAYING");

    limitFiles("RLIM_INFINITY");
    await until(async () => (await readiness()) === 200);
    expect(dataOf(await act()).act.refusal).toBeNull();
    expect(await node.end("SIGTERM")).toBe(0);
    expect((await adjutant(["check", "--data", data])).status).toBe(0);
  },
);
