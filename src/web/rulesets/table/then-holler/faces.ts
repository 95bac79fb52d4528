import type { ThenHollerLeader, ThenHollerStatus, ThenHollerUnit, ThenHollerView } from "../../../generated/graphql";
import type { ViewDocument } from "../../../kit/rule-set-ui";
import { counted, signed } from "../../../kit/words";
import { remembering, type Face } from "../board/faces";
import type { Samples } from "../board/Legend";

export type View = ViewDocument<ThenHollerView>;

const STATUS: Readonly<Record<ThenHollerStatus, string | false>> = {
  reserve: "in reserve",
  ready: "waiting to come on",
  onTable: false,
  lost: "lost",
};

export const troublesOf = ({ status, wavering, inDanger, disordered, inMeleeWith }: ThenHollerUnit): string[] =>
  [
    STATUS[status],
    wavering && "wavering",
    inDanger && "over 5 FP",
    disordered && "disordered",
    inMeleeWith.length > 0 && "in melee",
  ].filter((words) => words !== false);

const regimentFace = remembering((unit: ThenHollerUnit): Face => {
  const { id, side, name, pose, footprint, entry, stands, formation, fatigue, disordered } = unit;
  const strength = `${counted(stands, "stand")}${formation ? `, formed ${formation}` : ""}`;
  return {
    ...{ id, side, name, footprint, entry, disordered },
    look: "infantry",
    position: pose,
    label: id,
    flags: `${disordered ? "D" : ""}${unit.inMeleeWith.length > 0 ? "M" : ""}`,
    token: { figure: fatigue, isUrgent: unit.inDanger },
    summary: `${[strength, `${fatigue} FP`, `Fatigue Grade ${unit.fatigueGrade}`, ...(unit.elite ? ["Elite"] : []), ...troublesOf(unit)].join("; ")}.`,
  };
});

const leaderFace = remembering(({ id, side, name, position, entry, modifier, status }: ThenHollerLeader): Face => ({
  ...{ id, side, name, position, entry },
  look: "leader",
  label: `${name} ${signed(modifier)}`,
  flags: "",
  summary: `On a Jack he rolls D3 ${signed(modifier)} to rest his regiments${STATUS[status] ? `; ${STATUS[status]}` : ""}.`,
}));

export const facesOf = ({ units, leaders }: View): Face[] => [...units.map(regimentFace), ...leaders.map(leaderFace)];

const LEAD = { x: -0.5, y: 0 };

export const SAMPLES: Samples = [
  ["Leader, and what he adds to his roll", { look: "leader", footprint: null, label: "Bee +1" }],
  ["The lead company, and Fatigue Points", { position: LEAD, token: { figure: 3, isUrgent: false } }],
  ["Over 5 FP: a Queen routs it, a King costs a stand", { position: LEAD, token: { figure: 7, isUrgent: true } }],
  ["In melee", { flags: "M" }],
];
