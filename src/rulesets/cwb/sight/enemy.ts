/** The enemy as one side knows him. Whatever is offered, previewed or refused is worked out from this alone. */
import { distance, neighbour, sidesToward, turned, type Direction, type Hex } from "../../../geometry";
import { enemyOf, type Side } from "../../../kernel";
import { DOUBLE_BLIND } from "../options";
import { isGuns, isLeader, isReady, isTroops, isUnit, isWagon, idsOf, type Face, type Piece } from "../pieces";
import { armyOf, least, memo, playing, stacksOf, type Position } from "../position";
import type { BattleMap } from "../scenario/battle-map";

/** Rule 13: a stack's hexside and the two beside it. */
export const frontOf = (facing: Direction): Direction[] => [turned(facing, -1), facing, turned(facing, 1)];

/** A line exactly along the edge of the front is outside it. */
export const isToTheFront = (from: Hex, facing: Direction, to: Hex): boolean =>
  sidesToward(from, to).every((side) => frontOf(facing).includes(side));

export function faceOf(side: Side, hex: string, stack: readonly Piece[]): Face {
  const top = stack.find(isUnit);
  const counter = top && {
    top: top.id,
    topKind: top.kind,
    formation: top.formation,
    facing: top.facing,
    morale: top.morale,
  };
  // Sorted, so that their order betrays nothing of the stack's.
  const named = (kind: (one: Piece) => boolean): string[] => idsOf(stack.filter(kind)).sort();
  return {
    side,
    hex,
    ...counter,
    // A marker on a unit lower down would tell that the unit is there.
    lowAmmo: top?.lowAmmo ?? false,
    troops: stack.some(isTroops),
    artillery: stack.some(isGuns),
    zoc: stack.some(isReady),
    leaders: named(isLeader),
    headquarters: named(({ kind }) => kind === "hq"),
    wagons: named(isWagon),
  };
}

const lastFace = new WeakMap<Piece, { stack: readonly Piece[]; face: Face }>();

/** A stack that has not changed keeps its face, so that comparing faces is mostly comparing identities. */
function rememberedFace(side: Side, hex: string, stack: readonly Piece[]): Face {
  const key = stack[0] as Piece;
  const last = lastFace.get(key);
  if (last?.stack.length === stack.length && last.stack.every((one, index) => one === stack[index])) return last.face;
  const face = faceOf(side, hex, stack);
  lastFace.set(key, { stack, face });
  return face;
}

const faceLists = new WeakMap<readonly Piece[], Face[]>();

/** How all of a side's stacks would look if they were in plain view. */
export function facesOf(at: Position, side: Side): readonly Face[] {
  const { pieces } = armyOf(at, side);
  const faces =
    faceLists.get(pieces) ?? [...stacksOf(at, side)].map(([hex, stack]) => rememberedFace(side, hex, stack));
  faceLists.set(pieces, faces);
  return faces;
}

export class Enemy {
  /** The hexes that hold enemy units, as against lone leaders, HQs and wagons. */
  readonly units: readonly Hex[];
  private readonly faces = new Map<Hex, Face>();
  private readonly zones = new Map<Hex, Hex[]>();

  constructor(
    map: BattleMap,
    readonly stacks: readonly Face[],
  ) {
    for (const face of stacks) {
      const hex = map.hex(face.hex);
      this.faces.set(hex, face);
      for (const side of face.zoc && face.facing ? frontOf(face.facing) : []) {
        const front = neighbour(hex, side);
        if (front) this.zones.set(front, [...(this.zones.get(front) ?? []), hex]);
      }
    }
    this.units = [...this.faces].filter(([, { top }]) => top !== undefined).map(([hex]) => hex);
  }

  at(hex: Hex): Face | undefined {
    return this.faces.get(hex);
  }

  holds(hex: Hex): boolean {
    return this.faces.get(hex)?.top !== undefined;
  }

  zoc(hex: Hex): boolean {
    return this.zones.has(hex);
  }

  /** The stacks whose zone of control this hex is in. */
  controlling(hex: Hex): readonly Hex[] {
    return this.zones.get(hex) ?? [];
  }

  /** Ties go to the same hex whatever order the stacks were seen in. */
  nearest(hex: Hex): Hex | undefined {
    return least(this.units, (other) => [distance(hex, other), other.index]);
  }
}

const enemies = memo((map: BattleMap) => memo((stacks: readonly Face[]) => new Enemy(map, stacks)));

export const knownStacks = (at: Position, side: Side): readonly Face[] =>
  playing(at, DOUBLE_BLIND) ? armyOf(at, side).sighted : at.state.shown[enemyOf(side)];

export const knownEnemy = (at: Position, side: Side): Enemy => enemies(at.battle.map)(knownStacks(at, side));

/** For resolving what happens, never for deciding what a side may try. */
export const trueEnemy = (at: Position, side: Side): Enemy => enemies(at.battle.map)(facesOf(at, enemyOf(side)));
