/** Says what is in the hex under the pointer or the cursor. */
import type { ReactElement } from "react";
import { useSituation } from "../situation";
import { describeStack, spokenTime } from "../words";
import type { Hex } from "./field";
import { TERRAIN_NAMES } from "./inks";

/** Only the keyboard's cursor is read aloud, or a mouse would chatter. */
export function Readout({ hex, aloud }: { hex: Hex | undefined; aloud: boolean }): ReactElement {
  const { field, roster, view, army } = useSituation();
  const stacks = view.stacks.filter((stack) => stack.hex === hex?.name);
  const markers = (army?.lastSeen ?? []).filter(({ stack }) => stack.hex === hex?.name);
  return (
    <div className="cwb-readout small" aria-live={aloud ? "polite" : "off"} aria-atomic="true">
      {hex && (
        <p>
          <b>{hex.name}</b> {[`${TERRAIN_NAMES[hex.terrain]}, level ${hex.level}`, ...field.namesAt(hex)].join(" · ")}
        </p>
      )}
      {stacks.map((stack) => (
        <p key={stack.side}>{describeStack(roster, stack)}</p>
      ))}
      {markers.map(({ stack, time }) => (
        <p key={time}>
          Last seen at {spokenTime(time)}: {describeStack(roster, stack)}
        </p>
      ))}
    </div>
  );
}
