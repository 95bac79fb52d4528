/** The Civil War, Brigade Series on the screen. */
import { useEffect, useMemo, useRef, type ReactElement } from "react";
import { CwbReferenceDocument, type CwbReferenceQuery } from "../../generated/graphql";
import type { Camera } from "../../kit/camera";
import { Desk } from "../../kit/Desk";
import { nameWith } from "../../kit/for-players";
import { Problem } from "../../kit/Problem";
import type { BoardProps } from "../../kit/rule-set-ui";
import { useAsk } from "../../kit/use-ask";
import { pressKey } from "./keys";
import { Battlefield } from "./map/Battlefield";
import { Field } from "./map/field";
import { boxAround, WIDTH } from "./map/geometry";
import { useCommandMove } from "./march/march";
import { useOrders } from "./orders/orders";
import { LossChart } from "./panels/LossChart";
import { Score } from "./panels/Score";
import { UnitsPanel } from "./panels/UnitsPanel";
import { useCharge } from "./play/charge";
import { ChoicePrompt, useChoice } from "./play/choice";
import { useFire } from "./play/fire";
import { useMovement } from "./play/movement";
import { useSetUp } from "./play/set-up";
import { useSight } from "./play/sight";
import { pointingTool, together } from "./play/tools";
import { followed, selectionAt } from "./selecting";
import {
  armyFor,
  SituationContext,
  useWhile,
  type Pointing,
  type Selection,
  type Situation,
  type Tool,
} from "./situation";
import type { MapAnswer, View } from "./types";
import { useRoster } from "./use-roster";
import "./panels/panels.css";

interface TableProps extends BoardProps<View> {
  readonly reference: NonNullable<CwbReferenceQuery["game"]>;
  readonly map: MapAnswer;
}

function Table({ reference, map, ...props }: TableProps): ReactElement {
  const { view, viewer, seat, live, ownCursor, legalActions, act, showPanel } = props;
  const field = useMemo(() => new Field(map), [map]);
  const roster = useRoster(props, reference.cwb);
  const camera = useRef<Camera | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  const phase = [viewer, live && [view.turn, view.phasing, view.phase]];
  const [picked, select] = useWhile<Selection>(phase);
  // Both sides set up at once, so there the enemy's actions must not interrupt.
  const [pointing, point] = useWhile<Pointing>(view.phase === "setUp" ? phase : [viewer, ownCursor]);

  const focusMap = (): void => frame.current?.querySelector<HTMLElement>("[role=application]")?.focus();
  // The keyboard goes to the map to point, and then back to where it was.
  useEffect(() => {
    const from = document.activeElement;
    if (!pointing) return undefined;
    focusMap();
    return () => void (from instanceof HTMLElement && from.focus());
  }, [pointing]);

  const situation: Situation = {
    ...props,
    ...followed(view, picked),
    ...{ field, roster, point, focusMap },
    turns: reference.cwb?.turns ?? [],
    army: armyFor(view, viewer, seat),
    select,
    reveal(names) {
      const hexes = field.all(names);
      if (hexes.length > 0) camera.current?.reveal(boxAround(hexes, 2.5 * WIDTH));
    },
    offers: (kind, piece) =>
      legalActions.filter((offer) => offer.kind === kind && (piece === undefined || offer.cwb?.pieces[0] === piece)),
    send: async (cwb) => (await act({ cwb })) === null,
  };

  const side = situation.army?.side;
  useEffect(() => nameWith((message) => roster.reworded(side, message)), [roster, side]);

  const selecting: Tool = {
    pick({ name }) {
      const next = selectionAt(view, name, situation.selection);
      select(next);
      if (next) showPanel("units", "quietly");
      return true;
    },
    cancel() {
      select(null);
      return true;
    },
  };
  const orders = useOrders(situation, reference.scenario.options);
  const play = [
    useChoice(situation),
    useSight(situation),
    useCommandMove(situation),
    useCharge(situation),
    useMovement(situation),
    useFire(situation),
    useSetUp(situation),
  ];
  const tool = together([...play, orders, selecting]);
  const onMap = pointing ? together([pointingTool(situation, pointing), orders]) : tool;

  return (
    <SituationContext.Provider value={situation}>
      <Desk
        board={
          <Battlefield camera={camera} frame={frame} tool={onMap} onKey={(key) => pressKey(situation, onMap, key)} />
        }
        prompt={<ChoicePrompt />}
        panels={[
          {
            id: "units",
            title: "Units",
            content: <UnitsPanel tool={tool} />,
            badge: situation.offers("enter").length,
          },
          {
            id: "orders",
            title: "Orders",
            content: orders.panel,
            badge: situation.offers("writeOpeningOrder").length + situation.offers("chooseVariants").length,
          },
          { id: "losses", title: "Losses", content: <LossChart /> },
          { id: "score", title: "Score", content: <Score /> },
        ]}
      />
    </SituationContext.Provider>
  );
}

export function Board(props: BoardProps<View>): ReactElement {
  const { data, error } = useAsk(CwbReferenceDocument, {});
  const map = data?.game?.cwb?.map;
  if (data?.game && map) return <Table {...props} reference={data.game} map={map} />;
  const waiting = (
    <div className="cwb-waiting">{error ? <Problem error={error} /> : <p role="status">Unrolling the map…</p>}</div>
  );
  // The panels are mounted afresh with the map, which would close any dialog opened or text typed meanwhile.
  return error ? <Desk board={waiting} /> : waiting;
}
