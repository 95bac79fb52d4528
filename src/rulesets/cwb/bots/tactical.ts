/** Follows its orders, forms line, closes, turns flanks, concentrates fire and pulls wrecked brigades out. */
import { least } from "../position";
import { giveOrders } from "./generalship";
import { manoeuvre } from "./manoeuvre";
import type { CwbSeat, Plays } from "./seat";
import { Situation } from "./situation";

/** The heaviest fire for the firers that it uses up comes first. The less ammunition, the shorter the range. */
function* fire(situation: Situation): Plays {
  for (;;) {
    const shots = (situation.seat.tryAsk("targets", {}) ?? []).flatMap(({ hex, atGuns, firers: able }) => {
      const sparing = (situation.army.ammunition ?? Infinity) < 40;
      const firers = able.filter(
        (id) =>
          situation.range(situation.piece(id)?.hex ?? hex, hex) <=
          (sparing ? 3 : situation.army.ammunition === undefined ? 10 : 6),
      );
      const preview =
        firers.length > 0 ? situation.seat.tryAsk("previewFire", { firers, target: hex, atGuns }) : undefined;
      const worth = situation.enemies.some((enemy) => enemy.hex === hex) ? (atGuns ? 0.6 : 1) : 0.3;
      if (!preview) return [];
      const value = (preview.expectedLosses * worth) / Math.sqrt(firers.length);
      return [{ input: { firers, target: hex, atGuns }, value }];
    });
    const best = least(shots, ({ value }) => -value);
    if (!best) return;
    yield { kind: "fire", input: best.input };
  }
}

function* play(situation: Situation): Plays {
  const { choice } = situation.army;
  const { phase } = situation.view;
  if (choice?.kind === "looseCannon") {
    // Send him as far from the fighting as the map allows.
    const away = least(
      situation.map.hexes,
      ({ name }) => -Math.min(...situation.army.pieces.slice(0, 12).map(({ hex }) => situation.range(hex, name))),
    );
    return yield { kind: "orderLooseCannon", input: { task: "move", objective: away?.name } };
  }
  if (choice) return yield { kind: "answer", input: { option: choice.options[0] ?? "" } };
  if (phase === "command") yield* giveOrders(situation);
  if (phase === "movement") yield* manoeuvre(situation);
  if (phase === "defensiveFire" || phase === "offensiveFire") yield* fire(situation);
  yield { kind: "endPhase", input: {} };
}

export function* tacticalBot(seat: CwbSeat): Plays {
  const situation = new Situation(seat);
  for (const action of play(situation)) {
    yield action;
    situation.look();
    // Whatever it was doing can wait: a new run starts with the choice.
    if (situation.army.choice) return;
  }
}
