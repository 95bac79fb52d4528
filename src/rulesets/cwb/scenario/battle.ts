import { bySide, refuseOversized, SpecialRuleError, type Position, type Side } from "../../../kit";
import type { Hooks } from "../booklet/hooks";
import { Ground } from "../movement/ground";
import type { SeriesRecorder } from "../series-recorder";
import type { State } from "../state";
import { BattleMap } from "./battle-map";
import { turnTrack, type Turn } from "./clock";
import type { ScenarioContent } from "./content";
import type { Arrival, BookletFile, ScenarioFile } from "./files";
import { stretch } from "./places";
import { Roster } from "./roster";
import { sizeFlawsOf } from "./size";

type Rule = Hooks<Position<Battle, State>, SeriesRecorder<Battle>>;

/** Everything about a scenario that play does not change. */
export interface Battle {
  readonly scenario: ScenarioFile;
  readonly booklet: BookletFile;
  readonly map: BattleMap;
  readonly ground: Ground;
  readonly turns: readonly Turn[];
  readonly rosters: Readonly<Record<Side, Roster>>;
  readonly arrivals: Readonly<Record<Side, readonly Arrival[]>>;
  readonly rules: readonly Rule[];
  /** The hexes whose last occupant counts toward victory. */
  readonly watched: ReadonlySet<string>;
}

export function prepareBattle(content: ScenarioContent, known: Readonly<Record<string, Rule>>): Battle {
  refuseOversized(sizeFlawsOf(content));
  const { scenario, booklet, forces } = content;
  const rules = [...booklet.rules, ...scenario.rules].map((name) => {
    const rule = Object.hasOwn(known, name) ? known[name] : undefined;
    if (rule) return rule;
    const message = `The scenario ${scenario.id} needs the special rule "${name}", which is not loaded.`;
    throw new SpecialRuleError("MISSING_SPECIAL_RULE", message);
  });
  const map = new BattleMap(content.map, scenario.area);
  for (const rule of rules) rule.amendMap?.(map);
  const scheduled = (side: Side): Arrival[] =>
    (booklet.arrivals?.[side] ?? []).filter(({ id }) => scenario[side].scheduled.includes(id));
  const points = scenario.victory === "points" ? booklet.points : undefined;
  const others = [...(points?.watch ?? []), ...scenario.objectives];
  const prizes = [...(points?.terrain ?? []), ...others.map((place) => ({ place, between: undefined }))];
  const watched = prizes.flatMap(({ place, between }) => (map.place(place) ? stretch(map, place, between) : []));
  return {
    watched: new Set(watched.map(({ name }) => name)),
    scenario,
    booklet,
    map,
    ground: new Ground(map, rules, Object.fromEntries(scenario.destroyedBridges.map((id) => [id, false]))),
    turns: turnTrack(booklet, scenario),
    rosters: bySide((side) => new Roster(forces[side], scenario[side])),
    arrivals: bySide((side) => [...scheduled(side), ...scenario[side].arrivals]),
    rules,
  };
}
