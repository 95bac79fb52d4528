/** Short names for the generated types. */
import type * as Api from "../../generated/graphql";
import type { ViewDocument } from "../../kit/rule-set-ui";

type Answers<Query extends { readonly game?: { readonly cwb?: unknown } | null }> = NonNullable<
  NonNullable<Query["game"]>["cwb"]
>;

export type Reference = Answers<Api.CwbReferenceQuery>;
export type MapAnswer = NonNullable<Reference["map"]>;

export type View = ViewDocument<Api.CwbView>;
export type Army = Api.CwbArmy;
export type Piece = Api.CwbPieceView;
export type Stack = Api.CwbStack;
export type Command = Api.CwbCommandView;
export type Step = Api.CwbStepInput;
export type Action = Api.CwbActionInput;
export type Direction = Api.CwbDirection;
export type Formation = Api.CwbFormation;
export type Morale = Api.CwbMorale;
export type PieceKind = Api.CwbPieceKind;
export type Terrain = Api.CwbTerrain;
export type Side = Api.Side;
