import { until } from "../support/until";
import { Stage, type SeatedGame } from "./support/stage";
import type { Visitor } from "./support/visitor";

const stage = new Stage();

const BRIGADE = "3/1/3v";

/** Ends phases until the game is as wanted. */
async function playUntil(game: SeatedGame, field: string, isThere: (moment: any) => boolean): Promise<void> {
  for (;;) {
    const { awaitingSeats, moment } = await stage.look(game, "confederate", "awaitingSeats moment { turn phase }");
    if (isThere(moment)) return;
    await stage.act(game, awaitingSeats[0], { [field]: { endPhase: true } });
  }
}

/** Brawner Farm, after one Union brigade has moved twice. */
async function twoMoves(terms: object = {}) {
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", seed: "referee", ...terms });
  await playUntil(game, "cwb", ({ phase }) => phase === "union movement");
  const moves = [];
  for (const to of ["B29.02", "B30.02"]) {
    const events = await stage.act(game, "union", { cwb: { move: { pieces: [BRIGADE], to } } });
    moves.push(events.find(({ type }) => type === "cwb.moved"));
  }
  return { game, moves };
}

const showsBrigadeIn = ({ page }: Visitor, hex: string) =>
  page.locator(`.cwb-stack[data-counter="${BRIGADE}"][data-hex="${hex}"]`).waitFor({ state: "attached" });

async function correct(referee: Visitor, kind: string, subject: string, fields: Record<string, string>): Promise<void> {
  await referee.press("Correct the position");
  const form = referee.page.getByRole("dialog");
  await form.getByRole("combobox", { name: "What to correct" }).selectOption(kind);
  const label = (await form.locator("option", { hasText: subject }).first().textContent())!;
  expect(await form.locator("input:visible").count()).toBe(0);
  await form.getByRole("combobox", { name: /^Which/ }).selectOption({ label });
  for (const [present, value] of Object.entries(fields)) await form.getByPlaceholder(present).first().fill(value);
  await form.getByLabel("Your reasons").fill("Put right.");
  await referee.press("Correct");
  await form.waitFor({ state: "hidden" });
}

it("a rewind is shown where it would lead, and the map follows it", async () => {
  const { game, moves } = await twoMoves();
  await stage.act(game, "union", { proposeRewind: { beforeEvent: moves[1].id, note: "One hex too far." } });
  const player = await stage.sit(game, "confederate");
  await showsBrigadeIn(player, "B30.02");
  await player.press("Show where to");
  await showsBrigadeIn(player, "B29.02");
  await player.press("Previous phase");
  await player.press("Accept the rewind");
  await player.press("Go ahead");
  await player.button("Back to the game").waitFor({ state: "detached" });
  await showsBrigadeIn(player, "B29.02");
});

it("the referee changes eyes in place, corrects the present, and forks what the map shows with teams", async () => {
  const { game, moves } = await twoMoves({ referee: true });
  const referee = await stage.sit(game, "referee");
  const slider = referee.page.getByRole("slider");
  // The record of the second move comes just before the move itself, and the enemy is not shown it.
  const { at } = await stage.look(game, "referee", `at(when: { before: "${moves[1].id}" }) { cursor }`);
  const review = async () => {
    await referee.press("Review");
    await slider.fill(String(at.cursor + 1));
    await showsBrigadeIn(referee, "B29.02");
    await referee.settled();
  };
  await review();
  for (const viewer of ["union", "confederate", "referee"]) {
    await referee.page.getByRole("combobox", { name: "Seen by" }).selectOption(viewer);
    await referee.settled();
    await showsBrigadeIn(referee, "B29.02");
  }
  expect(await slider.inputValue()).toBe(String(at.cursor + 1));

  await referee.tab("Game");
  await correct(referee, "place", `(${BRIGADE})`, { "Now B30.02": "B31.02" });
  await showsBrigadeIn(referee, "B31.02");

  await review();
  await slider.fill(String(at.cursor));
  await referee.settled();
  const place = { side: "union", pieces: [BRIGADE], hex: "B30.02" };
  await stage.act(game, "referee", { correct: { note: "From elsewhere.", cwb: { place } } });
  await referee.sees("The map shows an earlier position.");
  await referee.tab("Game");
  await referee.press("Fork from here");
  await referee.page.getByRole("radio", { name: "Confederate" }).check();
  await referee.page.getByLabel("Share the Confederate army").check();
  await referee.page.getByLabel("Who takes seat 2").selectOption("tactical");
  await referee.page.getByRole("radio", { name: "A friend" }).check();
  await referee.press("Start the fork");
  await referee.page.getByRole("link", { name: "take the Union seat yourself" }).click();
  await referee.press("Take the seat");
  await referee.sees("You are Union");
  await showsBrigadeIn(referee, "B29.02");
});

