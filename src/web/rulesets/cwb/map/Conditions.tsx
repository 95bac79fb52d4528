/** What play does to the ground: darkness, fog and broken bridges. */
import type { ReactElement } from "react";
import { CwbFogDocument } from "../../../generated/graphql";
import { useAsk } from "../../../kit/use-ask";
import { useSituation } from "../situation";
import { meanOf, written } from "./geometry";
import { Zone } from "./marks";

export function Conditions(): ReactElement {
  const { field, view, army, options } = useSituation();
  const blind = army && options.includes("double-blind") && view.phase !== "over" && view.armies.length === 1;
  const fog = useAsk(CwbFogDocument, blind ? {} : null).data?.game?.at.cwb?.fog;
  const dusk = view.night ? "night" : typeof view.visibility === "number" ? "twilight" : undefined;
  return (
    <g data-layer="conditions">
      {dusk && <rect className={`cwb-${dusk}`} {...field.box} />}
      {fog && <Zone hexes={fog} look="fog" />}
      {view.bridges.map(({ id, standing }) => {
        const isFord = field.map.features.some((feature) => feature.id === id && feature.kind !== "bridge");
        return (
          standing === isFord && (
            <g key={id} className="cwb-bridge" transform={`translate(${written(meanOf(field.named(id)))})`}>
              {!standing && <path d="M-10-10L10 10M-10 10L10-10" />}
              <text y={24} className="cwb-note">
                {standing ? "bridged" : "bridge down"}
              </text>
            </g>
          )
        );
      })}
    </g>
  );
}
