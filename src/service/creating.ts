import { isSide, SIDES } from "../kernel";
import type { ContentStore } from "./content";
import { commitmentTo, diceSecret } from "../engine/dice";
import { seal } from "../engine/events/envelope";
import { GameError, unknown } from "../engine/errors";
import type { EventStore } from "./event-store";
import { gameEvent, type ForkOrigin, type PinnedScenario } from "../engine/events/declared";
import { hmac, randomSecret } from "../engine/hashing";
import { Keys, type Invitation } from "./keys";
import type { PreparedRules } from "../engine/prepared-rules";
import type { Catalogue } from "../scenarios/catalogue";
import { opening } from "../engine/opening";
import { deriveGameId } from "../engine/game-id";
import { derivePass } from "./passes";
import { isTaken, type Seat } from "../engine/meta";
import { gameStream } from "./streams";
import { snapshotEvent } from "../engine/events/versions";

/** Who is to play and how, whether from a scenario's start or from a fork. */
export interface Arrangements {
  readonly bots?: readonly { readonly side: string; readonly kind: string }[];
  readonly referee?: boolean;
  readonly secondsPerMove?: number;
  readonly seed?: string;
  readonly retryKey?: string;
}

export interface NewGame extends Arrangements {
  readonly scenario: string;
  readonly options?: readonly string[];
}

export interface Created {
  readonly id: string;
  readonly invitations: Invitation[];
}

interface Start {
  readonly scenario: PinnedScenario;
  readonly options: string[];
  readonly seats: Seat[];
  readonly fork?: { readonly origin: ForkOrigin; readonly position: unknown };
}

function checkedOptions({ rules }: PreparedRules, asked: readonly string[] = []): string[] {
  const known = rules.options.map(({ id }) => id);
  const options = [...new Set(asked)];
  for (const option of options) if (!known.includes(option)) throw unknown("option", option, known);
  const refusal = rules.checkOptions(options);
  if (refusal) throw GameError.from(refusal);
  return options;
}

export function plannedSeats({ ruleSet }: PreparedRules, { bots = [], referee }: Arrangements): Seat[] {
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
 * Writes the keys, then the log, so a game that exists has both. A retry derives the same id, finds each step that
 * was done, and does the rest. The scenario's content must be stored already.
 */
export async function openGame(
  store: EventStore,
  prepared: PreparedRules,
  { scenario, options, seats, fork }: Start,
  arrangements: Arrangements,
): Promise<Created> {
  const { seed, secondsPerMove, retryKey = randomSecret() } = arrangements;
  const from = fork && [fork.origin.parent, fork.origin.beforeEvent];
  const key = hmac(retryKey, JSON.stringify({ scenario: scenario.id, options, seats, seed, secondsPerMove, from }));
  const id = deriveGameId(key);
  const invitations = seats
    .filter((seat) => !isTaken(seat))
    .map((seat) => ({ seat: seat.id, code: derivePass(id, key, `invitation:${seat.id}`) }));

  const secret = (await Keys.create(store, id, diceSecret(seed), invitations)).diceSecret;
  const dice = { seeded: seed !== undefined, diceCommitment: commitmentTo(secret) };
  const terms = { scenario, options, seats, ...dice, secondsPerMove, fork: fork?.origin };
  const events = [
    gameEvent("game.created", "public", terms, `A game of ${scenario.title} is ${fork ? "forked" : "created"}.`),
    ...(fork ? [snapshotEvent(prepared.ruleSet, fork.position)] : []),
    ...opening(prepared.rules, terms, seats, secret),
  ];
  await store.append(gameStream(id), 0, seal(events, prepared.eventTypes, null));
  return { id, invitations };
}

export async function createGame(
  store: EventStore,
  catalogue: Catalogue,
  content: ContentStore,
  request: NewGame,
): Promise<Created> {
  const scenario = catalogue.scenario(request.scenario);
  const prepared = await catalogue.prepare(scenario, content);
  const options = checkedOptions(prepared, request.options);
  const seats = plannedSeats(prepared, request);
  for (const [hash, text] of catalogue.texts(scenario.id)) await content.put(hash, text);
  return openGame(store, prepared, { scenario, options, seats }, request);
}
