/** What tests send to a server, in this process or another. */
import type { Client } from "graphql-ws";

export interface Result {
  readonly data?: any;
  readonly errors?: readonly any[];
}

export type Send = (query: string, variables?: Record<string, unknown>, token?: string) => Promise<Result>;

export function dataOf({ data, errors }: Result): any {
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

export async function sendOver(socket: Client, query: string, variables?: Record<string, unknown>): Promise<Result> {
  try {
    for await (const result of socket.iterate({ query, variables })) return result;
  } catch (errors) {
    if (Array.isArray(errors)) return { errors };
    throw errors;
  }
  throw new Error("The operation ended with no result");
}

export async function post(url: string, ...[query, variables, token]: Parameters<Send>): Promise<Result> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify({ query, variables }) });
  return JSON.parse(await response.text());
}

export const CREATE = `mutation ($input: CreateGameInput!) {
  createGame(input: $input) { game { id } invitations { seat code } }
}`;
export const CLAIM = `mutation ($input: ClaimSeatInput!) { claimSeat(input: $input) { gameId seat token } }`;
export const ACT = `mutation ($input: ActInput!) {
  act(input: $input) { refusal { code message rule } cursor events { id type json } }
}`;

export async function createAndSeat(
  send: Send,
  input: object,
): Promise<{ id: string; tokens: Record<string, string> }> {
  const { game, invitations } = dataOf(await send(CREATE, { input })).createGame;
  const tokens: Record<string, string> = {};
  for (const { seat, code } of invitations)
    tokens[seat] = dataOf(await send(CLAIM, { input: { code } })).claimSeat.token;
  return { id: game.id, tokens };
}
