/** Says what is in the hex under the pointer or the cursor. */
import type { ReactElement } from "react";
import type { CwbVictoryHex } from "../../../generated/graphql";
import { useSituation } from "../situation";
import { describeStack, spokenTime } from "../words";
import type { Hex } from "./field";
import { TERRAIN_NAMES } from "./inks";
import { victoryWords } from "./VictoryHexes";

interface ReadoutProps {
  readonly hex: Hex | undefined;
  readonly aloud: boolean;
  readonly victory: readonly CwbVictoryHex[];
}

/** Only the keyboard's cursor is read aloud, or a mouse would chatter. */
export function Readout({ hex, aloud, victory }: ReadoutProps): ReactElement {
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
      {victory
        .filter((one) => one.hex === hex?.name)
        .map((one) => (
          <p key={one.objective}>{victoryWords(one)}</p>
        ))}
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
