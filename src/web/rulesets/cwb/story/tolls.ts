/** What each stack has really lost, which may be less than the fire table called for. */
import type * as Api from "../../../generated/graphql";
import type { Episode, Happenings } from "../../../kit/episodes";
import { counted } from "../../../kit/words";
import { countersIn, type Roster } from "../roster";
import type { Side, View } from "../types";

/** What befell one counter in one episode. Of an enemy's stack, only the top one is known. */
interface Hit {
  readonly side: Side;
  readonly hex: string;
  readonly id?: string;
  men: number;
  guns: number;
  /** How many guns an enemy's battery had to lose is his secret. */
  gunsHit?: boolean;
  isDestroyed?: boolean;
  rolls?: readonly Api.DieRoll[];
}

export interface HexToll {
  readonly side: Side;
  readonly hex: string;
  readonly rows: readonly string[];
  readonly rolls: readonly Api.DieRoll[];
  /** They were destroyed, and the hex is empty. */
  readonly isGrave: boolean;
}

const enemyOf = (side: Side): Side => (side === "union" ? "confederate" : "union");

function hitsIn({ lines }: Episode, roster: Roster, isOwn: (side: Side) => boolean): Hit[] {
  const hits: Hit[] = [];
  const add = (side: Side, hex: string, id?: string | null): Hit => {
    const hit = { side, hex, id: id ?? undefined, men: 0, guns: 0 };
    hits.push(hit);
    return hit;
  };
  const struck = (side: Side): Hit | undefined => hits.findLast((hit) => hit.side === side);
  const hitOn = (side: Side, id: string, hex = struck(side)?.hex ?? ""): Hit =>
    hits.findLast(
      (hit) => hit.side === side && hit.id !== undefined && [hit.id, roster.whole(side, hit.id)].includes(id),
    ) ?? add(side, hex, id);

  for (const { type, json, rolls } of lines) {
    const { side } = json as { side: Side };
    if (type === "cwb.fired") {
      const { hex, topCounter, atGuns, losses } = json as Api.CwbFired;
      const gunsHit = atGuns && losses > 0 && !isOwn(enemyOf(side));
      Object.assign(add(enemyOf(side), hex, topCounter), { rolls, gunsHit });
    } else if (type === "cwb.casualtiesTaken") {
      const { brigade, hex, casualties } = json as Api.CwbCasualtiesTaken;
      hitOn(side, brigade, hex).men += 100 * casualties;
    } else if (type === "cwb.casualtiesCounted" && !isOwn(side)) {
      const hit = struck(side);
      if (hit) hit.men += 100 * (json as Api.CwbCasualtiesCounted).casualties;
    } else if (type === "cwb.gunPointsChanged") {
      const { piece, gunPointsLost } = json as Api.CwbGunPointsChanged;
      if (gunPointsLost) hitOn(side, piece).guns += gunPointsLost;
    } else if (type === "cwb.piecesRemoved") {
      const { pieces, removal } = json as Api.CwbPiecesRemoved;
      if (removal === "destroyed" && pieces[0]) hitOn(side, pieces[0]).isDestroyed = true;
    } else if (type === "cwb.destructionSeen") {
      const { piece, hex } = json as Api.CwbDestructionSeen;
      Object.assign(hitOn(side, piece, hex), { hex, isDestroyed: true });
    }
  }
  return hits;
}

/** A label goes with its troops. If they have gone where the viewer cannot follow, it has nowhere to be. */
function hexNow(view: View, roster: Roster, { side, id, hex }: Hit): string | undefined {
  const stacks = view.stacks.filter((stack) => stack.side === side);
  if (id === undefined) return stacks.find((stack) => stack.hex === hex)?.hex;
  const own = view.armies.find((army) => army.side === side)?.pieces;
  const hexOf = (one: string): string | undefined =>
    (own?.find((piece) => piece.id === one) ?? stacks.find((stack) => countersIn(stack).includes(one)))?.hex;
  return hexOf(id) ?? hexOf(roster.whole(side, id));
}

function rowsOf(hits: readonly Hit[], nameOf: (hit: Hit) => string): string[] {
  const total = (key: "men" | "guns"): number => hits.reduce((sum, hit) => sum + hit[key], 0);
  const rows = [
    ...(total("men") > 0 ? [`−${total("men")}`] : []),
    ...(total("guns") > 0 ? [`−${counted(total("guns"), "gun pt")}`] : []),
    ...(hits.some(({ gunsHit, isDestroyed }) => gunsHit && !isDestroyed) ? ["guns hit"] : []),
    ...new Set(hits.filter(({ isDestroyed }) => isDestroyed).map((hit) => `${nameOf(hit)} destroyed`)),
  ];
  return rows.length > 0 ? rows : ["no loss"];
}

/** One for each side in each hex. */
export function tollsOf(
  { episodes, detailed }: Happenings,
  view: View,
  roster: Roster,
  isOwn: (side: Side) => boolean,
): HexToll[] {
  const hits = episodes.flatMap((episode) =>
    hitsIn(episode, roster, isOwn).map((hit) => (detailed.includes(episode) ? hit : { ...hit, rolls: [] })),
  );
  const graves = hits.filter(({ isDestroyed }) => isDestroyed);
  const byHex = new Map<string, { side: Side; hex: string; hits: Hit[] }>();
  for (const hit of hits) {
    const { side } = hit;
    // An extended line that was hit may have closed up before its brigade was destroyed.
    const graveOf = (id?: string): Hit | undefined => graves.find((grave) => grave.side === side && grave.id === id);
    const hex = (graveOf(hit.id) ?? graveOf(hit.id && roster.whole(side, hit.id)))?.hex ?? hexNow(view, roster, hit);
    if (!hex) continue;
    const group = byHex.get(`${side} ${hex}`) ?? { side, hex, hits: [] };
    byHex.set(`${side} ${hex}`, group);
    group.hits.push(hit);
  }
  return [...byHex.values()].map(({ side, hex, hits: here }) => ({
    ...{ side, hex, rows: rowsOf(here, ({ id = "" }) => roster.short(side, id)) },
    rolls: here.findLast(({ rolls }) => rolls?.length)?.rolls ?? [],
    isGrave: !view.stacks.some((stack) => stack.hex === hex),
  }));
}
