/** What a click on another figure means, while the selected one has a move to make. */
import type { ReactElement, ReactNode } from "react";
import type { ActionInput, TablePoint } from "../../generated/graphql";
import { useInSight } from "../../kit/use-in-sight";
import { Barred } from "../../kit/Barred";
import type { Face } from "./board/faces";
import { apart } from "./board/geometry";
import { useSituation, type Situation } from "./situation";

/** A click on friends is a destination like any other, unless one of them can act and is beyond the mover's reach. */
export function isDestination(
  { selected, ready }: Situation,
  point: TablePoint,
  here: readonly Face[],
  reach: number,
): boolean {
  const start = selected?.position ?? selected?.entry;
  if (!start || here.some(({ side }) => side !== selected?.side)) return false;
  return apart(start, point) <= reach || !here.some((face) => ready.includes(face));
}

/** The way out for a player who clicked a figure only to select it. */
export function SelectInstead({ id, onLeave }: { id?: string; onLeave?: () => void }): ReactElement | null {
  const { select, nameOf } = useSituation();
  if (id === undefined) return null;
  const leave = (): void => {
    onLeave?.();
    select(id);
  };
  return <button onClick={leave}>Select {nameOf(id)} instead</button>;
}

interface OutOfReachProps {
  readonly target: string;
  readonly action: ActionInput;
  /** The verb. */
  readonly children: ReactNode;
}

/** For a click on an enemy that the selected unit cannot attack. */
export function OutOfReach({ target, action, children }: OutOfReachProps): ReactElement {
  const { nameOf } = useSituation();
  return (
    <div className="table-plan row" ref={useInSight(target)}>
      <Barred open why={{ action }}>
        {children} {nameOf(target)}
      </Barred>
      <SelectInstead id={target} />
    </div>
  );
}
