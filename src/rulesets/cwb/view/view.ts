/** Builds a viewer's picture up from the public position and its own army. */
import { enemyOf, isSide, mayKnow, SIDES, spoken, type Side, type Viewer } from "../../../kit";
import { reuse } from "../caches";
import { anchorOf, commandName, headOf, lineOfCommand, commandOf } from "../command/chain";
import { hasPanicked } from "../command/panic-exits";
import { pieceWith } from "../copies";
import { counterOf, isStillToCome, timeOf } from "../movement/arrivals";
import { bridgesOf } from "../movement/bridges";
import { pointsLeft } from "../movement/march";
import { nameById } from "../names";
import { idsOf, type Face, type LossLine, type Piece } from "../pieces";
import { armyOf, turnOf, type Position } from "../position";
import { phaseName } from "../sequence";
import { facesOf, knownStacks } from "../sight/enemy";
import type { Army } from "../state";
import { figuresOf, fireLevelName, isItsDivisionWrecked, isWrecked, quartersOf, strengthOf } from "../strength";
import type { ArmyView, BrigadeView, CommandView, CwbView, PieceView } from "./declared";

// What has not changed keeps its identity from view to view, so that a patch need not look inside it.
const pieceViews = reuse<Piece, PieceView>();

function pieceView(at: Position, side: Side, one: Piece): PieceView {
  const quarters = quartersOf(at, side, one);
  return pieceViews(one, [quarters], () =>
    Object.assign(pieceWith(one), {
      name: nameById(at, side, one.id),
      fireLevel: quarters > 0 ? fireLevelName(quarters) : undefined,
      quarters,
      movementLeft: pointsLeft(one),
    }),
  );
}

const brigadeViews = reuse<LossLine, BrigadeView>();

function brigadeView(at: Position, side: Side, line: LossLine): BrigadeView {
  const { id, casualties, stragglers } = line;
  const divisionWrecked = isItsDivisionWrecked(at, side, id);
  return brigadeViews(line, [divisionWrecked], () => {
    const { name, command, morale, strength, wreckedAt, plus = false, basis } = figuresOf(at, side, id);
    return {
      id,
      casualties,
      stragglers,
      name,
      command,
      morale,
      wreckedAt,
      plus,
      fullStrength: strength,
      strength: strengthOf(at, side, id),
      wrecked: isWrecked(at, side, id),
      divisionWrecked,
      basis: id in at.battle.scenario[side].estimatedStrengths ? "estimated" : basis,
    };
  });
}

const pieceLists = reuse<Army["pieces"], PieceView[]>();
const lossCharts = reuse<Army["lossChart"], BrigadeView[]>();
const chains = reuse<Army["commands"], CommandView[]>();

function commandViews(at: Position, side: Side): CommandView[] {
  const { commands, appeared, reinforcements, orders, pieces } = armyOf(at, side);
  return chains(commands, [appeared, reinforcements, orders, ...idsOf(pieces)], () => {
    const counters = [...appeared, ...reinforcements.flatMap((group) => group.pieces)]
      .map((id) => counterOf(at, side, id))
      .filter((one) => one !== undefined);
    const owners = new Set([...counters, ...orders].map(({ command }) => command));
    const present = new Set([...owners].flatMap((id) => idsOf(lineOfCommand(at, side, commandOf(at, side, id)))));
    return commands
      .filter(({ id }) => present.has(id))
      .map((command) => ({
        ...command,
        name: commandName(at, side, command),
        head: headOf(at, side, command).id,
        anchor: anchorOf(at, side, command)?.id,
      }));
  });
}

const armyViews = reuse<Army, ArmyView>();

function armyView(at: Position, side: Side): ArmyView {
  const army = armyOf(at, side);
  const { lossChart, appeared, armyStatus } = army;
  return armyViews(army, [], () => ({
    side,
    pieces: pieceLists(army.pieces, [lossChart], () => army.pieces.map((one) => pieceView(at, side, one))),
    lossChart: lossCharts(lossChart, [appeared], () =>
      lossChart.filter(({ id }) => appeared.includes(id)).map((line) => brigadeView(at, side, line)),
    ),
    commands: commandViews(at, side),
    orders: army.orders as ArmyView["orders"],
    staff: army.staff,
    ammunition: army.ammunition,
    standingOrders: army.standingOrders,
    choice: army.choice,
    reinforcements: army.reinforcements as ArmyView["reinforcements"],
    expected: at.battle.arrivals[side].flatMap((arrival) => {
      const { id, entry, pieces, basis } = arrival;
      const time = isStillToCome(at, side, arrival) ? timeOf(at, side, arrival) : null;
      return time === null ? [] : [{ id, time, entry, pieces, basis }];
    }),
    exited: idsOf(army.exited),
    fallen: army.fallen as string[],
    obedience: army.obedience as ArmyView["obedience"],
    variants: army.variants as string[],
    armyStatus: armyStatus as ArmyView["armyStatus"],
    panicked: hasPanicked(at, side),
    lastSeen: army.lastSeen.map(({ stack, turn }) => ({
      stack,
      turn,
      time: at.battle.turns[Math.max(0, turn - 1)]?.time ?? "",
    })),
  }));
}

function stacksSeenBy(at: Position, viewer: Viewer, side: Side): readonly Face[] {
  if (mayKnow(viewer, side)) return facesOf(at, side);
  return isSide(viewer) ? knownStacks(at, enemyOf(side)) : at.state.shown[side];
}

export function viewOf(at: Position, viewer: Viewer): CwbView {
  const { turn, phasing, phase, waitingFor, casualties, firedOn, verdict } = at.state;
  const { time, night, visibility } = turnOf(at);
  return {
    clock: `${spoken(time)}: ${phaseName(at.state)}`,
    ...{ turn, time, night, visibility, phasing, phase, waitingFor, casualties },
    stacks: [...stacksSeenBy(at, viewer, "union"), ...stacksSeenBy(at, viewer, "confederate")],
    armies: SIDES.filter((side) => mayKnow(viewer, side) && armyOf(at, side).commands.length > 0).map((side) =>
      armyView(at, side),
    ),
    firedOn: firedOn as CwbView["firedOn"],
    bridges: bridgesOf(at),
    breakdown: [...(verdict?.breakdown ?? [])],
  };
}
