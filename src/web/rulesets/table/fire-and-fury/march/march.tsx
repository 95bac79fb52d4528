/** Moving a division or a corps: pick it, point, adjust any ghost, and confirm. */
import type { ReactNode } from "react";
import { FuryPlanMoveDocument, type TablePoint } from "../../../../generated/graphql";
import { CommandPicker } from "../../../../kit/march/parts";
import { useMarch } from "../../../../kit/march/use-march";
import { POINTER } from "../../../../kit/pointer";
import { useUnsent } from "../../../../kit/unsent";
import { useAsk } from "../../../../kit/use-ask";
import { counted } from "../../../../kit/words";
import { facesAt, type Face } from "../../board/faces";
import { Figure } from "../../board/Figure";
import { middleOf, pathOf, stepFrom } from "../../board/geometry";
import { Arrow, Halo } from "../../board/marks";
import { UNTIL_THE_PHASE_ENDS } from "../../plans";
import type { Situation } from "../../situation";
import { lookOf, type View } from "../faces";
import {
  commandRows,
  frontOf,
  moversOf,
  placesOf,
  titleOf,
  type Aim,
  type Change,
  type End,
  type Plan,
} from "./commands";
import { MarchCard, Shortfalls } from "./MarchCard";

interface CommandMove {
  /** For the Unit panel: the commands to pick from, or the plan. */
  readonly panel?: ReactNode;
  /** The rest are set only while a command is picked. */
  readonly hint?: string;
  readonly under?: ReactNode;
  readonly over?: ReactNode;
  /** What to bring into sight when its `key` changes. */
  readonly focus?: { readonly key: string; readonly points: readonly TablePoint[] };
  readonly onPoint?: (point: TablePoint) => boolean;
  readonly onCancel?: () => void;
}

function ghostOf({ faceOf }: Situation, view: View, { unit: id, pose, footprint, formation }: End): Face[] {
  const [face, unit] = [faceOf(id), view.units.find((each) => each.id === id)];
  const look = unit && formation ? lookOf({ ...unit, formation }) : "leader";
  return face ? [{ ...face, position: pose, footprint, look, flags: "", disordered: false }] : [];
}

export function useCommandMove(situation: Situation, view: View): CommandMove {
  const { viewer, live, selected, legalActions, nameOf } = situation;
  const march = useMarch<Aim, Change, Plan>(situation, [viewer, live && [view.turn, view.phasing, view.phase]], {});
  const { wishes, sending } = march;
  const isRiding = view.phase === "leaderMovement";
  const active = (isRiding || view.phase === "maneuver") && legalActions.some(({ kind }) => kind === "endPhase");
  const movers = wishes ? moversOf(situation, view, wishes.command) : [];
  const places = placesOf(movers);
  const front = isRiding ? undefined : frontOf(movers, wishes?.aim ?? {});
  // Leaders follow their own troops, and need no aim.
  const terms = isRiding
    ? places.length > 0 && { to: middleOf(places) }
    : front && {
        to: { x: front.x, y: front.y },
        facing: front.facing,
        frontage: front.frontage,
        formation: wishes?.aim.formation,
      };
  const { data, error, loading } = useAsk(
    FuryPlanMoveDocument,
    wishes && terms && active && !sending && !selected
      ? { ...terms, command: wishes.command, adjust: wishes.changes.map(([unit, change]) => ({ unit, ...change })) }
      : null,
  );
  const leader = view.leaders.find(({ id }) => id === wishes?.command);
  useUnsent(
    leader && terms && active && !sending ? `The move planned for ${titleOf(leader)} will not be made.` : null,
    {
      allBut: [...UNTIL_THE_PHASE_ENDS.allBut, "review"],
    },
  );
  if (selected) return {};

  if (!wishes || !leader) {
    if (!active) return {};
    const rows = commandRows(situation, view);
    return {
      panel: (
        <>
          <Shortfalls view={view} march={march} />
          <CommandPicker
            title={isRiding ? "Send leaders after their troops" : "Move a command"}
            rows={rows}
            onPick={march.pick}
          />
        </>
      ),
    };
  }

  const plan = data?.game?.at.fireAndFury?.planMove;
  const title = isRiding ? `the leaders of ${titleOf(leader)}` : titleOf(leader);
  const ghosts = plan?.ends.flatMap((end) => ghostOf(situation, view, end)) ?? [];
  const held = [...ghosts, ...movers].find(({ id }) => id === wishes.held);
  const hint = (): string => {
    if (sending) return "Moving…";
    if (held) return `${POINTER.Click} where ${nameOf(held.id)} is to head instead.`;
    if (!plan) return loading ? "Planning…" : `${POINTER.Click} where ${title} is to form.`;
    if (ghosts.length === 0)
      return isRiding ? "They are well where they are." : `It can get no nearer. ${POINTER.Click} another point.`;
    return `${counted(ghosts.length, isRiding ? "leader" : "unit")} will move. ${POINTER.Click} a ghost to adjust it.`;
  };

  return {
    panel: <MarchCard {...{ view, march, title, front, plan, loading, error }} />,
    hint: hint(),
    focus: { key: wishes.command, points: places },
    under: !plan && movers.map((face) => <Halo key={face.id} face={face} kind="selected" />),
    over: (
      <>
        {front && (
          <g className="table-front">
            {wishes.aim.formation !== "marchColumn" && (
              <path d={pathOf([-0.5, 0.5].map((share) => stepFrom(front, 0, share * front.frontage)))} />
            )}
            <Arrow kind="tape" route={[front, stepFrom(front, 2)]} />
          </g>
        )}
        <path
          className="table-ways"
          d={plan?.ends.map(({ route }) => (route.length > 1 ? pathOf(route) : "")).join("")}
        />
        {held && <Halo face={held} kind="marked" />}
        <g className="table-ghosts">
          {ghosts.map((face) => (
            <Figure key={face.id} face={face} />
          ))}
        </g>
      </>
    ),
    onPoint(point) {
      if (sending) return true;
      const [touched] = plan ? [...facesAt(ghosts, point), ...facesAt(movers, point)] : [];
      if (held) {
        const { formation, facing } = wishes.changes.find(([id]) => id === held.id)?.[1] ?? {};
        march.change(held.id, { to: point, formation, facing });
      } else if (touched) march.hold(touched.id);
      else if (!isRiding) march.aimAt({ ...wishes.aim, to: point });
      return true;
    },
    onCancel: () => (held ? march.hold() : march.pick(null)),
  };
}
