import { useMemo, type ReactElement } from "react";
import {
  HollerMoveDocument,
  HollerTableDocument,
  HollerTargetsDocument,
  type TablePoint,
} from "../../../generated/graphql";
import { Desk } from "../../../kit/Desk";
import { POINTER } from "../../../kit/pointer";
import { Problem } from "../../../kit/Problem";
import type { BoardProps } from "../../../kit/rule-set-ui";
import { useAsk } from "../../../kit/use-ask";
import { usePhone } from "../../../kit/use-phone";
import { centreOf, type Face } from "../board/faces";
import { inches } from "../board/geometry";
import { Arrow, Ghost, Reach } from "../board/marks";
import { Table } from "../board/Table";
import { Examples } from "../parts";
import { usePlans } from "../plans";
import { isDestination, OutOfReach } from "../pointing";
import { SituationContext, useDraft, useNewSituation } from "../situation";
import { UnitPanel, type Listing } from "../UnitPanel";
import { facesOf, SAMPLES, type View } from "./faces";
import { Orders } from "./Orders";
import { Armies, Deck, StandingOrders } from "./panels";
import { Formation, PlannedMove, PlannedPlace, type Plan } from "./PlannedMove";
import { Smoke, SMOKE_SAMPLE } from "./Smoke";
import { chronicler } from "./story";

