/** What a player would expect a piece to be able to do, kept in sight when it cannot. The service says why not. */
import type { ReactElement } from "react";
import { Barred } from "../../../kit/Barred";
import { beside } from "../map/geometry";
import { piecesAt, useSituation, type Situation } from "../situation";
import type { Formation, Piece, Side } from "../types";

const CHANGING: Readonly<Record<Formation, string>> = {
  line: "Form column",
  column: "Form line",
  mounted: "Form line",
  limbered: "Unlimber",
  unlimbered: "Limber",
};

/** A ford is in the view only once it has been bridged. */
export function bridgeWork({ view, field }: Situation, id: string): string {
  const bridge = view.bridges.find((each) => each.id === id);
  return `${bridge ? (bridge.standing ? "Destroy" : "Repair") : "Build a bridge at"} ${field.spoken(id)}`;
}

function expectedOf(situation: Situation, side: Side, piece: Piece): Record<string, string | false | undefined> {
  const { view, army, field, roster } = situation;
  const { id, kind, formation, brigade, hex } = piece;
  const isBrigade = brigade === id;
  const change = formation ? (kind === "cavalry" && formation === "line" ? "Mount" : CHANGING[formation]) : undefined;
  if (view.phase === "setUp") return { changeFormation: change };
  const here = field.hex(hex);
  const bridge = view.bridges.find((each) => here && field.named(each.id).includes(here));
  const isAtEdge = here && [0, 1, 2, 3, 4, 5].some((way) => !field.at(beside(here, way)));
  const hasOtherGuns = piecesAt(army, hex).some((other) => other.id !== id && other.kind === "artillery");
  return {
    changeFormation: change,
    extend: isBrigade && formation === "line" && "Extend line…",
    closeUp: roster.isExtension(side, id) && "Close up",
    forceMarch: isBrigade && kind === "infantry" && "Force march",
    markRecovery: isBrigade && "Recover stragglers",
    detachGuns: kind === "artillery" && "Detach guns",
    mergeGuns: kind === "artillery" && hasOtherGuns && "Merge guns",
    workOnBridge: !!formation && bridge && bridgeWork(situation, bridge.id),
    exit: isAtEdge && "Leave the map",
  };
}

export function BarredActions({ side, piece }: { side: Side; piece: Piece }): ReactElement | null {
  const situation = useSituation();
  const { view, offers } = situation;
  if (!["setUp", "movement"].includes(view.phase) || offers("endPhase").length === 0) return null;
  return (
    <>
      {Object.entries(expectedOf(situation, side, piece)).map(
        ([kind, words]) =>
          words &&
          offers(kind, piece.id).length === 0 && (
            <Barred key={kind} why={{ kind, subject: piece.id }}>
              {words}
            </Barred>
          ),
      )}
    </>
  );
}
