/** The rules that a move is recorded as resting on. */
import { inches } from "../../../geometry/table";
import { listed, ruledOn, type Ruling } from "../../../kit";
import type { Step, Unit } from "../pieces";
import { isBattery, isPlaced } from "../position";
import { batteryActions, displaces, type Plan } from "./draft";

function onDrill({ kind, formation }: Step, before: Unit, { turnsFree, activity: { result } }: Plan): Ruling[] {
  if (kind === "mount" || kind === "dismount") return [ruledOn("published", "FF-40", `${kind}s for half a move`)];
  if (kind === "form") {
    const isPublished = formation === "marchColumn" || (formation === "fieldColumn" && before.formation === "line");
    return [ruledOn(isPublished ? "published" : "house", "FF-39", "changes formation for half a move")];
  }
  if (kind !== "faceAbout") return [];
  if (!turnsFree) return [ruledOn("house", "FF-38", "faces about for half a move")];
  return result === "wavering" || result === "shaken"
    ? [ruledOn("house", "FF-38", "faces about for free")]
    : [ruledOn("published", "FF-37", "faces about for free")];
}

/** `before` is the unit as it was when this action began. */
export function rulingsOn(before: Unit, plan: Plan): Ruling[] {
  const { steps, activity } = plan;
  const left = ruledOn(
    "house",
    isPlaced(before) ? "FF-33" : "FF-118",
    `${inches(activity.inchesLeft)} of its move left`,
  );
  if (!isBattery(before)) return [...steps.flatMap((step) => onDrill(step, before, plan)), left];
  const actions = ruledOn("published", "FF-42", `actions used: ${listed(batteryActions(activity.steps))}`);
  return steps.some(displaces) ? [actions, left] : [actions];
}
