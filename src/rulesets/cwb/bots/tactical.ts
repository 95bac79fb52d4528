/** Follows its orders, forms line, closes, turns flanks, concentrates fire and pulls wrecked brigades out. */
import type { Bot } from "../../../kit";
import { least } from "../position";
import { act, Desk, type Plays } from "./desk";
import { giveOrders } from "./generalship";
import { manoeuvre } from "./manoeuvre";

/** The heaviest fire for the firers that it uses up comes first. The less ammunition, the shorter the range. */
function* fire(desk: Desk): Plays {
  for (;;) {
    const shots = (desk.ask("targets", {}) ?? []).flatMap(({ hex, atGuns, firers: able }) => {
      const sparing = (desk.army.ammunition ?? Infinity) < 40;
      const firers = able.filter(
        (id) =>
          desk.range(desk.piece(id)?.hex ?? hex, hex) <= (sparing ? 3 : desk.army.ammunition === undefined ? 10 : 6),
      );
      const preview = firers.length > 0 ? desk.ask("previewFire", { firers, target: hex, atGuns }) : undefined;
      const worth = desk.enemies.some((enemy) => enemy.hex === hex) ? (atGuns ? 0.6 : 1) : 0.3;
      if (!preview) return [];
      const value = (preview.expectedLosses * worth) / Math.sqrt(firers.length);
      return [{ input: { firers, target: hex, atGuns }, value }];
    });
    const best = least(shots, ({ value }) => -value);
    if (!best) return;
    yield act("fire", best.input);
  }
}

function* play(desk: Desk): Plays {
  const { choice } = desk.army;
  const { phase } = desk.view;
  if (choice?.kind === "looseCannon") {
    // Send him as far from the fighting as the map allows.
    const away = least(
      desk.map.hexes,
      ({ name }) => -Math.min(...desk.army.pieces.slice(0, 12).map(({ hex }) => desk.range(hex, name))),
    );
    return yield act("orderLooseCannon", { task: "move", objective: away?.name });
  }
  if (choice) return yield act("answer", { option: choice.options[0] ?? "" });
  if (phase === "command") yield* giveOrders(desk);
  if (phase === "movement") yield* manoeuvre(desk);
  if (phase === "defensiveFire" || phase === "offensiveFire") yield* fire(desk);
  yield act("endPhase", {});
}

export const tacticalBot: Bot = function* (seat) {
  const desk = new Desk(seat);
  for (const action of play(desk)) {
    yield action;
    desk.look();
    // Whatever it was doing can wait: a new run starts with the choice.
    if (desk.army.choice) return;
  }
};
