import { isSide, SIDES } from "../kernel";
import type { ContentStore } from "./content";
import { commitmentTo, diceSecret } from "./dice";
import { seal } from "./envelope";
import { GameError, unknown } from "./errors";
import type { EventStore } from "./event-store";
import { gameFact } from "./game-events";
import { hmac, randomSecret } from "./hashing";
import { Keys, type Invitation } from "./keys";
import type { Edition, Library } from "./library";
import { opening } from "./opening";
import { deriveGameId, derivePass } from "./passes";
import { isTaken, type Seat } from "./proceedings";
import { gameStream } from "./streams";

export interface NewGame {
  readonly scenario: string;
  readonly options?: readonly string[];
  readonly bots?: readonly { readonly side: string; readonly kind: string }[];
  readonly referee?: boolean;
  readonly seed?: string;
  readonly retryKey?: string;
}

function checkedOptions({ rules }: Edition, asked: readonly string[] = []): string[] {
  const known = rules.options.map(({ id }) => id);
  const options = [...new Set(asked)];
  for (const option of options) if (!known.includes(option)) throw unknown("option", option, known);
  const refusal = rules.checkOptions(options);
  if (refusal) throw GameError.from(refusal);
  return options;
}

function plannedSeats({ ruleSet }: Edition, { bots = [], referee }: NewGame): Seat[] {
  const kinds = Object.keys(ruleSet.bots);
  for (const [index, { side, kind }] of bots.entries()) {
    if (!isSide(side)) throw unknown("side", side, SIDES);
    if (!kinds.includes(kind)) throw unknown("bot", kind, kinds);
    if (bots.findIndex((other) => other.side === side) < index) {
      throw new GameError("DUPLICATE_BOT", `Two bots were given for the ${side} side.`);
    }
  }
  const sides = SIDES.map((id) => ({ id, bot: bots.find(({ side }) => side === id)?.kind }));
  return referee ? [...sides, { id: "referee" }] : sides;
}

/**
 * Writes the content, then the keys, then the log, so a game that exists has all three. A retry derives the same
 * id, finds each step that was done, and does the rest.
 */
export async function createGame(
  store: EventStore,
  library: Library,
  content: ContentStore,
  request: NewGame,
): Promise<{ id: string; invitations: Invitation[] }> {
  const { seed, retryKey = randomSecret() } = request;
  const scenario = library.scenario(request.scenario);
  const edition = await library.edition(scenario, content);
  const options = checkedOptions(edition, request.options);
  const seats = plannedSeats(edition, request);

  const key = hmac(retryKey, JSON.stringify({ scenario: scenario.id, options, seats, seed }));
  const id = deriveGameId(key);
  const invitations = seats
    .filter((seat) => !isTaken(seat))
    .map((seat) => ({ seat: seat.id, code: derivePass(id, key, `invitation:${seat.id}`) }));

  await library.pin(scenario.id, content);
  const secret = (await Keys.create(store, id, diceSecret(seed), invitations)).diceSecret;
  const terms = { scenario, options, seats, seeded: seed !== undefined, diceCommitment: commitmentTo(secret) };
  const facts = [
    gameFact("game.created", "public", terms, `A game of ${scenario.title} is created.`),
    ...opening(edition.rules, options, seats, secret),
  ];
  await store.append(gameStream(id), 0, seal(facts, edition.eventTypes, null));
  return { id, invitations };
}
