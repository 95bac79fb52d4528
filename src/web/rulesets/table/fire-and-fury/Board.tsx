import { useMemo, type ReactElement } from "react";
import { SIDES } from "../../../kit/sides";
import {
  FuryFireDocument,
  FuryTableDocument,
  FuryTargetsDocument,
  FuryZonesDocument,
  type TablePoint,
} from "../../../generated/graphql";
import { Barred } from "../../../kit/Barred";
import { Desk } from "../../../kit/Desk";
import { POINTER } from "../../../kit/pointer";
import { Problem } from "../../../kit/Problem";
import type { BoardProps } from "../../../kit/rule-set-ui";
import { SeatMark } from "../../../kit/seats";
import { useAsk } from "../../../kit/use-ask";
import { centreOf, type Face } from "../board/faces";
import { inches } from "../board/geometry";
import { Arc, Arrow, Ghost, Halo, Reach } from "../board/marks";
import { Table } from "../board/Table";
import { usePlans } from "../plans";
import { OutOfReach } from "../pointing";
import { SituationContext, useDraft, useNewSituation } from "../situation";
import { UnitPanel } from "../UnitPanel";
import { Combats, combatIn } from "./Combats";
import { facesOf, SAMPLES, type View } from "./faces";
import { aimed, FireStep, Targets, type Allotment } from "./Fire";
import { listingOf } from "./listing";
import { Maneuver } from "./Maneuver";
import { useCommandMove } from "./march/march";
import { Armies, StandingOrders } from "./panels";
import { planAt, usePreview, type Plan } from "./plan";
import { Planned } from "./Planned";
import { SetUp } from "./SetUp";
import { chronicler } from "./story";

const AT_WILL: Allotment = { shots: [], atWill: true };

const HINTS: Readonly<Partial<Record<View["phase"], string>>> = {
  setUp: `Choose a unit or leader, and ${POINTER.click} where in its zone it is to stand.`,
  maneuver: "Attach leaders before anything moves. Once another unit acts, the last is finished.",
  leaderMovement: "Detached leaders may now ride.",
  charge: "Resolve the charges in the order that you choose.",
};

