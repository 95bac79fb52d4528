/** The rules as a library, with no service. */
import { seededSecret } from "../engine/dice";
import { eventTypesOf } from "../engine/events/declared";
import { checkedOptions, newGame, takeSeat } from "../engine/opening";
import { must, SIDES } from "../kernel";
import { ruleSets } from "../rulesets";
import { Catalogue } from "../scenarios/catalogue";
import { faultsIn, scenariosNamed } from "../scenarios/checking";
import { ScenarioFault } from "../scenarios/faults";
import { Reader } from "../scenarios/reader";
import { GameError } from "../engine/errors";
import { gameOf, stampsNow, type Game, type Setting } from "./game";

export type { Game, LegalAction, StepResult } from "./game";

export interface GameStart {
  /** A shipped scenario's id, or the path of a scenario file. */
  readonly scenario: string;
  readonly seed: string | number;
  readonly options?: readonly string[];
}

function load(name: string): Omit<Setting, "diceSecret"> {
  const found = scenariosNamed(new Reader(ruleSets), name);
  if (found.length > 1)
    throw new GameError("BAD_USER_INPUT", `${name} stands for ${found.length} scenarios. Name one.`);
  const faults = faultsIn(found);
  if (faults.length > 0) throw new ScenarioFault(faults);
  const entry = must(found[0]?.entry, "scenario");
  const { id, ruleSet } = entry;
  const catalogue = new Catalogue(ruleSets, [entry]);
  const [scenario, texts] = [catalogue.scenario(id), catalogue.texts(id)];
  // Parsed from the pinned text, as the service does, so that the game is the same once it is imported.
  const files = scenario.files.map(({ kind, hash }) => [kind, JSON.parse(must(texts.get(hash), hash))] as const);
  const rules = ruleSet.prepare(Object.fromEntries(files));
  return { scenario, texts, prepared: { ruleSet, rules, eventTypes: eventTypesOf(ruleSet) } };
}

/** A game with both sides seated, ready for its first action. */
export function startGame({ scenario: name, seed, options: asked }: GameStart): Game {
  if (typeof name !== "string" || (typeof seed !== "string" && typeof seed !== "number")) {
    throw new GameError("BAD_USER_INPUT", "startGame needs a scenario, as text, and a seed, as text or a number.");
  }
  const setting = { ...load(name), diceSecret: seededSecret(String(seed)) };
  const { prepared, scenario, diceSecret } = setting;
  const stamps = stampsNow();
  const terms = {
    scenario,
    options: checkedOptions(prepared, asked),
    seats: SIDES.map((id) => ({ id })),
    seeded: true,
  };
  let game = newGame(prepared, terms, diceSecret, stamps);
  for (const seat of SIDES) game = takeSeat(prepared, game, { seat, eventId: stamps.newId() }, diceSecret, stamps);
  return gameOf(setting, game);
}
