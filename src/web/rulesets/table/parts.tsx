/** Small things that the panels of both rule sets use. */
import type { ReactElement, ReactNode } from "react";
import type { ActionInput, Side } from "../../generated/graphql";
import { Barred } from "../../kit/Barred";
import type { Offer } from "../../kit/rule-set-ui";
import { SIDES } from "../../kit/sides";
import { spelledOut } from "../../kit/words";
import type { Face } from "./board/faces";
import { useSituation } from "./situation";
import "./panels.css";

interface DoProps {
  readonly action: ActionInput;
  readonly primary?: boolean;
  /** What it would do is still being worked out. */
  readonly waiting?: boolean;
  /** The rules do not allow it now, and a press asks them why. */
  readonly barred?: boolean;
  readonly onDone?: () => void;
  readonly children: ReactNode;
}

/** A button that takes an action. */
export function Do({ action, primary, waiting, barred, onDone, children }: DoProps): ReactElement {
  const { act, busy } = useSituation();
  if (barred) return <Barred why={{ action }}>{children}</Barred>;
  return (
    <button
      className={primary ? "primary" : undefined}
      disabled={waiting}
      onClick={() => !busy && void act(action).then((refusal) => refusal ?? onDone?.())}
    >
      {children}
    </button>
  );
}

/** A button that begins to plan an action. If that is not `allowed`, a press asks the rules why. */
export const Begin = (props: {
  allowed: boolean;
  action: ActionInput;
  onClick: () => void;
  children: ReactNode;
}): ReactElement =>
  props.allowed ? (
    <button onClick={props.onClick}>{props.children}…</button>
  ) : (
    <Barred why={{ action: props.action }}>{props.children}</Barred>
  );

export const Examples = ({ offers }: { offers: readonly Offer[] }): ReactElement => (
  <>
    {offers.map(({ label, example }) => (
      <Do key={label} action={example as ActionInput}>
        {label}
      </Do>
    ))}
  </>
);

export function Select({ face }: { face: Face }): ReactElement {
  const { select } = useSituation();
  return (
    <button className="table-chip" onClick={() => select(face.id)}>
      {face.name}
    </button>
  );
}

/** Both armies, unit by unit. Each row has a cell for each heading. */
export function Roster({
  headings,
  rows,
}: {
  headings: readonly string[];
  rows: readonly { id: string; side: Side; cells: readonly ReactNode[] }[];
}): ReactElement {
  const { faceOf } = useSituation();
  return (
    <>
      {SIDES.map((side) => (
        <table key={side} className="table-roster small">
          <thead>
            <tr>
              {[spelledOut(side), ...headings].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, cells, ...row }) => {
              const face = row.side === side ? faceOf(id) : undefined;
              return (
                face && (
                  <tr key={id}>
                    <th scope="row">
                      <Select face={face} />
                    </th>
                    {cells.map((cell, index) => (
                      <td key={index}>{cell}</td>
                    ))}
                  </tr>
                )
              );
            })}
          </tbody>
        </table>
      ))}
    </>
  );
}
