/** What each piece can do now. */
import { adjacent, DIRECTIONS, turned, type Hex } from "../../../geometry";
import { allowed, isRefusal, type Side } from "../../../kit";
import { targetsFor } from "../fire/targets";
import { bridgesBeside, planBridgeWork } from "../movement/bridges";
import { refuseDetachment, refuseMerger } from "../movement/detachments";
import { otherFormation } from "../movement/formation";
import { marchOf } from "../movement/move";
import { nameOf } from "../names";
import { idsOf, isExtension, isGuns, isTroops, isUnit, type Piece } from "../pieces";
import { hexOf, stackAt, unitsAt, type Position } from "../position";
import { hexesOpenTo, zonesOf } from "../set-up/zones";
import { knownEnemy } from "../sight/enemy";
import type { InputOf, Kind } from "./declared";
import { hexOffers, type HexDraft } from "./hex-offers";
import type { CwbOffer, CwbOfferer } from "./offer";
import { refuseTiming } from "./timing";

/** What a piece might do. It is offered if the action's plan accepts its input, or the input for one of its hexes. */
type Draft<K extends Kind> = { readonly does: string } & (
  { readonly input: InputOf<K>; readonly hexes?: string[]; readonly options?: string[] } | HexDraft<K>
);

type Drafter<K extends Kind> = (at: Position, side: Side, one: Piece) => Draft<K> | false | undefined;

const around = (at: Position, one: Piece): Hex[] => adjacent(hexOf(at, one));
const isOnTop = (at: Position, side: Side, one: Piece): boolean => unitsAt(at, side, one.hex)[0] === one;

const DRAFTERS: { readonly [K in Kind]?: Drafter<K> } = {
  place(at, side, one) {
    const zone = zonesOf(at, side).get(one.id);
    const inputAt = (hex: string): InputOf<"place"> => ({ piece: one.id, hex });
    return zone && { does: "set up elsewhere", among: hexesOpenTo(at, side, zone), inputAt };
  },
  move(at, side, { id }) {
    // As in `reach`: a program that takes the example should not be left overstacked.
    const march = marchOf(at, side, { pieces: [id] }, false);
    const leg = isRefusal(march) ? undefined : march.firstDestination();
    return leg && { does: "move", input: { pieces: [id], to: leg.hex.name } };
  },
  exit: (_at, _side, { id }) => ({ does: "leave the map", input: { pieces: [id] } }),
  changeFormation(_at, _side, one) {
    const formation = otherFormation(one);
    return isUnit(one) && { does: `change to ${formation}`, input: { piece: one.id, formation }, options: [formation] };
  },
  face: (at, side, one) =>
    isOnTop(at, side, one) && {
      does: "turn",
      input: { hex: one.hex, facing: turned(one.facing, 1) },
      hexes: [one.hex],
      options: [...DIRECTIONS],
    },
  restack: (at, side, one) =>
    isUnit(one) && !isOnTop(at, side, one) && { does: "go on top", input: { pieces: [one.id] } },
  closeCombat: (at, side, one) =>
    isTroops(one) && {
      does: "close combat",
      among: around(at, one).filter((hex) => knownEnemy(at, side).holds(hex)),
      inputAt: (hex) => ({ pieces: [one.id], hex }),
    },
  extend: (at, _side, one) =>
    one.formation === "line" && {
      does: "extend the line",
      among: around(at, one),
      inputAt: (hex) => ({ piece: one.id, hex }),
    },
  closeUp: (_at, _side, one) => isExtension(one) && { does: "close up", input: { piece: one.id } },
  forceMarch: (_at, _side, one) => isTroops(one) && { does: "force march", input: { piece: one.id } },
  markRecovery: (_at, _side, { id, brigade }) => brigade === id && { does: "recover stragglers", input: { brigade } },
  detachGuns(at, side, one) {
    const sizes = isGuns(one) ? [2, 3].filter((gunPoints) => allowed(refuseDetachment(at, side, one, gunPoints))) : [];
    const [gunPoints] = sizes;
    return (
      gunPoints !== undefined && {
        does: "detach guns",
        input: { piece: one.id, gunPoints },
        options: sizes.map(String),
      }
    );
  },
  mergeGuns(at, side, one) {
    const options = isGuns(one)
      ? idsOf(stackAt(at, side, one.hex).filter((other) => allowed(refuseMerger(one, other))))
      : [];
    const [into] = options;
    return into !== undefined && { does: "merge", input: { piece: one.id, into }, options };
  },
  workOnBridge(at, side, one) {
    const works = bridgesBeside(at, one)
      .map(({ id }) => planBridgeWork(at, side, one.id, id))
      .filter(allowed);
    const [first] = works;
    const options = works.map(({ site }) => site.id);
    return first && { does: `${first.job} a bridge`, input: { piece: one.id, bridge: first.site.id }, options };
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

/** The kinds of action that a single piece can take, and that may be taken in this phase. */
export const pieceKinds = (at: Position, side: Side): Kind[] =>
  (Object.keys(DRAFTERS) as Kind[]).filter((kind) => allowed(refuseTiming(at.state, side, kind)));

export function offersFor(at: Position, side: Side, one: Piece, kinds: readonly Kind[], offer: CwbOfferer): CwbOffer[] {
  const name = nameOf(at, side, one);
  return kinds.flatMap((kind) => {
    const draft = DRAFTERS[kind]?.(at, side, one);
    if (!draft) return [];
    const [label, pieces] = [`${name}: ${draft.does}`, [one.id]];
    if ("among" in draft) return hexOffers<Kind>(offer, kind, label, draft, { pieces });
    const { input, hexes = [], options = [] } = draft;
    return offer(kind, label, [input], { pieces, hexes, options });
  });
}
