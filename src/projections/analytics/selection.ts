/** The finished games that met a filter at one instant. Every measure and table is read from one of these. */
import pLimit from "p-limit";
import type { PinnedScenario } from "../../engine/events/declared";
import { must } from "../../kernel";
import { SCENARIO_PAGE } from "./digest";
import type { Ledger } from "./ledger";
import { pacer } from "../../service/pacing";
import type { GameRow, Row, TableName } from "./tables";
import type { Tally } from "./tallies";
import { Totals, type Summed } from "./totals";

const GAMES_A_READ = 25;

/** However many queries there are, play waits behind a slice of only one. */
const oneAtATime = pLimit(1);

type Origin = Pick<GameRow, "scenario" | "ruleSet">;

export class Selection {
  private readonly totals = new Map<string, Promise<unknown>>();

  /** Every game that may be counted, in the order of their ending. */
  static all(ledger: Ledger): Promise<Selection> {
    return oneAtATime(async () => {
      const finished = new Map<string, GameRow>();
      const giveWay = pacer();
      let games = ledger.gamesAfter(undefined, GAMES_A_READ);
      while (games.length > 0) {
        for (const game of games) finished.set(game.gameId, game);
        await giveWay();
        games = ledger.gamesAfter(games.at(-1), GAMES_A_READ);
      }
      // A game that the store does not have had ended before its fork was imported.
      const isInPlay = (gameId: string): boolean => !finished.has(gameId) && ledger.hasMet(gameId);
      const shown = [...finished.values()].filter(({ withheldFor }) => !withheldFor.some(isInPlay));
      return new Selection(ledger, shown);
    });
  }

  private constructor(
    private readonly ledger: Ledger,
    readonly games: readonly GameRow[],
  ) {}

  where(test: (game: GameRow) => boolean): Selection {
    return new Selection(this.ledger, this.games.filter(test));
  }

  /** The games of each scenario, in the order of its id, with the scenario as the latest of them pinned it. */
  byScenario(): { scenario: PinnedScenario; selection: Selection }[] {
    return [...new Set(this.games.map(({ scenario }) => scenario))].sort().map((id) => {
      const selection = this.where(({ scenario }) => scenario === id);
      const { gameId } = must(selection.games.at(-1), "latest game");
      return { scenario: must(this.ledger.pages<PinnedScenario>(SCENARIO_PAGE, [gameId])[0], "scenario"), selection };
    });
  }

  /** Holds one game's rows at a time. */
  *rows<T extends TableName>(table: T): Generator<Row<T> & { readonly gameId: string }> {
    for (const game of this.games) {
      const { gameId } = game;
      const [rows = []] =
        table === "games" ? [[game as Row<TableName> as Row<T>]] : this.ledger.pages<Row<T>[]>(table, [gameId]);
      for (const row of rows) yield { gameId, ...row };
    }
  }

  /** A tally added up over the games of each scenario. */
  total<R, Key extends keyof R & string, Sum extends string>(
    tally: Tally<R, Key, Sum>,
  ): Promise<(Summed<Key, Sum, R> & Origin)[]> {
    const total = this.totals.get(tally.name) ?? oneAtATime(() => this.addUp(tally));
    this.totals.set(tally.name, total);
    return total as Promise<(Summed<Key, Sum, R> & Origin)[]>;
  }

  private async addUp({
    name,
    keys,
    sums,
  }: Pick<Tally<unknown, string, string>, "name" | "keys" | "sums">): Promise<Origin[]> {
    const scenarios = new Map<string, { origin: Origin; totals: Totals<Record<string, number>, string, string> }>();
    const giveWay = pacer();
    for (let first = 0; first < this.games.length; first += GAMES_A_READ) {
      const games = this.games.slice(first, first + GAMES_A_READ);
      const ids = games.map(({ gameId }) => gameId);
      const pages = this.ledger.pages<Record<string, number>[]>(name, ids);
      games.forEach(({ scenario, ruleSet }, index) => {
        const group = scenarios.get(scenario) ?? { origin: { scenario, ruleSet }, totals: new Totals(keys, sums) };
        scenarios.set(scenario, group);
        group.totals.add(must(pages[index], "page"));
      });
      await giveWay();
    }
    return [...scenarios.values()].flatMap(({ origin, totals }) => totals.rows.map((row) => ({ ...origin, ...row })));
  }
}
