import { Backlog } from "../../src/api/limits/backlog";
import { Gate } from "../../src/api/limits/gate";
import { Pacer } from "../../src/service/pacing";

describe("a gate", () => {
  it("keeps room for others when one address has taken its share", () => {
    const gate = new Gate({ address: 3, node: 4 });
    const entering = [gate.enter("a", 2), gate.enter("a", 2), gate.enter("a"), gate.enter("b", 2), gate.enter("c")];
    expect(entering.map(({ waiting }) => waiting !== undefined)).toEqual([false, true, true, false, true]);
  });

  it("admits addresses in rotation, and passes over one who has left the queue", async () => {
    const gate = new Gate({ address: 1, node: 1 });
    const first = gate.enter("a");
    const admitted: string[] = [];
    gate.enter("c").leave();
    const all = ["a", "a", "a", "b", "b"].map(async (address) => {
      const ticket = gate.enter(address);
      await ticket.waiting;
      admitted.push(address);
      ticket.leave();
    });
    first.leave();
    first.leave();
    await Promise.all(all);
    expect(admitted.join("")).toBe("ababa");
    expect([gate.enter("d").waiting, gate.enter("e").waiting]).toEqual([undefined, expect.any(Promise)]);
  });
});

it("a backlog that overflows drops the largest connection of the address that holds most", () => {
  const backlog = new Backlog(100);
  const dropped: number[] = [];
  const hold = (address: string, bytes: number) => backlog.set({ address, drop: () => dropped.push(bytes) }, bytes);
  for (const bytes of [20, 25, 10]) hold("many", bytes);
  hold("one", 45);
  expect(dropped).toEqual([]);
  hold("another", 1);
  expect(dropped).toEqual([25]);
});

it("a lane gets as much time as another, however many jobs that has and however long their steps", async () => {
  let now = performance.now();
  const clock = jest.spyOn(performance, "now").mockImplementation(() => now);
  const turns: string[] = [];
  const work = async (lane: string, steps: number, stepMs: number) => {
    const pacer = new Pacer(lane);
    for (let step = 0; step < steps; step++) {
      const waited = pacer.giveWay();
      await waited;
      if (waited) turns.push(lane);
      now += stepMs;
    }
  };
  await Promise.all([...Array.from({ length: 10 }, () => work("L", 4, 50)), work("s", 42, 5)]);
  clock.mockRestore();
  // Ten short steps to each long one, give or take a tie.
  expect(turns.join("")).toMatch(/^L+(s{9,11}L){4}s*L+$/);
});
