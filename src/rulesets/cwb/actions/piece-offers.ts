/** What each piece can do now. Every offer has passed the check that would accept it. */
import { adjacent, DIRECTIONS, turned, type Hex } from "../../../geometry";
import { isRefusal, type Side } from "../../../kernel";
import { planCharge } from "../close-combat/charge";
import { anchorOf, commandOf, lineOfCommand } from "../command/chain";
import { targetsFor } from "../fire/targets";
import { waitingPiece } from "../movement/arrivals";
import { closingMove, planExtension, refuseDetachment, refuseMerger } from "../movement/detachments";
import { entryTerms, planEntry, planEntryLeg } from "../movement/entry";
import { refuseExit } from "../movement/exits";
import { otherFormation, refuseForcedMarch, refuseFormation } from "../movement/formation";
import { marchOf, planLeg, refuseFacing } from "../movement/move";
import { nameById, nameOf } from "../names";
import { isGuns, isTroops, isUnit, type Piece } from "../pieces";
import { armyOf, findPiece, hexOf, stackAt, unitsAt, type Position } from "../position";
import { refuseDrawingUp, refusePlacing } from "../set-up/changes";
import { hexesOpenTo, zonesOf } from "../set-up/zones";
import { knownEnemy } from "../sight/enemy";
import { planRecovery } from "../supply/recovery";
import { allowed, offer, type CwbOffer } from "./offer";

const namesOf = (hexes: readonly Hex[]): string[] => hexes.map(({ name }) => name);

/** One offer for all the hexes that will do, with the first as its example. */
const among = (hexes: readonly Hex[], make: (hex: string, all: string[]) => CwbOffer): CwbOffer[] =>
  hexes[0] ? [make(hexes[0].name, namesOf(hexes))] : [];

function arranging(at: Position, side: Side, one: Piece): CwbOffer[] {
  if (!isUnit(one)) return [];
  const [pieces, name, formation] = [[one.id], nameOf(at, side, one), otherFormation(one)];
  const onTop = unitsAt(at, side, one.hex)[0] === one;
  const mayChange = allowed((at.state.phase === "setUp" ? refuseDrawingUp : refuseFormation)(at, side, one, formation));
  return [
    ...(mayChange
      ? [offer("changeFormation", `${name}: change to ${formation}`, { piece: one.id, formation }, { pieces })]
      : []),
    ...(onTop && allowed(refuseFacing(at, side, hexOf(at, one)))
      ? [
          offer(
            "face",
            `${name}: turn`,
            { hex: one.hex, facing: turned(one.facing, 1) },
            { pieces, hexes: [one.hex], options: [...DIRECTIONS] },
          ),
        ]
      : []),
    ...(onTop ? [] : [offer("restack", `${name}: go on top`, { pieces }, { pieces })]),
  ];
}

function settingUp(at: Position, side: Side, one: Piece): CwbOffer[] {
  const zone = zonesOf(at, side).get(one.id);
  const hexes = (zone ? hexesOpenTo(at, side, zone) : []).filter((hex) => allowed(refusePlacing(at, side, one, hex)));
  const label = `${nameOf(at, side, one)}: set up elsewhere`;
  return among(hexes, (hex, all) => offer("place", label, { piece: one.id, hex }, { pieces: [one.id], hexes: all }));
}

function marching(at: Position, side: Side, one: Piece): CwbOffer[] {
  const [pieces, name] = [[one.id], nameOf(at, side, one)];
  const march = marchOf(at, side, { pieces });
  const to = isRefusal(march) ? undefined : march.firstDestination()?.hex.name;
  return [
    ...(to === undefined ? [] : [offer("move", `${name}: move`, { pieces, to }, { pieces })]),
    ...(allowed(refuseExit(at, side, [one])) ? [offer("exit", `${name}: leave the map`, { pieces }, { pieces })] : []),
  ];
}

