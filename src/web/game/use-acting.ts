/** The one way from a control to the service. It asks first if the action would lose anything. */
import { useCallback, useEffect, useRef, useState } from "react";
import { WarningsDocument, type ActionInput, type Refusal, type StandingFragment } from "../generated/graphql";
import { confirmed, DECLINED, withdrawQuestion, type Loss } from "../kit/confirm";
import { spendClick } from "../kit/double-click";
import type { BoardProps } from "../kit/rule-set-ui";
import { unsentLostBy } from "../kit/unsent";
import { spelledOut } from "../kit/words";
import type { Frame } from "./context";
import { BUSY, type GameFeed } from "./feed";
import { isFieldOf } from "./in-words";

const TITLES: Readonly<Record<string, string>> = {
  endPhase: "End the phase",
  offerDraw: "Offer a draw",
  acceptDraw: "Accept the draw",
  acceptRewind: "Accept the rewind",
  claimOnTime: "Claim on time",
};

/** What the actions that every game has would cost. A rule set's own are the service's to tell. */
const LOSSES: Readonly<Record<string, string>> = {
  offerDraw: "If the other side accepts, as a bot may at once, the game ends as a draw.",
  acceptDraw: "The game ends at once as a draw, and both armies' secrets are shown to all.",
  acceptRewind: "All that both sides have done since that moment is undone.",
};

/** A rule set's action is one level down, under the rule set's own field. */
const ownOf = (action: ActionInput, ruleSet: string): object | undefined =>
  Object.entries(action).find(([field]) => isFieldOf(field, ruleSet))?.[1] as object | undefined;

interface Acting extends Pick<Frame, "act">, Pick<BoardProps, "actAll"> {
  /** The service is being asked what an action would cost. */
  readonly weighing: boolean;
}

export function useActing(
  feed: GameFeed,
  { id: game, moment, scenario: { ruleSet }, legalActions }: StandingFragment,
  ownCursor: number,
  showRefusal: (refusal: Refusal | null) => void,
): Acting {
  const [weighing, setWeighing] = useState(false);
  const isWeighing = useRef(false);
  const isAsking = useRef(false);
  // What he was told may no longer hold. But in set-up the enemy acts at the same time, and changes none of it.
  useEffect(() => void (isAsking.current && withdrawQuestion()), [moment?.turn === 0 ? 0 : ownCursor]);
  const kindOf = (action: ActionInput): string => Object.keys(ownOf(action, ruleSet) ?? action)[0] ?? "";

  // A rule set may have its own words for it, as one with no phases does.
  const ending = useRef<string>(undefined);
  ending.current = legalActions.find(({ kind, label }) => kind === "endPhase" && !label.startsWith("End"))?.label;
  const titleOf = (kind: string): string => (kind === "endPhase" && ending.current) || TITLES[kind] || spelledOut(kind);

  const agreed = async (
    title: string,
    actions: readonly ActionInput[],
    warnings: readonly Loss[],
    aimed = true,
  ): Promise<boolean> => {
    const kinds = actions.map(kindOf);
    const general = kinds.flatMap((kind) => LOSSES[kind] ?? []).map((message) => ({ message }));
    const losses = [...unsentLostBy(kinds), ...general, ...warnings];
    isAsking.current = aimed;
    const yes = await confirmed({ title: `${title}?`, losses, confirm: "Go ahead" });
    isAsking.current = false;
    return yes;
  };

  const act = useCallback<Frame["act"]>(
    async (action, aimed) => {
      spendClick();
      // The last action would be over by the time that this one was weighed, and both would be taken.
      if (isWeighing.current || feed.isActing) {
        showRefusal(BUSY);
        return BUSY;
      }
      const chosenIn = feed.sight;
      isWeighing.current = true;
      showRefusal(null);
      setWeighing(true);
      // An action that cannot be weighed is malformed or cannot be sent, and its refusal will say which.
      const weighed = ownOf(action, ruleSet) && (await feed.send(WarningsDocument, { game, action }).catch(() => null));
      isWeighing.current = false;
      const going = agreed(titleOf(kindOf(action)), [action], weighed?.game?.warnings ?? [], aimed);
      const sending = going.then((yes) => (yes ? feed.act(action, aimed, chosenIn) : DECLINED));
      // By then an action that needs no question is on its way, so the page is never seen to be idle in between.
      setTimeout(() => setWeighing(false));
      const answer = await sending;
      showRefusal(answer === DECLINED ? null : answer);
      return answer;
    },
    [feed],
  );

  const actAll = useCallback<BoardProps["actAll"]>(
    async (actions, warnings) => {
      showRefusal(null);
      const chosenIn = feed.sight;
      return (await agreed("Make this move", actions, warnings))
        ? feed.actAll(actions, chosenIn)
        : { done: 0, refusal: DECLINED };
    },
    [feed],
  );

  return { act, actAll, weighing };
}
