/** Which steps a unit may take, and in what order (FF-35, FF-36, FF-39, FF-42, FF-43). */
import { snap, snapped } from "../../../geometry/table";
import { isRefusal, listed, refuse, type Refusal } from "../../../kit";
import type { ManeuverResult } from "../charts";
import type { Step, StepKind } from "../pieces";
import { inMarchColumn, inWords, isBattery, isLimbered, type Placed, type Position } from "../position";
import { BATTERY_ACTIONS, batteryActionOf, batteryActions, displaces, isOblique, type Draft } from "./draft";
import { changeSaddle, faceAbout, form, turnGuns } from "./drill";
import { refuseLeaving } from "./room";
import { advance, march, wheel } from "./travel";

/** More than any move needs. Each is kept in the state, so there must be a limit. */
const MOST_STEPS = 60;

/** The results on which a brigade can do nothing but face about. */
export const STANDING_FAST: readonly (ManeuverResult | undefined)[] = ["holdGround", "wavering", "shaken"];

type Field = Exclude<keyof Step, "kind">;

const FIELDS: Readonly<Record<StepKind, readonly Field[]>> = {
  advance: ["inches", "degrees"],
  wheel: ["degrees"],
  march: ["to"],
  turn: ["facing"],
  form: ["formation", "facing"],
  faceAbout: [],
  mount: [],
  dismount: [],
};

export function refuseMalformed({ kind, ...fields }: Step): Refusal | undefined {
  const [needed] = FIELDS[kind];
  const stray = (Object.keys(fields) as Field[]).find(
    (name) => fields[name] !== undefined && !FIELDS[kind].includes(name),
  );
  if (stray) return refuse("MALFORMED_ACTION", `A step of kind ${kind} takes no \`${stray}\`.`, "FF-34");
  const value = needed && fields[needed];
  const isNothing = value === undefined || (kind !== "turn" && typeof value === "number" && snap(value) === 0);
  return needed && isNothing
    ? refuse(
        "MALFORMED_ACTION",
        `A step of kind ${kind} needs \`${needed}\`${value === undefined ? "" : " to be more than nothing"}.`,
        "FF-34",
      )
    : undefined;
}

function refuseKind(unit: Placed, { kind }: Step): Refusal | undefined {
  const deny = (why: string, rule: string): Refusal => refuse("WRONG_STEP", `${unit.name} ${why}.`, rule);
  if (isBattery(unit)) {
    if (kind === "march") return isLimbered(unit) ? undefined : deny("must limber before it can move", "FF-43");
    if (kind === "turn") return isLimbered(unit) ? deny("turns as it marches or unlimbers", "FF-43") : undefined;
    return kind === "form" ? undefined : deny("is a battery, whose steps are march, turn and form", "FF-42");
  }
  if (kind === "turn") return deny("is a brigade, and cannot turn on the spot", "FF-34");
  if (inMarchColumn(unit))
    return kind === "advance" || kind === "wheel"
      ? deny("is in march column, and moves by march steps", "FF-36")
      : undefined;
  return kind === "march" ? deny("is not in march column, and must advance or wheel", "FF-34") : undefined;
}

/** Why it cannot take this step next, whatever the ground. */
function refuseStep({ unit, activity, struck }: Draft, step: Step): Refusal | undefined {
  const { steps, inchesLeft, result } = activity;
  const deny = (why: string, rule: string): Refusal => refuse("OUT_OF_SEQUENCE", `${unit.name} ${why}.`, rule);
  if (struck) return deny(`runs into ${struck.name}, and can go no further`, "FF-41");
  if (steps.length >= MOST_STEPS) return deny(`has taken ${MOST_STEPS} steps, which is the most in a move`, "FF-18");
  const wrongKind = refuseKind(unit, step);
  if (wrongKind) return wrongKind;
  if (activity.entered && steps.length === 0 && step.kind !== "march")
    return deny("must march on to the table before it does anything else", "FF-118");
  if (displaces(step) && inchesLeft === 0) {
    return result && STANDING_FAST.includes(result)
      ? refuse("NOT_ENOUGH_MOVEMENT", `${unit.name} rolled "${inWords(result)}", and may not move.`, "FF-29")
      : refuse("NOT_ENOUGH_MOVEMENT", `${unit.name} has none of its move left.`, "FF-33");
  }

  if (isBattery(unit)) {
    const [done, next] = [batteryActions(steps), batteryActionOf(step)];
    if (next === "move" && done.at(-1) === "move") return undefined;
    if (done.length >= BATTERY_ACTIONS) return deny(`has had its two actions: ${listed(done)}`, "FF-42");
    return done.includes(next) ? deny(`cannot ${next} twice in a turn`, "FF-43") : undefined;
  }
  const all = [...steps, step];
  if (all.some(isOblique) && all.some(({ kind }) => kind === "wheel"))
    return deny("cannot both wheel and oblique in one phase", "FF-35");
  const change = steps.findIndex(({ kind }) => kind === "form");
  return displaces(step) && change > 0 && steps.slice(0, change).some(displaces)
    ? deny("changed formation after moving, and so has finished its move", "FF-39")
    : undefined;
}

function perform(at: Position, draft: Draft, step: Step): Draft | Refusal {
  const { kind, inches = 0, degrees = 0, to = draft.unit.pose, facing, formation = draft.unit.formation } = step;
  switch (kind) {
    case "advance":
      return advance(at, draft, snap(inches), snap(degrees));
    case "wheel":
      return wheel(at, draft, snap(degrees));
    case "march":
      return march(at, draft, snapped(to));
    case "faceAbout":
      return faceAbout(at, draft);
    case "turn":
      return turnGuns(at, draft, facing ?? 0);
    case "form":
      return form(at, draft, formation, facing);
    case "mount":
    case "dismount":
      return changeSaddle(at, draft, kind);
  }
}

export function takeStep(at: Position, draft: Draft, step: Step): Draft | Refusal {
  const next = refuseMalformed(step) ?? refuseStep(draft, step) ?? perform(at, draft, step);
  return isRefusal(next) ? next : (refuseLeaving(at, next.unit) ?? next);
}
