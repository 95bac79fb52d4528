/** The engine's game, bound to its rules and dice. */
import { archiveFrame } from "../archives/writing";
import { decodeAction, encodeAction } from "../engine/actions/input";
import { unknown } from "../engine/errors";
import type { PinnedScenario } from "../engine/events/declared";
import { seal } from "../engine/events/envelope";
import type { Stamps } from "../engine/evolve";
import type { Game as EngineGame } from "../engine/game";
import { deriveGameId } from "../engine/game-id";
import { outcomeOf, type LoggedEvent } from "../engine/meta";
import { awaitedIn } from "../engine/move-clock";
import { nextDice } from "../engine/opening";
import type { PreparedRules } from "../engine/prepared-rules";
import { itemsFrom } from "../engine/stack";
import { actorAt, step } from "../engine/step";
import { legalActionsIn, type LegalAction as EncodedAction } from "../engine/views/legal-actions";
import { answer } from "../engine/views/questions";
import { viewOf, type View } from "../engine/views/view-cache";
import { isRefusal, mayKnow, must, SIDES, VIEWERS } from "../kernel";
import type { Action, Outcome, Refusal, Side, Viewer } from "../kernel";

/** What all the values of one game share. */
export interface Setting {
  readonly prepared: PreparedRules;
  readonly scenario: PinnedScenario;
  /** The JSON text of each of the scenario's files, by hash. */
  readonly texts: ReadonlyMap<string, string>;
  readonly diceSecret: string;
}

export type LegalAction = Omit<EncodedAction, "example"> & { readonly example: Action };

export type StepResult =
  | { readonly game: Game; readonly events: readonly LoggedEvent[]; readonly refusal?: undefined }
  | { readonly refusal: Refusal; readonly game?: undefined; readonly events?: undefined };

export interface Game {
  readonly awaiting: readonly Side[];
  /** Undefined until the game ends. */
  readonly outcome: Outcome | undefined;
  view(viewer: Viewer): View;
  legalActions(side: Side): LegalAction[];
  /** It throws if the question is malformed or refused. */
  ask(viewer: Viewer, name: string, args?: unknown): unknown;
  /** The events are those that the side may know. */
  step(side: Side, action: Action): StepResult;
  /** The text of an archive. That of a live game holds the dice secret. */
  archive(): string;
}

export const stampsNow = (): Stamps => ({ time: new Date().toISOString(), newId: () => crypto.randomUUID() });

function among<T extends string>(what: string, name: T, known: readonly T[]): T {
  if (!known.includes(name)) throw unknown(what, name, known);
  return name;
}

function stepped(setting: Setting, game: EngineGame, side: Side, { kind, input = {} }: Action): StepResult {
  const { prepared, diceSecret } = setting;
  const owner = Object.hasOwn(prepared.ruleSet.actions, kind) ? "rules" : "game";
  const action = decodeAction(prepared.ruleSet, encodeAction(prepared.ruleSet, { owner, kind, input }));
  if (isRefusal(action)) return { refusal: action };
  const command = { commandId: crypto.randomUUID() };
  const context = { ...stampsNow(), dice: nextDice(game, diceSecret), diceSecret, command };
  const next = step(prepared, game, actorAt(side), action, context);
  if (isRefusal(next)) return { refusal: next };
  return { game: gameOf(setting, next.game), events: next.events.filter(({ audience }) => mayKnow(side, audience)) };
}

function legalActions({ prepared }: Setting, game: EngineGame, side: Side): LegalAction[] {
  return legalActionsIn({ prepared, game, side, now: stampsNow() }).map((legal) => {
    const action = decodeAction(prepared.ruleSet, legal.example);
    if (isRefusal(action)) throw new Error(`The example of ${legal.kind} is malformed: ${action.message}`);
    return { ...legal, example: { kind: action.kind, input: action.input } };
  });
}

function archive({ prepared, scenario, texts, diceSecret }: Setting, game: EngineGame): string {
  const bodies: string[] = [];
  let last: string | null = null;
  for (const { events } of itemsFrom(game.log)) {
    const sealed = seal(events, prepared.eventTypes, last);
    bodies.push(...sealed.records.map(({ body }) => body));
    last = sealed.head;
  }
  const head = must(last, "event");
  // The id follows from the log, so that two lines of play from one start can be imported into one store.
  const { before, after } = archiveFrame(
    { gameId: deriveGameId(head), diceSecret: game.meta.closing ? undefined : diceSecret, count: game.length, head },
    scenario.files.map(({ kind, hash }) => ({ kind, hash, text: must(texts.get(hash), `${kind} file`) })),
  );
  return [...before, ...bodies, after, ""].join("\n");
}

export function gameOf(setting: Setting, game: EngineGame): Game {
  const { prepared } = setting;
  return Object.freeze<Game>({
    awaiting: [...awaitedIn(prepared.rules, game)],
    outcome: outcomeOf(game.meta),
    view: (viewer) => viewOf(prepared.rules, game, among("viewer", viewer, VIEWERS)),
    legalActions: (side) => legalActions(setting, game, among("side", side, SIDES)),
    ask: (viewer, name, args = {}) => answer(prepared, game, among("viewer", viewer, VIEWERS), name, args),
    step: (side, action) => stepped(setting, game, among("side", side, SIDES), action),
    archive: () => archive(setting, game),
  });
}
