/** Plays legally and without a plan, but tends toward the enemy so that its games have fighting in them. */
import { distance, nearestOf, snapped, toward } from "../../../geometry/table";
import { allowed, pick } from "../../../kit";
import type { FuryAction } from "../actions/declared";
import { formation as formations, type Step } from "../pieces";
import type { FuryView, UnitView } from "../view/declared";
import type { FurySeat, Plays } from "./seat";

const END: FuryAction = { kind: "endPhase", input: {} };

const anyOffer = (seat: FurySeat): FuryAction => pick(seat, seat.legalActions()).example;

function anyStep(seat: FurySeat): Step {
  const degrees = Math.round(seat.random() * 180) - 90;
  return pick<Step>(seat, [
    { kind: "form", formation: pick(seat, formations.options) },
    { kind: "wheel", degrees: degrees || 1 },
    { kind: "advance", inches: 1 + seat.random() * 5, degrees: 2 * degrees },
    { kind: "turn", facing: 2 * degrees },
    { kind: pick(seat, ["faceAbout", "mount", "dismount"] as const) },
  ]);
}

/** Orders that it might give a unit. The first that is allowed is given. */
function whimsFor(seat: FurySeat, { units, arrivals }: FuryView, unit: UnitView): FuryAction[] {
  const { id, arm, formation } = unit;
  const here = unit.pose ?? arrivals.find((arrival) => arrival.units.includes(id))?.position;
  const enemies = units.flatMap((other) =>
    other.pose && other.side !== unit.side ? [{ ...other.pose, id: other.id }] : [],
  );
  const enemy = here && nearestOf(enemies, (other) => distance(here, other));
  if (!enemy) return [];
  const [luck, range] = [seat.random(), distance(here, enemy)];
  const by = (step: Step): FuryAction => ({ kind: "move", input: { unit: id, steps: [step] } });
  const to = snapped(toward(enemy, seat.random() * 360, (seat.random() * range) / 2));
  const close: FuryAction = { kind: "move", input: { unit: id, to, wheel: seat.random() < 0.5 || undefined } };
  if (luck < 0.15) return [by(anyStep(seat))];
  if (arm === "artillery" && range < 20) return [by({ kind: "form", formation: "unlimbered" })];
  if (arm === "artillery") return formation === "limbered" || luck < 0.3 ? [close] : [];
  if (formation === "marchColumn" && range < 16) return [by({ kind: "form", formation: "supportedLine" }), close];
  if (luck < 0.5) return [{ kind: "charge", input: { unit: id, target: enemy.id } }, close];
  return luck < 0.7 ? [close] : [];
}

const isAllowed = (seat: FurySeat, { kind, input }: FuryAction): boolean =>
  kind === "charge"
    ? allowed(seat.ask("previewCharge", input))
    : kind === "move" && allowed(seat.ask("previewMove", input));

function* maneuver(seat: FurySeat): Plays {
  const offers = seat.random() < 0.2 ? seat.legalActions() : [];
  const preliminaries = offers.filter(({ example }) => ["attach", "detach", "place"].includes(example.kind));
  // What one leader does cannot spoil another's offer.
  const byLeader = new Map(preliminaries.map(({ example, choices }) => [choices.units[0], example]));
  for (const example of byLeader.values()) if (seat.random() < 0.25) yield example;
  for (const unit of seat.view().units) {
    if (unit.side !== seat.side || unit.activity || unit.whereabouts === "lost") continue;
    const whim = whimsFor(seat, seat.view(), unit).find((action) => isAllowed(seat, action));
    if (whim) yield whim;
  }
  yield END;
}

function* followTheTroops(seat: FurySeat): Plays {
  for (const { example } of seat.legalActions()) if (example.kind === "move" && seat.random() < 0.5) yield example;
  yield END;
}

export function* randomBot(seat: FurySeat): Plays {
  const { phase, choice } = seat.view();
  if (choice) yield { kind: "answer", input: { option: pick(seat, choice.options) } };
  else if (phase === "maneuver") yield* maneuver(seat);
  else if (phase === "leaderMovement") yield* followTheTroops(seat);
  else if (phase === "setUp" || phase === "charge" || seat.random() < 0.2) yield anyOffer(seat);
  else yield { kind: "fire", input: { atWill: true } };
}
