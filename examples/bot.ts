// Usage: npx tsx bot.ts [URL] [INVITATION]. With no invitation it fights the service's bot at Brawner Farm.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { applyPatch, type Operation } from "fast-json-patch";
import { createClient } from "graphql-ws";
import { WebSocket } from "ws";

const [url = "http://127.0.0.1:4000/graphql", invitation] = process.argv.slice(2);

type Answer<T> = { data: T; errors?: { message: string; extensions: { code: string } }[] };

/** Sends a request until it is answered. So whatever it changes must be safe to repeat. */
async function request<T>(query: string, variables: object, token?: string): Promise<T> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const body = JSON.stringify({ query, variables });
  for (let wait = 100; wait < 60_000; wait *= 2) {
    const answer = await fetch(url, { method: "POST", headers, body, signal: AbortSignal.timeout(30_000) })
      .then((response) => response.json() as Promise<Answer<T>>)
      .catch(() => undefined);
    const [error] = answer?.errors ?? [];
    if (answer && !error) return answer.data;
    if (error && !["STORE_UNAVAILABLE", "RATE_LIMITED"].includes(error.extensions.code)) throw new Error(error.message);
    await sleep(wait);
  }
  throw new Error(`${url} does not answer.`);
}

type Seat = { gameId: string; seat: string; token: string };

async function createGame(): Promise<string | undefined> {
  const { createGame } = await request<{ createGame: { invitations: { code: string }[] } }>(
    "mutation ($input: CreateGameInput!) { createGame(input: $input) { invitations { code } } }",
    { input: { scenario: "august-fury/brawner-farm", bots: [{ side: "union" }], retryKey: randomUUID() } },
  );
  return createGame.invitations[0]?.code;
}

async function sitDown(): Promise<Seat> {
  const code = invitation ?? (await createGame());
  const preview = await request<{ invitation: { game: { scenario: { ruleSet: string } } } | null }>(
    "query ($code: String!) { invitation(code: $code) { game { scenario { ruleSet } } } }",
    { code },
  );
  if (preview.invitation?.game.scenario.ruleSet !== "cwb") throw new Error("That is no open invitation to a CWB game.");
  const { claimSeat } = await request<{ claimSeat: Seat }>(
    "mutation ($input: ClaimSeatInput!) { claimSeat(input: $input) { gameId seat token } }",
    { input: { code, name: "Example bot", entropy: randomUUID(), retryKey: randomUUID() } },
  );
  return claimSeat;
}

type View = { stacks: { side: string; hex: string }[]; armies: { pieces: { id: string; hex: string }[] }[] };
type Position = { cursor: number; status: string; awaiting: string[] };
type Update = Position & { patch: Operation[]; viewVersion: number; events: { summary: string }[] };

const LOOK = "query ($gameId: ID!) { game(id: $gameId) { cursor status awaiting view { json version } } }";
const UPDATES = `subscription ($gameId: ID!, $after: Int!) {
  gameUpdates(gameId: $gameId, after: $after) { cursor status awaiting patch viewVersion events { summary } }
}`;

/** Each update after a cursor, once and in order, however often the connection is lost. */
async function* updates({ gameId, token }: Seat, after: number): AsyncGenerator<Update> {
  for (;;) {
    const connectionParams = { authorization: `Bearer ${token}` };
    const socket = createClient({
      url: url.replace("http", "ws"),
      webSocketImpl: WebSocket,
      connectionParams,
      retryAttempts: 0,
    });
    try {
      for await (const { data } of socket.iterate<{ gameUpdates: Update }>({
        query: UPDATES,
        variables: { gameId, after },
      })) {
        if (!data) break;
        yield data.gameUpdates;
        after = data.gameUpdates.cursor;
      }
    } catch {
      console.error("The connection was lost.");
    }
    // This waits for the service to come back, and throws if the token is no longer good.
    await sleep(250).then(() => request(LOOK, { gameId }, token));
  }
}

