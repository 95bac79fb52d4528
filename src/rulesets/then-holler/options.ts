import type { GameOption } from "../../kit";

export const SMOKE: GameOption = {
  id: "smoke",
  title: "Smoke",
  description: "Each volley leaves smoke that hinders fire and movement until the next Ace (TH-68 to TH-74).",
};

export const FREE_SET_UP: GameOption = {
  id: "free-set-up",
  title: "Free set-up",
  description: "Each side may redraw its line within its zone before the first card, Confederates first (TH-75).",
};
