/** What a store holds besides games' logs: players, read-only tokens, webhooks, and traces of games that are gone. */
import { deleteGame, Deletions } from "../../../src/service/deletions";
import type { EventStore } from "../../../src/service/event-store";
import { Games } from "../../../src/service/games";
import { AddressGuard } from "../../../src/service/notices/address-guard";
import type { Owner } from "../../../src/service/notices/registry";
import { Webhooks } from "../../../src/service/notices/webhooks";
import { createReadOnlyToken, revokeReadOnlyToken } from "../../../src/service/players/read-only-tokens";
import { isPlayerToken } from "../../../src/service/players/tokens";
import { Sitting } from "./sitting";

export const CLUB = "club.json";

interface Keys {
  readonly gameIds: string[];
  /** Of players, and read-only ones. Some have been replaced or revoked, and must stay so. */
  readonly tokens: string[];
  readonly owners: Owner[];
}

export interface ClubRecord {
  readonly keys: Keys;
  readonly found: object;
}

/** Nothing sends their notices, here or in the tests. */
const webhooksIn = (store: EventStore): Webhooks =>
  new Webhooks(store, new AddressGuard(), (fault) => {
    throw fault;
  });

/** What the keys open, as plain JSON. */
export async function foundBy(store: EventStore, games: Games, { gameIds, tokens, owners }: Keys): Promise<object> {
  const orCode = ({ code }: { code: string }): string => code;
  async function gameOf(id: string) {
    const seatOf = async (token: string) => (await games.look(id, { token }))?.seat;
    const meta = (await games.look(id))?.meta;
    const seats = await Promise.all(tokens.map((token) => seatOf(token).catch(orCode)));
    return { status: meta?.status, hasBegun: meta?.hasBegun, seats };
  }
  const playerOf = (token: string) =>
    games.players.holding(token).then(({ name, games: own }) => ({ name, games: [...own.keys()] }), orCode);
  const webhooksOf = async (owner: Owner) =>
    (await webhooksIn(store).ownedBy(owner)).map((webhook) => {
      const { id, settings, delivered, failures, lastFailure, isOff } = webhook;
      const progress = gameIds.map((gameId) => [webhook.passedIn(gameId), webhook.progressOf(gameId, "confederate")]);
      return { id, settings, delivered, failures, lastFailure, isOff, progress };
    });
  const found = {
    games: await Promise.all(gameIds.map(gameOf)),
    players: await Promise.all(tokens.filter(isPlayerToken).map(playerOf)),
    webhooks: await Promise.all(owners.map(webhooksOf)),
    deletions: (await Deletions.read(store)).all,
  };
  return JSON.parse(JSON.stringify(found));
}

export class Club {
  private constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly keys: Keys,
    readonly playerTokens: readonly string[],
  ) {}

  static async found(store: EventStore, games: Games): Promise<Club> {
    const [meade, lee] = [await games.players.create({ name: "Meade" }), await games.players.create({ name: "Lee" })];
    const { token } = await games.players.replaceToken(lee.token);
    const keys = { gameIds: [], tokens: [meade.token, lee.token, token], owners: [] };
    const club = new Club(store, games, keys, [meade.token, token]);
    await club.addWebhooks({ playerId: lee.player.id });
    return club;
  }

  /** Gives a seat of the game read-only tokens and webhooks. */
  async follow({ loaded, tokens }: Sitting): Promise<void> {
    const held = await this.games.heldSeat(loaded.id, tokens.confederate);
    const [kept, revoked] = [await createReadOnlyToken(held, { label: "Chat" }), await createReadOnlyToken(held, {})];
    await revokeReadOnlyToken(held, revoked.readOnlyToken.id);
    this.keys.gameIds.push(loaded.id);
    this.keys.tokens.push(kept.token, revoked.token);

    const webhook = await this.addWebhooks({ gameId: loaded.id, seat: held.seat, claim: held.claim });
    const [time, where] = [new Date().toISOString(), { gameId: loaded.id, logLength: loaded.history.length }];
    const history = [
      { type: "webhook.attemptBegan", until: time },
      { type: "webhook.attemptFailed", time, reason: "The receiver answered 503.", retryAt: time },
      { type: "webhook.resumed" },
      { type: "webhook.delivered", time, seat: held.seat, ...where },
      { type: "webhook.gamePassed", ...where },
      { type: "webhook.attemptFailed", time, reason: "The receiver answered 410." },
    ] as const;
    for (const record of history) await webhook.add(() => record);
  }

  /** Adds a cancelled game and a deleted one, and gives the record. */
  async close(): Promise<ClubRecord> {
    const { store, games, keys } = this;
    const { id: scenario } = (await games.look(keys.gameIds[0]))!.meta.terms.scenario;
    const [cancelled, deleted] = [await games.create({ scenario }), await games.create({ scenario })];
    const waiting = await Sitting.at(games, { ...cancelled, invitations: cancelled.invitations.slice(0, 1) });
    await waiting.act("union", { cancelGame: true });
    await deleteGame(store, deleted.game.gameId);
    keys.gameIds.push(cancelled.game.gameId, deleted.game.gameId);
    // A node that has not loaded them sees only what is stored.
    return { keys, found: await foundBy(store, new Games(store, games.catalogue), keys) };
  }

  /** One is kept, and one removed. */
  private async addWebhooks(owner: Owner) {
    const webhooks = webhooksIn(this.store);
    const add = (format: "JSON" | "SLACK") =>
      webhooks.add(owner, { url: "https://club.invalid/hook", format, dispatch: true }, {});
    await webhooks.remove(owner, (await add("SLACK")).id);
    this.keys.owners.push(owner);
    return add("JSON");
  }
}
