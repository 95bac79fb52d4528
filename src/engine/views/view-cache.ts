import { LRUCache } from "lru-cache";
import type { Rules, Viewer } from "../../kernel";
import type { GameState } from "../game";

export type View = { readonly clock: string };

const VIEWS_KEPT = 12;

/** The closing event lifts the fog. */
export const eyesOf = (viewer: Viewer, { meta }: GameState): Viewer => (meta.closing ? "referee" : viewer);

export const viewOf = (rules: Rules, state: GameState, viewer: Viewer): View =>
  rules.view(state.position, eyesOf(viewer, state));

/** The views last asked for. Each update's patch starts from the view that the one before ended with. */
export class ViewCache {
  private readonly views = new LRUCache<string, View>({ max: VIEWS_KEPT });
  /** The last that was made through each viewer's eyes. The next is built from it. */
  private readonly last: Partial<Record<Viewer, { readonly state: unknown; readonly view: View }>> = {};

  constructor(
    private readonly rules: Rules,
    private readonly stateAt: (viewer: Viewer, cursor: number) => GameState,
  ) {}

  at(viewer: Viewer, cursor: number): View {
    const key = `${viewer}:${cursor}`;
    const known = this.views.get(key);
    if (known) return known;
    const state = this.stateAt(viewer, cursor);
    const eyes = eyesOf(viewer, state);
    const view = this.rules.view(state.position, eyes, this.last[eyes]);
    this.last[eyes] = { state: state.position, view };
    this.views.set(key, view);
    return view;
  }
}
