/** A control for each of a piece's legal actions, other than those made on the map. */
import type { ReactElement } from "react";
import { POINTER } from "../../../kit/pointer";
import type { Offer } from "../../../kit/rule-set-ui";
import { useSituation, type Situation } from "../situation";
import type { Formation, Piece, Side } from "../types";
import { BarredActions, bridgeWork } from "./BarredActions";
import { Do, Point } from "./parts";

const FORMING: Readonly<Record<Formation, string>> = {
  line: "Form line",
  column: "Form column",
  mounted: "Mount",
  limbered: "Limber",
  unlimbered: "Unlimber",
};

function controlsFor(situation: Situation, side: Side, piece: string, { kind, cwb }: Offer): ReactElement[] {
  const { roster, selection, offers, send } = situation;
  const [options, hexes] = [cwb?.options ?? [], cwb?.hexes ?? []];
  switch (kind) {
    case "changeFormation":
      return (options as Formation[]).map((formation) => (
        <Do key={kind} action={{ changeFormation: { piece, formation } }}>
          {FORMING[formation]}
        </Do>
      ));
    case "extend":
      return [
        <Point
          key={kind}
          prompt={`${POINTER.Click} the hex to extend the line into.`}
          among={hexes}
          take={({ name }) => void send({ extend: { piece, hex: name } })}
        >
          Extend line…
        </Point>,
      ];
    case "closeUp":
      return [
        <Do key={kind} action={{ closeUp: { piece } }}>
          Close up
        </Do>,
      ];
    case "restack":
      return [
        <Do key={kind} action={{ restack: { pieces: [piece] } }}>
          Put on top
        </Do>,
      ];
    case "forceMarch":
      return [
        <Do key={kind} action={{ forceMarch: { piece } }}>
          Force march
        </Do>,
      ];
    case "markRecovery":
      return [
        <Do key={kind} action={{ markRecovery: { brigade: piece } }}>
          Recover stragglers
        </Do>,
      ];
    case "exit": {
      // A click picks up a unit with its leader, who must stay until the last of his troops have gone.
      const pieces = (selection?.ids ?? [piece]).filter((id) => offers("exit", id).length > 0);
      return [
        <Do key={kind} action={{ exit: { pieces } }}>
          Leave the map
        </Do>,
      ];
    }
    case "detachGuns":
      return options.map((points) => (
        <Do key={points} action={{ detachGuns: { piece, gunPoints: Number(points) } }}>
          Detach {points} gun points
        </Do>
      ));
    case "mergeGuns":
      return options.map((into) => (
        <Do key={into} action={{ mergeGuns: { piece, into } }}>
          Merge into {roster.name(side, into)}
        </Do>
      ));
    case "workOnBridge":
      return options.map((bridge) => (
        <Do key={bridge} action={{ workOnBridge: { piece, bridge } }}>
          {bridgeWork(situation, bridge)}
        </Do>
      ));
    default:
      return [];
  }
}

export function PieceActions({ side, piece }: { side: Side; piece: Piece }): ReactElement | null {
  const situation = useSituation();
  if (situation.army?.side !== side) return null;
  const offered = situation.legalActions.filter(({ cwb }) => cwb?.pieces[0] === piece.id);
  return (
    <div className="row cwb-piece-actions">
      {offered.flatMap((offer) => controlsFor(situation, side, piece.id, offer))}
      <BarredActions side={side} piece={piece} />
    </div>
  );
}
