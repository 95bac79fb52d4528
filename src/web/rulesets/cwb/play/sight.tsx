/** Tracing a line of sight from the selected stack to any hex. */
import { POINTER } from "../../../kit/pointer";
import { CwbSightDocument } from "../../../generated/graphql";
import { useAsk } from "../../../kit/use-ask";
import { Rings, Route } from "../map/marks";
import { Point } from "../panels/parts";
import { useWhile, type Situation, type Tool } from "../situation";

export function useSight({ selection, ownCursor }: Situation): Tool {
  const from = selection?.hex;
  const [to, setTo] = useWhile<string>([from, ownCursor]);
  const { data, loading } = useAsk(CwbSightDocument, from && to ? { from, to } : null);
  if (!from) return {};
  const sight = loading ? undefined : data?.game?.at.cwb?.sight;
  return {
    over: to && sight && (
      <>
        <Route hexes={[from, to]} look={sight.clear ? "plan" : "blocked"} clear={10} />
        <Rings hexes={sight.blockedAt ? [sight.blockedAt] : []} look="aim" />
      </>
    ),
    bar:
      sight &&
      `Range ${sight.range} to ${to}: ${sight.clear ? "the line is clear." : `${sight.reason} (Rule ${sight.rule}).`}`,
    footnote: (
      <div className="row">
        <Point prompt={`${POINTER.Click} a hex to look at from ${from}.`} take={({ name }) => setTo(name)}>
          Line of sight…
        </Point>
      </div>
    ),
    pick() {
      setTo(null);
      return false;
    },
    cancel() {
      setTo(null);
      return to !== null;
    },
  };
}
