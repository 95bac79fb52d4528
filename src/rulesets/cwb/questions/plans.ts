/** The questions that propose a command's move, and the one that says what the battle is fought for. */
import { distance } from "../../../geometry";
import { enemyOf, isRefusal, sum, type Refusal, type Side } from "../../../kit";
import { refuseTiming } from "../actions/timing";
import { commandNamed } from "../command/chain";
import type { Command } from "../command/command";
import { DOUBLE_BLIND } from "../options";
import { adjusted } from "../planning/adjusting";
import { chargesFor } from "../planning/charges";
import { planOrders } from "../planning/command-plan";
import { planMove } from "../planning/directed-move";
import type { Draft } from "../planning/draft";
import { holderKnownTo, objectivesOf, pointsForCasualty } from "../planning/stakes";
import { armyOf, playing, type Position } from "../position";
import type { BattleMap } from "../scenario/battle-map";
import { bookletOptions, variantsOpenTo } from "../set-up/changes";
import { warningsAlong } from "../warnings/plan";
import type { AnswerTo, ArgsOf } from "./declared";
import { conditionsOfVictory } from "./special-rules";

const NEAR_A_LANDMARK = 10;

function planned(at: Position, side: Side, id: string, plan: (command: Command) => Draft | Refusal): Draft | Refusal {
  const command = refuseTiming(at.state, side, "move") ?? commandNamed(at, side, id);
  return isRefusal(command) ? command : plan(command);
}

type Wanted = Pick<ArgsOf<"planMove">, "adjust" | "warnings">;

function described(at: Position, draft: Draft, { adjust = [], warnings }: Wanted): AnswerTo<"planMove"> {
  const { rehearsal, unmet } = adjusted(at, draft, adjust);
  const { actions, interrupted } = rehearsal;
  const pieces = armyOf(rehearsal.at, draft.side).pieces.filter((one) => draft.owns(one));
  return {
    actions: actions.map(({ kind, input }) => ({ cwb: { [kind]: input } })),
    ends: pieces.map(({ id, hex, formation, facing }) => ({ piece: id, hex, formation, facing })),
    charges: [],
    unmet,
    ...(warnings && { warnings: warningsAlong(at, rehearsal) }),
    complete: !interrupted,
    blind: playing(at, DOUBLE_BLIND),
  };
}

export function answerPlanMove(at: Position, side: Side, args: ArgsOf<"planMove">): AnswerTo<"planMove"> | Refusal {
  const draft = planned(at, side, args.command, (command) => planMove(at, side, command, args));
  return isRefusal(draft) ? draft : described(at, draft, args);
}

export function answerPlanOrders(
  at: Position,
  side: Side,
  args: ArgsOf<"planOrders">,
): AnswerTo<"planOrders"> | Refusal {
  const { stance, flank, commitReserve, thorough, without = [] } = args;
  const draft = planned(
    at,
    side,
    args.command,
    (command) =>
      without.map((id) => commandNamed(at, side, id)).find(isRefusal) ??
      planOrders(at, side, command, { stance, flank, commitReserve, thorough }, without),
  );
  if (isRefusal(draft)) return draft;
  const plan = described(at, draft, args);
  // The charges are worked out from where the pieces would stand if none were adjusted.
  return plan.complete && !args.adjust?.length ? { ...plan, charges: chargesFor(draft) } : plan;
}

function variantsFor(at: Position, side: Side): AnswerTo<"victoryTerms">["variants"] {
  const { rosters, arrivals } = at.battle;
  const open = at.state.phase === "setUp" ? variantsOpenTo(at, side) : [];
  return bookletOptions(at.battle)
    .filter(({ id }) => open.includes(id))
    .map(({ id, points = 0, group }) => {
      const brought = arrivals[side].filter(({ option }) => option === id);
      const pieces = new Set(
        brought.flatMap((arrival) => arrival.pieces.flatMap((name) => rosters[side].expand(name))),
      );
      const strength = sum([...pieces].map((piece) => rosters[side].brigades.get(piece)?.strength ?? 0));
      const rivals = bookletOptions(at.battle).filter((other) => group && other.group === group && other.id !== id);
      const barred = rivals.some((other) => playing(at, other.id));
      return barred ? [] : { id, points, group, strength, time: brought.map(({ time }) => time).sort()[0] };
    })
    .flat();
}

/** A booklet may give an objective only as a hex, which tells a player nothing until he has the map. */
function withLandmark({ grid, file }: BattleMap, name: string): string {
  const hex = grid.find(name);
  const [nearest] = file.places
    .flatMap((place) => {
      const there = grid.find(place.hex);
      return hex && there ? [{ landmark: place.name, away: distance(hex, there) }] : [];
    })
    .sort((a, b) => a.away - b.away);
  if (!nearest || nearest.away > NEAR_A_LANDMARK) return name;
  return nearest.away === 0 ? `${nearest.landmark} at ${name}` : `${name} near ${nearest.landmark}`;
}

export function victoryTerms(at: Position, side: Side): AnswerTo<"victoryTerms"> {
  const holder = holderKnownTo(at, side);
  return {
    measure: at.battle.scenario.victory,
    objectives: objectivesOf(at.battle).map(({ hexes, ...objective }) => ({
      ...objective,
      name: withLandmark(at.battle.map, objective.name),
      hexes: hexes.map(({ name }) => name),
      held: hexes.filter((hex) => holder(hex) === side).map(({ name }) => name),
      lost: hexes.filter((hex) => holder(hex) === enemyOf(side)).map(({ name }) => name),
    })),
    conditions: conditionsOfVictory(at.battle),
    casualtyInflicted: pointsForCasualty(at.battle, side),
    casualtySuffered: pointsForCasualty(at.battle, enemyOf(side)),
    variants: variantsFor(at, side),
  };
}
