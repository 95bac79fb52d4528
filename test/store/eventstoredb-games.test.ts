/** What is built on the store, run through the EventStoreDB adapter. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { openStore } from "../../src/store";
import { adjutant, allViews, liveGame, saved } from "../archives/support/archives";
import { END_PHASE, fireAt, node } from "../support/service";
import { closedAfterwards, stoppedAfterwards, temporaryDirectory } from "./support/fixtures";
import { TestServer } from "./support/test-server";

/** Never a real server, whose other games the analytics would count. */
async function database() {
  const { url } = stoppedAfterwards(await TestServer.start());
  return { url, store: closedAfterwards(await openStore({ store: url })) };
}

it("a disputed game and its fork are played on one database, imported into another, and counted there", async () => {
  const [here, there, folder] = [await database(), await database(), temporaryDirectory()];
  const game = await liveGame({ referee: true }, here.store);
  const play = async (seat: string, action: Record<string, unknown>) => {
    const { refusal, events } = await game.act(seat, action);
    expect(refusal).toBeUndefined();
    return events[1].id;
  };
  const note = "Too far.";
  await play("union", { picketLine: { move: { post: "u2", to: { yards: 5 } } } });
  await play("union", { takeBack: true });
  const shot = await play("union", fireAt("c2"));
  await play("union", END_PHASE);
  const dispute = await play("confederate", { raiseDispute: { event: shot, note } });
  await play("referee", { answerDispute: { dispute, note: "Agreed." } });
  await play("referee", { rewind: { beforeEvent: shot, note } });
  await play("referee", { correct: { note, picketLine: { place: { post: "u2", to: { yards: 9 } } } } });
  const fork = (await game.games.fork({ gameId: game.id }, game.tokens.referee)).game.gameId;
  await play("referee", { adjudicate: { winner: "union", note } });
  await play("referee", { amendVerdict: { winner: "confederate", note } });

  for (const id of [game.id, fork]) {
    const { stdout } = await adjutant(["export", id, "--store", here.url]);
    const file = saved(folder, stdout.trimEnd().split("\n"));
    const importing = async () => JSON.parse((await adjutant(["import", file, "--store", there.url, "--json"])).stdout);
    const { events, added } = await importing();
    expect([added, (await importing()).added]).toEqual([events, 0]);
  }
  const imported = node(there.store);
  expect(await allViews(imported, game.id)).toEqual(await allViews(game.games, game.id));
  expect((await imported.look(game.id))!.disputes).toMatchObject([{ eventId: shot, answer: "Agreed." }]);
  expect((await imported.look(fork))!.meta.terms.fork).toMatchObject({ parent: game.id });

  const exported = await adjutant(["analytics", "export", "--store", there.url, "--out", folder, "--format", "csv"]);
  expect(exported).toMatchObject({ status: 0, stderr: "" });
  const table = (name: string) => parse<any>(readFileSync(join(folder, `${name}.csv`)), { columns: true, bom: true });
  expect(table("games")).toMatchObject([{ game_id: game.id, winner: "confederate", amended: "true" }]);
  const thrownFor = table("rolls").map(({ event_id }) => event_id);
  expect([thrownFor.length > 0, thrownFor.includes(shot)]).toEqual([true, false]);
});
