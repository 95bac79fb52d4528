/** The terms of a command's move, or of the one piece whose ghost is in hand; and what the dice made of the last. */
import type { ReactElement } from "react";
import type { FireAndFuryFormation } from "../../../../generated/graphql";
import { OneOf } from "../../../../kit/controls";
import { Changes, Stopped } from "../../../../kit/march/parts";
import { Problem } from "../../../../kit/Problem";
import { useInSight } from "../../../../kit/use-in-sight";
import { counted, spelledOut } from "../../../../kit/words";
import { apart, inches } from "../../board/geometry";
import { Facing } from "../../Facing";
import { useSituation } from "../../situation";
import { inWords, type View } from "../faces";
import { Forecloses } from "../Planned";
import type { Aim, Change, Front, FuryMarch, Plan } from "./commands";

const FORMATIONS = [
  ["line", "Line"],
  ["supportedLine", "Supported line"],
  ["fieldColumn", "Field column"],
  ["marchColumn", "March column"],
] as const;
const OF_GUNS = (["unlimbered", "limbered"] as const).map((one) => [one, spelledOut(one)] as const);

const FRONTAGE_STEP = 6;
/** A unit that ends as near as this to its ghost has got there. */
const NEAR_ENOUGH = 0.5;

function Terms({ aim, front, onAim }: { aim: Aim; front?: Front; onAim: (aim: Aim) => void }): ReactElement {
  return (
    <>
      <OneOf<FireAndFuryFormation | undefined>
        label="Formation"
        value={aim.formation}
        options={[[undefined, "As suits"], ...FORMATIONS]}
        onChange={(formation) => onAim({ ...aim, formation })}
      />
      {front && aim.formation !== "marchColumn" && (
        <>
          <Facing facing={front.facing} onTurn={(facing) => onAim({ ...aim, facing })} />
          <div className="row" role="group" aria-label="Frontage">
            <button
              disabled={front.frontage <= FRONTAGE_STEP}
              onClick={() => onAim({ ...aim, frontage: front.frontage - FRONTAGE_STEP })}
            >
              Narrower
            </button>
            <button onClick={() => onAim({ ...aim, frontage: front.frontage + FRONTAGE_STEP })}>Wider</button>
            <span className="small">A front of {inches(front.frontage)}</span>
          </div>
        </>
      )}
    </>
  );
}

function InHand({
  view,
  march,
  plan,
  id,
}: {
  view: View;
  march: FuryMarch;
  plan?: Plan | null;
  id: string;
}): ReactElement {
  const { nameOf } = useSituation();
  const unit = view.units.find((each) => each.id === id);
  const end = plan?.ends.find((each) => each.unit === id) ?? unit;
  const change = march.wishes?.changes.find(([each]) => each === id)?.[1];
  const amend = (more: Change): void => march.change(id, { ...change, ...more, stays: undefined }, id);
  return (
    <>
      <h3>Adjust {nameOf(id)}</h3>
      {unit && (
        <>
          <OneOf<FireAndFuryFormation | null | undefined>
            label="Formation"
            value={change?.formation ?? end?.formation}
            options={unit.arm === "artillery" ? OF_GUNS : FORMATIONS}
            onChange={(formation) => amend({ formation })}
          />
          <Facing facing={change?.facing ?? end?.pose?.facing ?? 0} onTurn={(facing) => amend({ facing })} />
        </>
      )}
      <div className="row">
        <button onClick={() => march.change(id, { stays: true })}>Stay behind</button>
        <button onClick={() => march.hold()}>Back to the whole</button>
      </div>
    </>
  );
}

const describeChange = ({ stays, to, formation, facing }: Change): string =>
  [
    stays && "stays behind",
    to && "heads for its own point",
    formation && inWords(formation),
    typeof facing === "number" && `facing ${facing}°`,
  ]
    .filter(Boolean)
    .join(", ");

/** Every action of a plan is accepted whatever the dice, so it is the table that says who fell short. */
export function Shortfalls({ view, march: { sent } }: { view: View; march: FuryMarch }): ReactElement | null {
  const { select } = useSituation();
  const tried = (sent?.plan.ends.slice(0, sent.run.done) ?? []).flatMap((end) =>
    view.units.filter(({ id, activity, fate }) => id === end.unit && (activity ?? fate)).map((unit) => ({ unit, end })),
  );
  const short = tried.flatMap(({ unit: { id, name, pose, formation, activity, fate }, end }) => {
    const gap = pose ? apart(pose, end.pose) : 0;
    const facts = [
      activity?.result && `rolled ${inWords(activity.result)}`,
      fate ? inWords(fate) : !pose && "has not come on",
      gap > NEAR_ENOUGH && `${inches(gap)} from its place`,
      pose && formation !== end.formation && `still ${inWords(formation)}`,
    ];
    return facts.slice(1).some(Boolean) ? [{ id, name, words: facts.filter(Boolean).join("; ") }] : [];
  });
  if (tried.length === 0) return null;
  return (
    <div className="card small stack tight" role="status">
      <b>
        {tried.length - short.length} of {counted(tried.length, "unit")} moved as planned.
      </b>
      {short.map(({ id, name, words }) => (
        <p key={id}>
          <button className="table-link" onClick={() => select(id)}>
            {name}
          </button>
          : {words}.
        </p>
      ))}
    </div>
  );
}

interface MarchCardProps {
  readonly view: View;
  readonly march: FuryMarch;
  readonly title: string;
  readonly front?: Front;
  readonly plan?: Plan | null;
  readonly loading: boolean;
  readonly error?: { readonly message: string };
}

export function MarchCard({ view, march, title, front, plan, loading, error }: MarchCardProps): ReactElement | null {
  const { nameOf } = useSituation();
  const { wishes, sent, sending } = march;
  const card = useInSight(wishes?.command);
  if (!wishes) return null;
  const rolls = plan?.ends.filter(({ rollsFirst }) => rollsFirst).length ?? 0;
  return (
    <section className="card stack march-plan" ref={card}>
      <h2>Move {title}</h2>
      <div className="row">
        <button
          className="primary"
          disabled={loading || !plan?.actions.length}
          onClick={() => plan && void march.send(plan)}
        >
          {sent && sent.run.done > 0 ? "Go on" : view.phase === "leaderMovement" ? "Ride" : "March"}
        </button>
        <button disabled={sending} onClick={() => march.pick(null)}>
          Cancel
        </button>
      </div>
      {sent && <Stopped run={sent.run} names={sent.plan.ends.map(({ unit }) => [nameOf(unit)])} />}
      <Problem error={error} />
      {wishes.held ? (
        <InHand {...{ view, march, plan }} id={wishes.held} />
      ) : (
        view.phase === "maneuver" && <Terms aim={wishes.aim} front={front} onAim={march.aimAt} />
      )}
      <Changes
        changes={wishes.changes.map(([id, change]) => ({ id, name: nameOf(id), words: describeChange(change) }))}
        onUndo={(id) => march.change(id, null)}
      />
      {view.phase === "maneuver" && plan && <Forecloses view={view} />}
      {rolls > 0 && (
        <p className="small muted">
          {counted(rolls, "brigade")} will roll first, and may fall short. A move with a roll cannot be taken back.
        </p>
      )}
    </section>
  );
}