it("a fork is offered its parent's teams", async () => {
  const subordinates = [
    { side: "confederate", commands: ["E/Lw"] },
    { side: "confederate", commands: ["J/Lw"], bot: "tactical" },
  ];
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", referee: true, subordinates });
  for (const seat of ["union", "confederate", "confederate2"]) await stage.act(game, seat, { cwb: { endPhase: true } });
  await until(async () => (await stage.look(game, "union", "moment { turn }")).moment.turn > 0);
  const referee = await stage.sit(game, "referee");
  await referee.tab("Game");
  await referee.press("Fork from here");
  await referee.page.getByRole("group", { name: "Confederate seats" }).waitFor();
  await referee.photograph("fork-teams");
  await referee.press("Start the fork");
  await referee.page.getByLabel("Confederate 2 invitation").waitFor();
  const id = /games\/([^/?]+)/.exec(referee.page.url())![1]!;
  const tokens = JSON.parse(await referee.page.evaluate(`localStorage.getItem("adjutant.game.${id}")`)).tokens;
  const { seats } = await stage.look({ id, tokens }, "union", "seats { side commands bot }");
  expect(seats.filter(({ commands }: any) => commands.length > 0)).toMatchObject(subordinates);
});

it.each([
  ["fire-and-fury/fredericksburg", "fireAndFury", "strength", "Meagher"],
  ["then-holler/matthews-hill", "thenHoller", "regiment", "Company A of the 4th South Carolina"],
])("in %s a unit is chosen by name, and the verdict amended from what it is", async (scenario, field, kind, name) => {
  const game = await stage.createGame({ scenario, seed: "referee", referee: true });
  await playUntil(game, field, ({ turn }) => turn > 0);
  const unit = async () =>
    (await stage.look(game, "union", "view { json }")).view.json.units.find((each: any) => each.name.includes(name));
  const { id, stands } = await unit();
  const referee = await stage.sit(game, "referee");
  await referee.tab("Game");
  await correct(referee, kind, name, { [`Now ${stands}`]: String(stands - 1) });
  expect((await unit()).stands).toBe(stands - 1);
  await referee.tab("Log");
  await referee.page.locator('[data-type="game.corrected"] > button').click();
  const explanation = referee.page.getByRole("region", { name: "Explanation" });
  expect(await explanation.innerText()).toMatch(new RegExp(`Correct ${kind} unit ${name}`));
  expect(await explanation.innerText()).not.toContain(id);

  await stage.act(game, "union", { resign: true });
  await referee.tab("Game");
  await referee.press("Amend the verdict");
  expect(await referee.page.getByRole("combobox", { name: "Verdict" }).inputValue()).toBe("confederate");
});

it("a subordinate raises a dispute, replies and withdraws it, and leaves the terms to his commander", async () => {
  const { game } = await twoMoves({ subordinates: [{ side: "confederate", commands: ["E/Lw"] }] });
  const bob = await stage.sit(game, "confederate2");
  await bob.tab("Log");
  await bob.page
    .getByRole("list", { name: "Log" })
    .getByRole("button", { name: /B30\.02/ })
    .last()
    .click();
  await bob.press("Dispute this");
  await bob.page.getByLabel("What is wrong?").fill("x".repeat(2001));
  await bob.press("Raise the dispute");
  await bob.sees("What you wrote can have at most 2000 characters.");
  await bob.page.getByLabel("What is wrong?").fill("Too far.");
  await bob.press("Raise the dispute");
  await bob.page.getByRole("dialog").waitFor({ state: "detached" });
  const [{ id: dispute }] = (await stage.look(game, "union", "disputes { id }")).disputes;
  await stage.act(game, "union", { proposeSettlement: { dispute, note: "Let it stand." } });
  await bob.tab("Game");
  const disputes = bob.page.getByRole("list", { name: "Disputes" });
  await disputes.getByText("Let it stand.").waitFor();
  expect(await disputes.getByRole("button").allInnerTexts()).toEqual(["Show the event", "Reply", "Withdraw"]);
  await bob.press("Reply");
  await bob.page.getByLabel("Your reply").fill("Very well.");
  await bob.press("Send the reply");
  await disputes.getByText("Confederate 2: Very well.").waitFor();
  await bob.press("Withdraw");
  await disputes.getByText("Withdrawn").waitFor();
});