function troopOffers(at: Position, side: Side, one: Piece): CwbOffer[] {
  const [piece, pieces, name] = [one.id, [one.id], nameOf(at, side, one)];
  const around = adjacent(hexOf(at, one));
  const closing = closingMove(at, side, piece);
  const march = isRefusal(closing) ? closing : marchOf(at, side, closing);
  const mayClose = !isRefusal(closing) && !isRefusal(march) && allowed(planLeg(at, march, closing));
  const charges = around.filter(
    (hex) => knownEnemy(at, side).holds(hex) && allowed(planCharge(at, side, pieces, hex.name)),
  );
  const room =
    one.formation === "line" ? around.filter((hex) => allowed(planExtension(at, side, piece, hex.name))) : [];
  return [
    ...among(charges, (hex, hexes) =>
      offer("closeCombat", `${name}: close combat`, { pieces, hex }, { pieces, hexes }),
    ),
    ...among(room, (hex, hexes) => offer("extend", `${name}: extend the line`, { piece, hex }, { pieces, hexes })),
    ...(mayClose ? [offer("closeUp", `${name}: close up`, { piece }, { pieces })] : []),
    ...(allowed(refuseForcedMarch(one)) ? [offer("forceMarch", `${name}: force march`, { piece }, { pieces })] : []),
    ...(one.brigade === piece && allowed(planRecovery(at, side, piece))
      ? [offer("markRecovery", `${name}: recover stragglers`, { brigade: piece }, { pieces })]
      : []),
  ];
}

function gunOffers(at: Position, side: Side, one: Piece): CwbOffer[] {
  const [piece, pieces, name] = [one.id, [one.id], nameOf(at, side, one)];
  const sizes = [2, 3].filter((gunPoints) => allowed(refuseDetachment(one, gunPoints)));
  const mates = stackAt(at, side, one.hex)
    .filter((other) => allowed(refuseMerger(one, other)))
    .map(({ id }) => id);
  return [
    ...(sizes[0]
      ? [
          offer(
            "detachGuns",
            `${name}: detach guns`,
            { piece, gunPoints: sizes[0] },
            { pieces, options: sizes.map(String) },
          ),
        ]
      : []),
    ...(mates[0] ? [offer("mergeGuns", `${name}: merge`, { piece, into: mates[0] }, { pieces, options: mates })] : []),
  ];
}

function firing(at: Position, side: Side, one: Piece): CwbOffer[] {
  const targets = targetsFor(at, side, [one]);
  const [first] = targets;
  if (!first) return [];
  const example = { firers: [one.id], target: first.hex, ...(first.atGuns ? { atGuns: true } : {}) };
  return [
    offer("fire", `${nameOf(at, side, one)}: fire`, example, {
      pieces: [one.id],
      hexes: [...new Set(targets.map(({ hex }) => hex))],
    }),
  ];
}

export function offersFor(at: Position, side: Side, one: Piece): CwbOffer[] {
  switch (at.state.phase) {
    case "setUp":
      return [...settingUp(at, side, one), ...arranging(at, side, one)];
    case "movement":
      return [
        ...marching(at, side, one),
        ...arranging(at, side, one),
        ...(isTroops(one) ? troopOffers(at, side, one) : isGuns(one) ? gunOffers(at, side, one) : []),
      ];
    case "defensiveFire":
    case "offensiveFire":
      return firing(at, side, one);
    default:
      return [];
  }
}

export function entryOffers(at: Position, side: Side): CwbOffer[] {
  return armyOf(at, side).reinforcements.flatMap((group) => {
    const { gate, edge } = entryTerms(at, side, group);
    const hexes = namesOf([...new Set([...(gate ? [gate] : []), ...edge])]);
    return group.pieces.flatMap((id) => {
      const entry = planEntry(at, side, { pieces: [id] });
      if (isRefusal(entry)) return [];
      const to = allowed(planEntryLeg(at, entry, {})) ? entry.march.start : entry.march.firstDestination();
      return to
        ? [
            offer(
              "enter",
              `${nameById(at, side, id)}: enter`,
              { pieces: [id], to: to.hex.name },
              { pieces: [id], hexes },
            ),
          ]
        : [];
    });
  });
}

/** Destroyed brigades that could re-form near what is left of their command. */
export function reformingOffers(at: Position, side: Side): CwbOffer[] {
  const gone = armyOf(at, side).lossChart.filter(({ id, stragglers }) => stragglers > 1 && !findPiece(at, side, id));
  return gone.flatMap(({ id: brigade }) => {
    const counter = waitingPiece(at, side, brigade);
    const anchors = counter
      ? lineOfCommand(at, side, commandOf(at, side, counter.command)).flatMap(
          (command) => anchorOf(at, side, command) ?? [],
        )
      : [];
    const centre = anchors[0] && hexOf(at, anchors[0]);
    const sites = centre
      ? at.battle.map.grid.within(centre, 2).filter((hex) => allowed(planRecovery(at, side, brigade, hex.name)))
      : [];
    const label = `${nameById(at, side, brigade)}: re-form from stragglers`;
    return among(sites, (hex, hexes) => offer("markRecovery", label, { brigade, hex }, { pieces: [brigade], hexes }));
  });
}
