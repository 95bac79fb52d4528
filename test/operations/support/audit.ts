/** What must be true of a finished game, whatever befell the nodes and the store while it was played. */
import assert from "node:assert/strict";
import type { Cluster } from "./cluster";
import { Match } from "./match";

const story = (events: readonly any[]) => events.map(({ type, json, rolls }) => ({ type, json, rolls }));

function checkEachActionIsLoggedOnce({ acknowledged, terms }: Match, log: readonly any[]): void {
  const taken = log.filter(({ type }) => type === "game.actionTaken").map(({ json }) => json);
  const byBots = taken.filter(({ side }) => terms.bots.some((bot) => bot.side === side));
  assert.deepEqual(
    taken.filter((action) => !byBots.includes(action)).map(({ commandId }) => commandId),
    acknowledged.map(({ command }) => command.commandId),
    "An acknowledged action was lost or doubled",
  );
  assert.equal(new Set(byBots.map(({ commandId }) => commandId)).size, byBots.length, "A bot's action was doubled");

  const logged = new Map(log.map((event) => [event.id, event]));
  const told = acknowledged.flatMap(({ answer }) => answer.events);
  assert.deepEqual(story(told.map(({ id }) => logged.get(id) ?? {})), story(told), "An answer differs from the log");
}

async function checkRetries(match: Match): Promise<void> {
  for (const { command, answer } of match.acknowledged) {
    assert.deepEqual(await match.send(command), answer, "A retry got another answer");
  }
}

async function checkWatchers(match: Match): Promise<void> {
  for (const [viewer, watcher] of Object.entries(match.watchers)) {
    await watcher.finished;
    const shown = (await match.eventsShownTo(viewer)).map(({ id, cursor }) => ({ id, cursor }));
    // Copied, because what Node parses is of another realm than a test's own objects.
    const seen = watcher.seen.map(({ id, cursor }) => ({ id, cursor }));
    assert.deepEqual(seen, shown, `The ${viewer}'s subscriber did not see each event once, in order`);
  }
}

/** An attempt that was cut short before it was stored must not have used up any dice. */
async function checkAgainstCalmTwin(cluster: Cluster, match: Match, log: readonly any[]): Promise<void> {
  const twin = await Match.create(cluster, match.terms);
  for (const { command } of match.acknowledged) await twin.send(command);
  assert.deepEqual(story(await twin.eventsShownTo("referee")), story(log), "The game went otherwise without faults");
}

/** Gives the game's whole log. */
export async function audit(cluster: Cluster, match: Match): Promise<any[]> {
  const log = await match.eventsShownTo("referee");
  checkEachActionIsLoggedOnce(match, log);
  await checkRetries(match);
  await checkWatchers(match);
  // A bot that loses its node makes a new plan, so only games between clients must repeat.
  if (match.terms.bots.length === 0) await checkAgainstCalmTwin(cluster, match, log);
  return log;
}
