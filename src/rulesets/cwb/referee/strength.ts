/** Corrections of strength. They go through the usual events, so that every tally of losses follows them. */
import { badCorrection, CORRECTED, counted, isRefusal, sideName, type Refusal, type Side } from "../../../kit";
import { rescueLeaders } from "../command/leaders";
import { countTheCost, loseGuns } from "../fire/losses";
import { isOverstacked } from "../movement/stacking";
import { brigadeName, nameOf } from "../names";
import { isGuns, type Piece } from "../pieces";
import { armyOf, findPiece, pieceNamed, stacksOf } from "../position";
import { FULL_BATTERY } from "../scenario/roster";
import { figuresOf, lossesOf } from "../strength";
import type { Umpire } from "../umpire";
import type { CorrectionOf } from "./declared";

type Figures = Omit<CorrectionOf<"strength">, "side" | "piece">;

function correctGuns(umpire: Umpire, side: Side, battery: Piece, figures: Figures): Refusal | undefined {
  const had = battery.gunPoints ?? 0;
  const { gunPoints = had, casualties, stragglers } = figures;
  if ((casualties ?? stragglers) !== undefined) return badCorrection(`${battery.id} is a battery: give gunPoints.`);
  if (gunPoints <= had) {
    loseGuns(umpire, side, battery, had - gunPoints, CORRECTED);
    return undefined;
  }
  if (gunPoints > FULL_BATTERY) return badCorrection(`A battery has at most ${FULL_BATTERY} gun points.`);
  const summary = `${nameOf(umpire, side, battery)} now has ${counted(gunPoints, "gun point")}.`;
  umpire.confide(side, "cwb.gunPointsChanged", { piece: battery.id, gunPoints }, summary, [CORRECTED]);
  return undefined;
}

function correctLosses(umpire: Umpire, side: Side, one: Piece, figures: Figures): Refusal | undefined {
  const { brigade, hex } = one;
  if (brigade === undefined) return badCorrection(`${one.id} is neither a brigade nor a battery.`);
  if (figures.gunPoints !== undefined) return badCorrection(`${one.id} is a brigade: give casualties or stragglers.`);
  const line = lossesOf(umpire, side, brigade);
  const { casualties = line.casualties, stragglers = line.stragglers } = figures;
  const { strength } = figuresOf(umpire, side, brigade);
  if (casualties + stragglers > strength) return badCorrection(`${brigade} has only ${strength} points to lose.`);
  const fallen = casualties - line.casualties;
  const total = umpire.state.casualties[side] + fallen;
  if (total < 0) return badCorrection(`That would give back men whom ${brigade} lost before this battle.`);

  const before = { battle: umpire.battle, state: umpire.state };
  const name = brigadeName(umpire, side, one);
  if (fallen !== 0) {
    const summary = `${name} now has ${casualties * 100} casualties.`;
    umpire.confide(side, "cwb.casualtiesTaken", { brigade, hex, casualties: fallen }, summary, [CORRECTED]);
    const news = `The ${sideName(side)} army has lost ${counted(total, "point")}.`;
    umpire.report("public", side, "cwb.casualtiesCounted", { casualties: fallen }, news);
  }
  const strayed = stragglers - line.stragglers;
  if (strayed !== 0) {
    const type = strayed > 0 ? "cwb.straggled" : "cwb.stragglersRecovered";
    const summary = `${name} now has ${stragglers * 100} stragglers.`;
    umpire.confide(side, type, { brigade, stragglers: Math.abs(strayed) }, summary, [CORRECTED]);
  }
  countTheCost(umpire, before, side, one);
  return undefined;
}

export function correctStrength(umpire: Umpire, input: CorrectionOf<"strength">): Refusal | undefined {
  const { side, piece, ...figures } = input;
  const one = pieceNamed(umpire, side, piece);
  if (isRefusal(one)) return one;
  const refusal = (isGuns(one) ? correctGuns : correctLosses)(umpire, side, one, figures);
  if (refusal) return refusal;
  if (!findPiece(umpire, side, one.id)) rescueLeaders(umpire, side, one.hex);
  // The stack would be disorganized for it, and a correction is not meant to punish.
  const crowded = [...stacksOf(umpire, side)].find(
    ([hex, stack]) => isOverstacked(umpire, side, stack) && !armyOf(umpire, side).overstacked.includes(hex),
  );
  return crowded && badCorrection(`That would overstack ${crowded[0]}. Move something out of it first.`);
}