/** The game as it is now, and then after each update. */
async function* follow(seat: Seat): AsyncGenerator<Position & { view: View }> {
  for (;;) {
    type Game = Position & { view: { json: View; version: number } };
    const { game } = await request<{ game: Game }>(LOOK, { gameId: seat.gameId }, seat.token);
    let view = game.view.json;
    yield { ...game, view };
    for await (const update of updates(seat, game.cursor)) {
      if (update.viewVersion !== game.view.version) break;
      for (const { summary } of update.events) console.log(summary);
      view = applyPatch(view, update.patch).newDocument;
      yield { ...update, view };
    }
  }
}

type Hex = { name: string; row: number; across: number };

function hexesApart(a: Hex, b: Hex): number {
  const rows = Math.abs(a.row - b.row);
  return rows + Math.max(0, (Math.abs(a.across - b.across) - rows) / 2);
}

async function ask<T>({ gameId, token }: Seat, question: string): Promise<T> {
  const query = `query ($gameId: ID!) { game(id: $gameId) { cwb { answer: ${question} } } }`;
  return (await request<{ game: { cwb: { answer: T } } }>(query, { gameId }, token)).game.cwb.answer;
}

/** A move that brings some pieces nearer to an enemy in sight, if there is one. */
async function advance(seat: Seat, view: View, map: Hex[], pieces: string[]): Promise<object | undefined> {
  const enemies = map.filter(({ name }) => view.stacks.some(({ side, hex }) => side !== seat.seat && hex === name));
  const rangeFrom = (name?: string): number =>
    Math.min(
      ...map.filter((hex) => hex.name === name).flatMap((hex) => enemies.map((enemy) => hexesApart(hex, enemy))),
    );
  const from = view.armies.flatMap((army) => army.pieces).find(({ id }) => id === pieces[0])?.hex;
  const reach = await ask<{ hex: string }[]>(seat, `reach(pieces: ${JSON.stringify(pieces)}) { hex }`);
  const [best] = reach.sort((a, b) => rangeFrom(a.hex) - rangeFrom(b.hex));
  return best && rangeFrom(best.hex) < rangeFrom(from) ? { cwb: { move: { pieces, to: best.hex } } } : undefined;
}

type Offer = { kind: string; category: string; example: object; cwb: { pieces: string[] } | null };

const OFFERS =
  "query ($gameId: ID!) { game(id: $gameId) { cursor legalActions { kind category example cwb { pieces } } } }";
const ACT = "mutation ($input: ActInput!) { act(input: $input) { refusal { code message rule } } }";

/** Fires if it can; else advances; else ends the phase, or gives the first answer to a prompt. */
async function choose(seat: Seat, view: View, map: Hex[], offers: Offer[]): Promise<object | undefined> {
  const ofKind = (wanted: string): Offer[] => offers.filter(({ kind }) => kind === wanted);
  for (const { example } of ofKind("fire")) return example;
  for (const { cwb } of ofKind("move")) {
    const move = cwb && (await advance(seat, view, map, cwb.pieces));
    if (move) return move;
  }
  return (ofKind("endPhase")[0] ?? offers.find(({ category }) => category === "PLAY"))?.example;
}

async function play(seat: Seat): Promise<void> {
  const { gameId, token } = seat;
  const { hexes } = await ask<{ hexes: Hex[] }>(seat, "map { hexes { name row across } }");
  for await (const { cursor, status, awaiting, view } of follow(seat)) {
    if (status === "FINISHED") return;
    if (!awaiting.includes(seat.seat)) continue;
    const { game } = await request<{ game: { cursor: number; legalActions: Offer[] } }>(OFFERS, { gameId }, token);
    // A newer update is on its way.
    if (game.cursor !== cursor) continue;
    const action = await choose(seat, view, hexes, game.legalActions);
    const input = { gameId, commandId: randomUUID(), expectedCursor: cursor, action };
    type Acted = { act: { refusal: { code: string; message: string; rule: string | null } | null } };
    const { refusal } = (await request<Acted>(ACT, { input }, token)).act;
    if (refusal && !["STALE_CURSOR", "GAME_OVER"].includes(refusal.code))
      throw new Error(`${refusal.message} (${refusal.rule})`);
  }
}

sitDown()
  .then(play)
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