export function Board(props: BoardProps<View>): ReactElement {
  const { view, ownCursor, legalActions, act } = props;
  const faces = useMemo(() => facesOf(view), [view.units, view.leaders]);
  const situation = useNewSituation(props, faces, (offer) => offer.thenHoller);
  const { selected, offersFor, faceOf } = situation;
  const phone = usePhone();
  const unit = selected?.id;
  const regiment = view.units.find(({ id }) => id === unit);
  const card = `${view.settingUp} ${view.pass} ${view.turned.length}`;
  const { plan: draft, setPlan, planned: planners } = usePlans<Plan>(situation, card);
  const [missed, miss] = useDraft<string | undefined>(`${unit} ${ownCursor}`, undefined);
  const [[move], [placing]] = [offersFor(unit, "move"), offersFor(unit, "place")];
  const plan = move && draft?.move;

  const fixed = useAsk(HollerTableDocument, {});
  const table = fixed.data?.game?.thenHoller;
  const zones = useMemo(
    () => table?.zones?.filter(({ side }) => !side || side === view.settingUp) ?? [],
    [table, view.settingUp],
  );
  const standing = useAsk(HollerTargetsDocument, regiment?.pose ? { unit: regiment.id } : null);
  const attacks = (standing.loading ? undefined : standing.data?.game?.at.thenHoller?.targets) ?? [];
  const tried = useAsk(HollerMoveDocument, unit && plan ? { unit, ...plan } : null);
  const preview = {
    move: tried.data?.game?.at.thenHoller?.previewMovement,
    refusal: tried.error,
    loading: tried.loading,
  };
  const samples = useMemo(
    () => (view.options.includes("smoke") ? [...SAMPLES, SMOKE_SAMPLE] : SAMPLES),
    [view.options],
  );

  const place = (change: Plan["move"]): void => void (unit && act({ thenHoller: { place: { unit, ...change } } }));

  function onPoint(to: TablePoint, here: readonly Face[]): boolean {
    miss(undefined);
    const other = here.find(({ footprint }) => footprint);
    const under = here.at(-1)?.id;
    // No regiment can stand on another, so a click on one is never a destination for it.
    const mayStand =
      here.length === 0 || (!(regiment && other) && isDestination(situation, to, here, move?.distance ?? Infinity));
    if (other && move?.targets.includes(other.id)) setPlan({ move: { frontage: plan?.frontage, charge: other.id } });
    else if (other && regiment && move && other.side !== regiment.side) miss(other.id);
    else if (!mayStand) return false;
    else if (placing && !under) place({ to });
    else if (placing ?? move) setPlan({ move: { ...plan, charge: undefined, to }, under });
    else return false;
    return true;
  }

  const [start, planned, byRoad] = [
    selected?.position ?? selected?.entry,
    preview?.move,
    move?.thenHoller?.roadDistance,
  ];
  const under = (
    <>
      {start && byRoad && <Reach from={start} radius={byRoad} note={`${inches(byRoad)} to a road`} noteAt={90} />}
      {start && move?.distance && <Reach from={start} radius={move.distance} note={inches(move.distance)} />}
      {view.smoke.map((marker, index) => (
        <Smoke key={index} {...marker} />
      ))}
    </>
  );
  const muzzle = plan ? planned?.position : start;
  const board = table?.map && (
    <Table
      map={table.map}
      zones={zones}
      samples={samples}
      onCancel={draft && (() => setPlan(undefined))}
      chronicler={chronicler}
      onPoint={onPoint}
      banner={<Deck view={view} />}
      under={under}
    >
      {planned && <Ghost at={planned.position} footprint={planned.footprint} />}
      {placing && draft?.move.to && <Ghost at={draft.move.to} />}
      {start && plan && (
        <Arrow kind="move" route={planned?.route ?? [start, ...(plan.via ?? []), ...(plan.to ? [plan.to] : [])]} />
      )}
      {(planned?.targets ?? attacks).map(({ target, aimPoint, combatGrade }) => {
        const face = faceOf(target);
        const to = aimPoint ?? (face && centreOf(face));
        return muzzle && to && <Arrow key={target} kind="fire" route={[muzzle, to]} note={`${combatGrade} FP`} />;
      })}
    </Table>
  );

  const reserves = legalActions.filter(({ kind }) => kind === "activate");
  // Declining wastes the card, so it is kept from the frame's button, which would make it look like the thing to do.
  const endings = legalActions.filter(({ kind }) => kind === "endPhase");
  const prompt = reserves.length + endings.length > 0 && (
    <div className="row">
      {reserves.length > 0 && <p>This card also activates a reserve.</p>}
      {phone && !selected && !view.settingUp && reserves.length === 0 && (
        <p className="small">Tap a unit to order it, or</p>
      )}
      <Examples offers={[...reserves, ...endings]} />
    </div>
  );
  const commandName = (id: string): string => table?.orderOfBattle?.find((command) => command.id === id)?.name ?? id;
  const listing: Listing = ({ id, name, position }) => {
    const piece = [...view.units, ...view.leaders].find((each) => each.id === id);
    return {
      row: commandName(piece?.command ?? ""),
      short: name,
      isDue: !position && !view.settingUp && piece?.status !== "lost",
    };
  };
  const orders = (
    <UnitPanel
      listing={listing}
      planned={planners}
      hint={
        view.settingUp
          ? `Choose a unit, and ${POINTER.click} where in your zone it is to stand.`
          : "This card orders one regiment or leader. Choose it here or on the table."
      }
    >
      {placing && <p>{POINTER.Click} in the zone to put it there.</p>}
      {placing && regiment && (
        <Formation regiment={regiment} now={{ ...regiment, facing: regiment.pose?.facing }} onChange={place} />
      )}
      {unit && missed && (
        <OutOfReach
          target={missed}
          action={{ thenHoller: { move: { unit, frontage: plan?.frontage, charge: missed } } }}
        >
          Charge
        </OutOfReach>
      )}
      {unit && placing && draft && <PlannedPlace unit={unit} plan={draft} onPlan={setPlan} />}
      {unit && move && draft && <PlannedMove {...{ unit, regiment, preview }} plan={draft} onPlan={setPlan} />}
      {unit && !placing && <Orders {...{ unit, regiment, attacks }} isPlanning={!!plan} onPlan={setPlan} />}
    </UnitPanel>
  );
  return (
    <SituationContext.Provider value={situation}>
      <Desk
        board={board ?? <Problem error={fixed.error} />}
        prompt={prompt}
        panels={[
          { id: "unit", title: "Unit", content: orders },
          { id: "armies", title: "Armies", content: <Armies view={view} /> },
          { id: "standing", title: "Standing", content: <StandingOrders view={view} nameOf={commandName} /> },
        ]}
      />
    </SituationContext.Provider>
  );
}
