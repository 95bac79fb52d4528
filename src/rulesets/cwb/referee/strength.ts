/** Corrections of strength. They go through the usual events, so that every tally of losses follows them. */
import {
  badCorrection,
  CORRECTED,
  counted,
  isRefusal,
  sideName,
  unlessRefused,
  type Refusal,
  type Side,
} from "../../../kit";
import { rescueLeaders } from "../command/leaders";
import { pieceWith } from "../copies";
import { countTheCost, loseGuns } from "../fire/losses";
import { isOverstacked } from "../movement/stacking";
import { brigadeName, nameOf } from "../names";
import { isGuns, type LossLine, type Piece } from "../pieces";
import { armyOf, findPiece, pieceNamed, stacksOf, supposing, type Position } from "../position";
import type { CwbDeed, CwbRecorder } from "../recorder";
import { FULL_BATTERY } from "../scenario/roster";
import { figuresOf, lossesOf } from "../strength";
import type { CorrectionOf } from "./declared";

type Figures = Omit<CorrectionOf<"strength">, "side" | "piece">;

/** The stack would be disorganized for it, and a correction is not meant to punish. */
function refuseOverstacking(after: Position, side: Side): Refusal | undefined {
  const crowded = stacksOf(after, side).find(
    ({ hex, pieces }) => isOverstacked(after, side, pieces) && !armyOf(after, side).overstacked.includes(hex),
  );
  return crowded && badCorrection(`That would overstack ${crowded.hex}. Move something out of it first.`);
}

function correctGuns(at: Position, side: Side, battery: Piece, figures: Figures): CwbDeed | Refusal {
  const had = battery.gunPoints ?? 0;
  const { gunPoints = had, casualties, stragglers } = figures;
  if ((casualties ?? stragglers) !== undefined)
    return badCorrection(`${battery.id} is a battery: give its gun points.`);
  if (gunPoints > Math.max(had, FULL_BATTERY))
    return badCorrection(`A battery has at most ${FULL_BATTERY} gun points.`);
  const pieces = armyOf(at, side).pieces.map((one) => (one === battery ? pieceWith(one, { gunPoints }) : one));
  const refusal = refuseOverstacking(supposing(at, side, { pieces }), side);
  if (refusal) return refusal;
  if (gunPoints <= had) return (recorder) => void loseGuns(recorder, side, battery, had - gunPoints, CORRECTED);
  const summary = `${nameOf(at, side, battery)} now has ${counted(gunPoints, "gun point")}.`;
  return (recorder) =>
    recorder.confide(side, "cwb.gunPointsChanged", { piece: battery.id, gunPoints }, summary, [CORRECTED]);
}

function recordLosses(
  recorder: CwbRecorder,
  side: Side,
  one: Piece,
  { id: brigade, casualties, stragglers }: LossLine,
): void {
  const before = { battle: recorder.battle, state: recorder.state };
  const line = lossesOf(before, side, brigade);
  const name = brigadeName(before, side, one);
  const fallen = casualties - line.casualties;
  if (fallen !== 0) {
    const summary = `${name} now has ${casualties * 100} casualties.`;
    recorder.confide(side, "cwb.casualtiesTaken", { brigade, hex: one.hex, casualties: fallen }, summary, [CORRECTED]);
    const news = `The ${sideName(side)} army has lost ${counted(before.state.casualties[side] + fallen, "point")}.`;
    recorder.report("public", side, "cwb.casualtiesCounted", { casualties: fallen }, news);
  }
  const strayed = stragglers - line.stragglers;
  if (strayed !== 0) {
    const type = strayed > 0 ? "cwb.straggled" : "cwb.stragglersRecovered";
    const summary = `${name} now has ${stragglers * 100} stragglers.`;
    recorder.confide(side, type, { brigade, stragglers: Math.abs(strayed) }, summary, [CORRECTED]);
  }
  countTheCost(recorder, before, side, one);
}

function correctLosses(at: Position, side: Side, one: Piece, figures: Figures): CwbDeed | Refusal {
  const { brigade } = one;
  if (brigade === undefined) return badCorrection(`${one.id} is neither a brigade nor a battery.`);
  if (figures.gunPoints !== undefined) return badCorrection(`${one.id} is a brigade: give casualties or stragglers.`);
  const line = lossesOf(at, side, brigade);
  const { casualties = line.casualties, stragglers = line.stragglers } = figures;
  const { strength } = figuresOf(at, side, brigade);
  if (casualties + stragglers > strength) return badCorrection(`${brigade} has only ${strength} points to lose.`);
  if (at.state.casualties[side] + casualties - line.casualties < 0) {
    return badCorrection(`That would give back men whom ${brigade} lost before this battle.`);
  }
  const corrected = { ...line, casualties, stragglers };
  const lossChart = armyOf(at, side).lossChart.map((each) => (each === line ? corrected : each));
  return (
    refuseOverstacking(supposing(at, side, { lossChart }), side) ??
    ((recorder) => recordLosses(recorder, side, one, corrected))
  );
}

export function correctStrength(at: Position, input: CorrectionOf<"strength">): CwbDeed | Refusal {
  const { side, piece, ...figures } = input;
  const one = pieceNamed(at, side, piece);
  if (isRefusal(one)) return one;
  return unlessRefused((isGuns(one) ? correctGuns : correctLosses)(at, side, one, figures), (recorder, correct) => {
    correct(recorder);
    if (!findPiece(recorder, side, one.id)) rescueLeaders(recorder, side, one.hex);
  });
}
