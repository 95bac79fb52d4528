import { archiveFrame } from "../archives/writing";
import { seal } from "../engine/events/envelope";
import type { Game } from "../engine/game";
import { deriveGameId } from "../engine/game-id";
import { itemsFrom } from "../engine/stack";
import { must } from "../kernel";
import type { Setting } from "./setting";

/**
 * A new line of play gets a new id, so that several from one start can be imported into one store. One that goes on
 * from a live game holds that game's secrets, so it keeps the id, and the store that has the game refuses it.
 */
function idOf({ origin }: Setting, head: string): string {
  const { closing, trailer } = origin?.archive ?? {};
  return trailer && (!closing || trailer.head === head) ? trailer.gameId : deriveGameId(head);
}

export function archiveText(setting: Setting, game: Game): string {
  const { prepared, files, origin } = setting;
  // Events from an archive keep their bytes, so that its receipts still vouch for them.
  const kept = origin?.archive.entries.slice(0, origin.length) ?? [];
  const bodies = kept.map(({ record }) => record.body);
  let last = kept.at(-1)?.hash ?? null;
  for (const { events } of itemsFrom(game.log).filter(({ start }) => start >= kept.length)) {
    const sealed = seal(events, prepared.eventTypes, last);
    bodies.push(...sealed.records.map(({ body }) => body));
    last = sealed.head;
  }
  const head = must(last, "event");
  const { before, after } = archiveFrame(
    {
      gameId: idOf(setting, head),
      diceSecret: game.meta.closing ? undefined : setting.diceSecret,
      withheldFor: origin?.archive.header.withheldFor,
      count: game.length,
      head,
    },
    files,
  );
  return [...before, ...bodies, after, ""].join("\n");
}
