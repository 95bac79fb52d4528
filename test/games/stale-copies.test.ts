/** A node acts on its copy of a game without reading first. Nothing may come of that copy's being behind. */
import { deleteGame, GameDeleted } from "../../src/service/deletions";
import { StreamErased, type EventStore } from "../../src/service/event-store";
import { MemoryStore } from "../../src/store/memory";
import { SqliteStore } from "../../src/store/sqlite/store";
import { COUNTERSIGN, END_PHASE, gameInPlay, node, scratchFolders } from "../support/service";

const newFolder = scratchFolders();
const DEAD = { code: "UNAUTHENTICATED" };
const opened: EventStore[] = [];
afterEach(() => Promise.all(opened.splice(0).map((store) => store.close())));

/** Like EventStoreDB, it can check only the stream that it appends to. */
function withoutCompanions(): EventStore {
  const store = new MemoryStore();
  const append = store.append.bind(store);
  return Object.assign(store as EventStore, {
    checksCompanion: false,
    append: (...[stream, length, records]: Parameters<EventStore["append"]>) => append(stream, length, records),
  });
}

const twice = (store: EventStore): EventStore[] => [store, store];
const STORES: [string, () => EventStore[] | Promise<EventStore[]>][] = [
  ["SQLite", (folder = newFolder()) => Promise.all([SqliteStore.open(folder), SqliteStore.open(folder)])],
  ["memory", () => twice(new MemoryStore())],
  ["a store that checks one stream", () => twice(withoutCompanions())],
];

describe.each(STORES)("on %s", (_name, open) => {
  /** The game's own node has it in memory, and is told nothing of what the other does. */
  async function twoNodes() {
    const [here, there] = (await open()) as [EventStore, EventStore];
    opened.push(here, there);
    return { here, there, game: await gameInPlay(node(here)), other: node(there) };
  }

  it("an accepted action does not read the log, nor the keys if the append can check them", async () => {
    const { here, game } = await twoNodes();
    const read = jest.spyOn(here, "read");
    expect((await game.act("union", COUNTERSIGN)).refusal).toBeUndefined();
    expect(read.mock.calls.map(([stream]) => stream)).toEqual(here.checksCompanion ? [] : [`keys-${game.id}`]);
  });

  it.each([
    ["act", "union", COUNTERSIGN, "new"],
    ["be refused", "confederate", END_PHASE, "new"],
    ["repeat a command", "union", COUNTERSIGN, "old"],
  ])("a token replaced elsewhere cannot %s", async (_what, seat, action, commandId) => {
    const { game, other } = await twoNodes();
    if (commandId === "old") await game.act(seat, action, commandId);
    const { token } = await other.replaceToken(game.tokens[seat]);
    const { head } = (await other.load(game.id)).history;
    await expect(game.act(seat, action, commandId)).rejects.toMatchObject(DEAD);
    expect((await other.load(game.id)).history.head).toBe(head);
    await expect(game.games.act(game.id, token, { commandId, action })).resolves.toHaveProperty("cursor");
  });

  it("a token issued elsewhere acts at once", async () => {
    const { game, other } = await twoNodes();
    game.tokens.union = (await other.replaceToken(game.tokens.union)).token;
    expect((await game.act("union", COUNTERSIGN)).refusal).toBeUndefined();
  });

  it("a token whose seat was issued again elsewhere cannot act", async () => {
    const { game, other } = await twoNodes();
    await other.reissue(game.id, { seat: "union" }, { isOperator: true });
    await expect(game.act("union", COUNTERSIGN)).rejects.toMatchObject(DEAD);
  });

  it.each(["union", "confederate"])("the %s gets no answer from a game deleted elsewhere", async (seat) => {
    const { there, game } = await twoNodes();
    await deleteGame(there, game.id);
    await expect(game.act(seat, END_PHASE)).rejects.toThrow(seat === "union" ? StreamErased : GameDeleted);
  });

  it("what the copy would refuse is done, if play has moved on elsewhere", async () => {
    const { game, other } = await twoNodes();
    expect((await game.act("confederate", END_PHASE)).refusal).toBeDefined();
    await game.act("union", END_PHASE, "over", other);
    expect((await game.act("confederate", END_PHASE)).refusal).toBeUndefined();
  });

  it("a command done elsewhere is answered as it was there, and not done again", async () => {
    const { game, other } = await twoNodes();
    const first = await game.act("union", COUNTERSIGN, "word", other);
    expect(await game.act("union", COUNTERSIGN, "word")).toEqual(first);
    expect((await game.look("union")).cursor).toBe(first.cursor);
  });

  it("a follower is brought both nodes' actions in order, and its own node's are not read back", async () => {
    const { here, game, other } = await twoNodes();
    const follow = here.follow.bind(here);
    const delivered: string[] = [];
    jest.spyOn(here, "follow").mockImplementation((stream, from, handle, known) => {
      const noting: typeof handle = (records) => (delivered.push(...records.map(({ id }) => id)), handle(records));
      return follow(stream, from, noting, known);
    });
    const feed = await game.games.updates(game.id, (await game.look("union")).cursor, { token: game.tokens.union });
    const own = await game.act("union", COUNTERSIGN);
    expect((await feed.next()).value.events).toEqual(own.events);
    const theirs = await game.act("union", END_PHASE, "over", other);
    expect((await feed.next()).value.events).toEqual(theirs.events);
    expect(delivered).toContain(theirs.events[0]!.id);
    expect(delivered).not.toContain(own.events[0]!.id);
    await feed.return();
  });
});
