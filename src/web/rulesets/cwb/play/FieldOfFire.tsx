import type { ReactElement } from "react";
import { CwbFieldOfFireDocument } from "../../../generated/graphql";
import { useAsk } from "../../../kit/use-ask";
import { Zone } from "../map/marks";
import { useSituation } from "../situation";
import type { Direction } from "../types";

/** The ground that the selected guns would cover once unlimbered: where they stand, or where a plan would put them. */
export function FieldOfFire({ hex, facing }: { hex?: string; facing?: Direction | null }): ReactElement {
  const { chosen, selection } = useSituation();
  const guns = chosen.find(({ kind }) => kind === "artillery");
  const asked = guns && selection ? { side: selection.side, piece: guns.id, hex, facing } : null;
  const { data, loading } = useAsk(CwbFieldOfFireDocument, asked);
  return <Zone hexes={(!loading && data?.game?.at.cwb?.fieldOfFire) || []} look="arc" />;
}