export function Board(props: BoardProps<View>): ReactElement {
  const { view, viewer, seat, nameOfSeat, ownCursor, legalActions, act } = props;
  const faces = useMemo(() => facesOf(view), [view.units, view.leaders, view.arrivals]);
  const situation = useNewSituation(props, faces, (offer) => offer.fireAndFury);
  const { selected, offersFor, faceOf } = situation;
  const march = useCommandMove(situation, view);
  const holders = useMemo(
    () => new Map(view.seats?.flatMap((each) => each.pieces.map((piece) => [piece, each.seat] as const))),
    [view.seats],
  );
  const own = view.seats?.find((each) => each.seat === seat);
  const only = own && view.units.filter((each) => own.pieces.includes(each.id)).map((each) => each.id);
  const id = selected?.id;
  const holder = id && holders.get(id);
  const unit = view.units.find((each) => each.id === id);
  const phase = `${view.turn} ${view.phasing} ${view.phase}`;
  const { plan, setPlan, planned } = usePlans<Plan>(situation, phase);
  const [allotment, allot] = useDraft(phase, AT_WILL);
  const [missed, miss] = useDraft<string | undefined>(`${id} ${ownCursor}`, undefined);

  const [move] = offersFor(id, "move").filter(({ distance }) => distance);
  const [charge] = offersFor(id, "charge");
  const isPlacing = view.phase === "setUp" && offersFor(id, "place").length > 0;
  const firingSide = SIDES.find((side) => side === viewer && legalActions.some(({ kind }) => kind === "fire"));

  const fixed = useAsk(FuryTableDocument, {});
  const map = fixed.data?.game?.fireAndFury?.map;
  const zones = useAsk(FuryZonesDocument, { unit: isPlacing ? id : undefined }).data?.game?.at.fireAndFury?.zones;
  const preview = usePreview(id, unit, plan);
  const aiming = useAsk(FuryTargetsDocument, unit && selected?.position ? { unit: unit.id } : null);
  const firing = useAsk(
    FuryFireDocument,
    firingSide
      ? { side: firingSide, ...allotment, shots: [...allotment.shots], only: allotment.atWill ? only : undefined }
      : null,
  );
  const targets = aiming.loading ? undefined : aiming.data?.game?.at.fireAndFury?.targets;
  const volleys = firing.data?.game?.at.fireAndFury?.previewFire ?? [];

  const mayFire = offersFor(id, "fire").length > 0;

  function onPoint(point: TablePoint, here: readonly Face[]): boolean {
    if (march.onPoint) return march.onPoint(point);
    miss(undefined);
    if (!id) return false;
    const shot = mayFire ? targets?.find(({ target }) => here.some((face) => face.id === target)) : undefined;
    const next = planAt(situation, { unit, plan, point, here, isPlacing });
    const enemy = here.findLast(({ side }) => side !== selected.side);
    if (shot) allot(aimed(allotment, id, shot.target, shot.fire.stands));
    else if (isPlacing && here.length === 0) void act({ fireAndFury: { place: { unit: id, to: point } } });
    else if (next) setPlan(next);
    else if (enemy && ((mayFire && targets) || (move && unit?.rating && enemy.footprint))) miss(enemy.id);
    else return false;
    return true;
  }

  const facesNamed = (ids: readonly string[]): Face[] => ids.flatMap((each) => faceOf(each) ?? []);
  const between = (...ids: string[]): TablePoint[] => facesNamed(ids).flatMap((face) => centreOf(face) ?? []);
  const threatened = new Set([
    ...(charge?.targets ?? []),
    ...((plan ? preview.field?.targets : targets) ?? []).map(({ target }) => target),
    ...view.contacts.map(({ defender }) => defender),
  ]);
  const moving = [view.active, ...(view.seats ?? []).map(({ active }) => active)];
  const hasMoved = view.units.filter((each) => view.phase === "maneuver" && each.activity && !moving.includes(each.id));
  const start = selected?.position ?? selected?.entry;
  const combat = facesNamed(combatIn(situation, view));
  const inQuestion = id && plan && "target" in plan ? [id, plan.target] : combat.map((face) => face.id);
  const under = (
    <>
      {combat.map((face) => (
        <Halo key={face.id} face={face} kind="marked" />
      ))}
      {start && move?.distance && (
        <Reach from={start} radius={move.distance} note={`${inches(move.distance)} in the open`} />
      )}
      {preview.field && <Arc polygon={preview.field.polygon} />}
      {facesNamed([...threatened]).map((face) => (
        <Halo key={face.id} face={face} kind="target" />
      ))}
      {march.under}
    </>
  );
  const board = map && zones && (
    <Table
      {...{ map, zones, holders, onPoint, under }}
      focus={march.focus ?? { key: [view.choice?.kind, ...inQuestion].join(), points: between(...inQuestion) }}
      onCancel={march.onCancel ?? (plan && (() => setPlan(undefined)))}
      samples={SAMPLES}
      chronicler={chronicler}
      done={new Set(hasMoved.map((each) => each.id))}
      banner={
        <>
          {view.visibility ? <p className="small">Fog: nothing can be seen beyond {inches(view.visibility)}.</p> : null}
          {march.hint && (
            <p className="small" role="status">
              {march.hint}
            </p>
          )}
        </>
      }
    >
      {march.over}
      {preview.move && <Ghost at={preview.move.pose} footprint={preview.move.footprint} />}
      {plan?.kind === "place" && <Ghost at={plan.to} />}
      <Arrow kind="move" route={(preview.move ?? preview.attachment)?.route ?? []} />
      {volleys.flatMap(({ target, contributions }) =>
        contributions.map((firer) => (
          <Arrow key={`${firer.unit} ${target}`} kind="fire" route={between(firer.unit, target)} />
        )),
      )}
    </Table>
  );

  const orders = (
    <UnitPanel
      first={march.panel}
      listing={listingOf(view, own?.pieces, allotment)}
      planned={planned}
      hint={HINTS[view.phase] ?? `Choose a unit and ${POINTER.click} an enemy to aim it, or leave all to fire at will.`}
    >
      {holder && (
        <p className="small">
          <SeatMark seat={holder} /> Commanded by <bdi>{nameOfSeat(holder)}</bdi>
        </p>
      )}
      {isPlacing && (unit ? <SetUp unit={unit} /> : <p>{POINTER.Click} in one of his zones to put him there.</p>)}
      {id && missed && (
        <OutOfReach
          target={missed}
          action={{
            fireAndFury: mayFire
              ? { fire: { shots: [{ unit: id, target: missed }] } }
              : { charge: { unit: id, target: missed } },
          }}
        >
          {mayFire ? "Aim at" : "Charge"}
        </OutOfReach>
      )}
      {id && plan && <Planned {...{ id, unit, view, plan, preview }} onPlan={setPlan} />}
      {id && <Maneuver {...{ id, unit, view }} isPlanning={!!plan} onPlan={setPlan} />}
      {unit && unit.side === firingSide && !mayFire ? (
        <div className="row">
          <Barred open why={{ kind: "fire", subject: unit.id }}>
            Aim
          </Barred>
        </div>
      ) : (
        unit &&
        targets &&
        !plan && <Targets unit={unit.id} side={unit.side} {...{ targets, allotment }} onAllot={allot} />
      )}
    </UnitPanel>
  );
  return (
    <SituationContext.Provider value={situation}>
      <Desk
        board={board ?? <Problem error={fixed.error} />}
        prompt={
          firingSide ? (
            <FireStep {...{ allotment, volleys }} error={firing.error} onAllot={allot} />
          ) : (
            <Combats view={view} />
          )
        }
        panels={[
          { id: "unit", title: "Unit", content: orders },
          { id: "armies", title: "Armies", content: <Armies view={view} /> },
          { id: "standing", title: "Standing", content: <StandingOrders view={view} /> },
        ]}
      />
    </SituationContext.Provider>
  );
}
