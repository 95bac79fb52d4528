/** What each piece can do now. Every offer has passed the check that would accept it. */
import { adjacent, DIRECTIONS, turned, type Hex } from "../../../geometry";
import { allowed, isRefusal, type Side } from "../../../kit";
import { planCharge } from "../close-combat/charge";
import { targetsFor } from "../fire/targets";
import { bridgesBeside, planBridgeWork } from "../movement/bridges";
import { refuseDetachment, refuseMerger } from "../movement/detachments";
import { refuseExit } from "../movement/exits";
import { closingMove, planExtension } from "../movement/extending";
import { refuseFacing } from "../movement/facing";
import { refuseForcedMarch } from "../movement/forced-march";
import { otherFormation, refuseFormation } from "../movement/formation";
import { marchOf, planLeg } from "../movement/move";
import { planRestack } from "../movement/stacking";
import { nameOf } from "../names";
import { idsOf, isExtension, isGuns, isTroops, isUnit, type Piece } from "../pieces";
import { hexOf, stackAt, unitsAt, type Position } from "../position";
import { refuseDrawingUp, refusePlacing } from "../set-up/changes";
import { hexesOpenTo, zonesOf } from "../set-up/zones";
import { knownEnemy } from "../sight/enemy";
import { planRecovery } from "../supply/recovery";
import type { Kind } from "./declared";
import { namesOf, type CwbOffer } from "./offer";
import { refuseTiming } from "./timing";

type Offering = (at: Position, side: Side, one: Piece) => Draft | false | undefined;

interface Draft {
  readonly does: string;
  readonly input: object;
  readonly hexes?: string[];
  readonly options?: string[];
}

/** The first of the hexes that will do is the example. */
function toward(does: string, hexes: readonly Hex[], input: (hex: string) => object): ReturnType<Offering> {
  return hexes[0] && { does, input: input(hexes[0].name), hexes: namesOf(hexes) };
}

const around = (at: Position, one: Piece): Hex[] => adjacent(hexOf(at, one));
const isOnTop = (at: Position, side: Side, one: Piece): boolean => unitsAt(at, side, one.hex)[0] === one;

const OFFERINGS: Partial<Record<Kind, Offering>> = {
  place(at, side, one) {
    const zone = zonesOf(at, side).get(one.id);
    const hexes = (zone ? hexesOpenTo(at, side, zone) : []).filter((hex) => allowed(refusePlacing(at, side, one, hex)));
    return toward("set up elsewhere", hexes, (hex) => ({ piece: one.id, hex }));
  },
  move(at, side, { id }) {
    const march = marchOf(at, side, { pieces: [id] });
    const leg = isRefusal(march) ? undefined : march.firstDestination();
    return leg && { does: "move", input: { pieces: [id], to: leg.hex.name } };
  },
  exit: (at, side, one) =>
    allowed(refuseExit(at, side, [one])) && { does: "leave the map", input: { pieces: [one.id] } },
  changeFormation(at, side, one) {
    const formation = otherFormation(one);
    const deny = at.state.phase === "setUp" ? refuseDrawingUp : refuseFormation;
    return (
      isUnit(one) &&
      allowed(deny(at, side, one, formation)) && {
        does: `change to ${formation}`,
        input: { piece: one.id, formation },
        options: [formation],
      }
    );
  },
  face: (at, side, one) =>
    isOnTop(at, side, one) &&
    allowed(refuseFacing(at, side, hexOf(at, one))) && {
      does: "turn",
      input: { hex: one.hex, facing: turned(one.facing, 1) },
      hexes: [one.hex],
      options: [...DIRECTIONS],
    },
  restack: (at, side, one) =>
    isUnit(one) &&
    !isOnTop(at, side, one) &&
    allowed(planRestack(at, side, [one.id])) && { does: "go on top", input: { pieces: [one.id] } },
  closeCombat(at, side, one) {
    const held = isTroops(one) ? around(at, one).filter((hex) => knownEnemy(at, side).holds(hex)) : [];
    const hexes = held.filter((hex) => allowed(planCharge(at, side, [one.id], hex.name)));
    return toward("close combat", hexes, (hex) => ({ pieces: [one.id], hex }));
  },
  extend(at, side, one) {
    const hexes =
      one.formation === "line"
        ? around(at, one).filter((hex) => allowed(planExtension(at, side, one.id, hex.name)))
        : [];
    return toward("extend the line", hexes, (hex) => ({ piece: one.id, hex }));
  },
  closeUp(at, side, one) {
    const closing = isExtension(one) && closingMove(at, side, one.id);
    if (!closing || isRefusal(closing)) return false;
    const march = marchOf(at, side, closing);
    return !isRefusal(march) && allowed(planLeg(at, march, closing)) && { does: "close up", input: { piece: one.id } };
  },
  forceMarch: (at, side, one) =>
    isTroops(one) && allowed(refuseForcedMarch(at, side, one)) && { does: "force march", input: { piece: one.id } },
  markRecovery: (at, side, { id, brigade }) =>
    brigade === id && allowed(planRecovery(at, side, id)) && { does: "recover stragglers", input: { brigade } },
  detachGuns(at, side, one) {
    const sizes = isGuns(one) ? [2, 3].filter((gunPoints) => allowed(refuseDetachment(at, side, one, gunPoints))) : [];
    return (
      sizes.length > 0 && {
        does: "detach guns",
        input: { piece: one.id, gunPoints: sizes[0] },
        options: sizes.map(String),
      }
    );
  },
  mergeGuns(at, side, one) {
    const options = isGuns(one)
      ? idsOf(stackAt(at, side, one.hex).filter((other) => allowed(refuseMerger(one, other))))
      : [];
    return options.length > 0 && { does: "merge", input: { piece: one.id, into: options[0] }, options };
  },
  workOnBridge(at, side, one) {
    const options = idsOf(bridgesBeside(at, one).filter(({ id }) => allowed(planBridgeWork(at, side, one.id, id))));
    return options.length > 0 && { does: "work on a bridge", input: { piece: one.id, bridge: options[0] }, options };
  },
  fire(at, side, one) {
    const targets = targetsFor(at, side, [one]);
    const [first] = targets;
    const hexes = [...new Set(targets.map(({ hex }) => hex))];
    return (
      first && {
        does: "fire",
        input: { firers: [one.id], target: first.hex, ...(first.atGuns ? { atGuns: true } : {}) },
        hexes,
      }
    );
  },
};

/** The kinds of action that a single piece can take, and that have their place now. */
export const pieceKinds = (at: Position, side: Side): Kind[] =>
  (Object.keys(OFFERINGS) as Kind[]).filter((kind) => allowed(refuseTiming(at.state, side, kind)));

export function offersFor(at: Position, side: Side, one: Piece, kinds: readonly Kind[]): CwbOffer[] {
  return kinds.flatMap((kind) => {
    const draft = OFFERINGS[kind]?.(at, side, one);
    if (!draft) return [];
    const { does, input, hexes = [], options = [] } = draft;
    return [
      {
        label: `${nameOf(at, side, one)}: ${does}`,
        example: { kind, input },
        choices: { pieces: [one.id], hexes, options },
      },
    ];
  });
}
