import type { Action, Game, Side } from "../../src/library";

export const BRAWNER_FARM = "august-fury/brawner-farm";
export const ONE_OF_EACH = [BRAWNER_FARM, "then-holler/stone-vs-iron", "fire-and-fury/fredericksburg"];

/** It goes round the kinds on offer, so that moves do not crowd out fire and the ends of phases. */
export function nextPlay(game: Game, count: number): [Side, Action] {
  const [side] = game.awaiting;
  const plays = game.legalActions(side).filter(({ category }) => category === "PLAY");
  const kinds = [...new Set(plays.map(({ kind }) => kind))];
  return [side, plays.find(({ kind }) => kind === kinds[count % kinds.length])!.example];
}

export function played(from: Game, actions: number): Game {
  let game = from;
  for (let count = 0; count < actions && !game.outcome; count++) game = game.step(...nextPlay(game, count)).game!;
  return game;
}
