/** The terms of a command's move, or of the one piece whose ghost is in hand. */
import type { ReactElement } from "react";
import { OneOf } from "../../../kit/controls";
import { named } from "../../../kit/for-players";
import { Changes, Stopped } from "../../../kit/march/parts";
import { POINTER } from "../../../kit/pointer";
import { Problem } from "../../../kit/Problem";
import { spelledOut } from "../../../kit/words";
import { orderOver } from "../orders/chain";
import { Compass, Point } from "../panels/parts";
import { useSituation } from "../situation";
import type { Action, Army, Formation, PieceKind } from "../types";
import { describeStep } from "../words";
import type { Aim, Change, CwbMarch, Plan } from "./commands";
import type { Ghost } from "./Ghosts";

const ORDERS_OF_MARCH = [
  [undefined, "As suits"],
  ["column", "Column, by road"],
  ["line", "Line"],
] as const;

const FORMATIONS: Readonly<Partial<Record<PieceKind, readonly Formation[]>>> = {
  infantry: ["line", "column"],
  cavalry: ["line", "mounted"],
  artillery: ["unlimbered", "limbered"],
};

function Terms({ aim, onAim }: { aim: Aim; onAim: (aim: Aim) => void }): ReactElement {
  const { to, formation, frontTo, facing } = aim;
  return (
    <>
      <OneOf
        label="Formation"
        value={formation}
        options={ORDERS_OF_MARCH}
        onChange={(one) => onAim({ to, formation: one })}
      />
      {formation === "line" && to && (
        <div className="row spread">
          <Compass
            label="Facing"
            facing={facing}
            onTurn={(way) => onAim({ ...aim, facing: way === facing ? undefined : way })}
          />
          <Point
            prompt={`${POINTER.Click} the other end of the line from ${to}.`}
            take={({ name }) => onAim({ ...aim, frontTo: name })}
          >
            {frontTo ? `From ${to} to ${frontTo}` : "Stretch it to…"}
          </Point>
        </div>
      )}
    </>
  );
}

function InHand({ march, ghost }: { march: CwbMarch; ghost: Ghost }): ReactElement {
  const { piece, face, formation, facing } = ghost;
  const { roster } = useSituation();
  const change = march.wishes?.changes.find(([id]) => id === piece)?.[1];
  const amend = (more: Change): void => march.change(piece, { ...change, ...more }, piece);
  const formations = FORMATIONS[face.kind];
  return (
    <>
      <h3>Adjust {roster.name(face.side, piece)}</h3>
      {formations && (
        <div className="row spread">
          <Compass label="Facing" facing={facing} onTurn={(way) => amend({ facing: way })} />
          <OneOf
            label="Formation"
            value={formation}
            options={formations.map((one) => [one, spelledOut(one)])}
            onChange={(one) => amend({ formation: one, ...(change?.stays && { stays: false, to: ghost.from }) })}
          />
        </div>
      )}
      <div className="row">
        <button onClick={() => march.change(piece, { stays: true })}>Stay behind</button>
        <button onClick={() => march.hold()}>Back to the whole</button>
      </div>
    </>
  );
}

const inWords = ({ stays, to, formation, facing }: Change): string =>
  [stays ? "stays behind" : to && `to ${to}`, formation, facing && `facing ${facing}`].filter(Boolean).join(", ");

/** A turn is made by hex, so it is about those that the plan leaves there. */
function piecesIn(action: unknown, { ends }: Plan): readonly string[] {
  const [input] = Object.values((action as { cwb: Action }).cwb) as {
    pieces?: string[];
    piece?: string;
    hex?: string;
  }[];
  const { pieces, piece, hex } = input ?? {};
  return pieces ?? (piece ? [piece] : ends.filter((end) => end.hex === hex && end.formation).map((end) => end.piece));
}

interface MarchCardProps {
  readonly army: Army;
  readonly march: CwbMarch;
  readonly title: string;
  readonly plan?: Plan | null;
  readonly held?: Ghost;
  readonly error?: { readonly message: string };
}

export function MarchCard({ army, march, title, plan, held, error }: MarchCardProps): ReactElement | null {
  const { field, roster } = useSituation();
  const { wishes, sent } = march;
  if (!wishes) return null;
  const { command, aim } = wishes;
  // Some brigades have their division leader's name.
  const nameOf = (id: string): string =>
    (roster.counter(army.side, id)?.kind === "leader" ? "★\u00a0" : "") +
    roster.name(army.side, roster.whole(army.side, id));
  const order = orderOver(army, command);
  const step = order?.steps[order.step - 1];
  const changes = wishes.changes.map(([id, change]) => {
    const unmet = plan?.unmet.find(({ piece }) => piece === id);
    const words = (
      <>
        {unmet ? <del>{inWords(change)}</del> : inWords(change)}
        {unmet && (
          <span className="march-unmet" role="alert">
            {named(unmet.message)} {unmet.rule && `(Rule ${unmet.rule})`}
          </span>
        )}
      </>
    );
    return { id, name: nameOf(id), words };
  });
  return (
    <section className="card stack march-plan">
      <h2>Move {title}</h2>
      {sent && <Stopped run={sent.run} names={sent.plan.actions.map((one) => piecesIn(one, sent.plan).map(nameOf))} />}
      <Problem error={error} />
      {held ? (
        <InHand march={march} ghost={held} />
      ) : (
        <>
          <p className="small">
            <b>{step ? "Its orders:" : "It has no order in force."}</b> {step && `${describeStep(field, step)}.`}
          </p>
          {step && (
            <div className="row">
              <button aria-pressed={aim.byOrders === true} onClick={() => march.aimAt({ byOrders: !aim.byOrders })}>
                Follow its orders
              </button>
            </div>
          )}
          {!aim.byOrders && <Terms aim={aim} onAim={march.aimAt} />}
        </>
      )}
      <Changes changes={changes} onUndo={(id) => march.change(id, null)} />
    </section>
  );
}
