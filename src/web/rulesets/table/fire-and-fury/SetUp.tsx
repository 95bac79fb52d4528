import type { ReactElement } from "react";
import type { FireAndFuryFormation, FireAndFuryPlaceInput, FireAndFuryUnit } from "../../../generated/graphql";
import { Check, Pick } from "../../../kit/controls";
import { POINTER } from "../../../kit/pointer";
import { spelledOut } from "../../../kit/words";
import { spotOf } from "../board/geometry";
import { Facing } from "../Facing";
import { useSituation } from "../situation";

export function SetUp({ unit: { id, pose, formation, arm, mounted } }: { unit: FireAndFuryUnit }): ReactElement | null {
  const { offersFor, act } = useSituation();
  const [offer] = offersFor(id, "place");
  if (!offer || !pose) return null;
  const place = (change: Partial<FireAndFuryPlaceInput>): void =>
    void act({ fireAndFury: { place: { unit: id, to: spotOf(pose), ...change } } });
  const formations = offer.options as readonly FireAndFuryFormation[];
  return (
    <>
      <p>{POINTER.Click} in its zone to put the middle of its front there.</p>
      <Facing facing={pose.facing} onTurn={(facing) => place({ facing })} />
      <Pick
        label="Formation"
        value={formation}
        options={formations.map((each) => [each, spelledOut(each)])}
        onChange={(chosen) => place({ formation: chosen })}
      />
      {arm === "cavalry" && (
        <Check checked={mounted} onChange={(inSaddle) => place({ mounted: inSaddle })}>
          Mounted
        </Check>
      )}
    </>
  );
}
