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

  constructor(
    private readonly rules: Rules,
    private readonly stateAt: (viewer: Viewer, cursor: number) => GameState,
  ) {}

  at(viewer: Viewer, cursor: number): View {
    const key = `${viewer}:${cursor}`;
    let view = this.views.get(key);
    if (!view) this.views.set(key, (view = viewOf(this.rules, this.stateAt(viewer, cursor), viewer)));
    return view;
  }
}
