import { useState, type ReactElement } from "react";
import { useFrame } from "../game/context";
import { GameLuckDocument, type GameLuckQuery, type FortuneFragment } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { capitalised, signed } from "../kit/words";
import { Dialog } from "../shell/Dialog";

type Line = FortuneFragment & { readonly purpose: string; readonly wanted?: string | null };

/** Fair dice pass it, either way, about one time in twenty. */
const UNUSUAL = 2;

function verdictOn({ deviations, wanted }: Line): string {
  if (Math.abs(deviations) < UNUSUAL) return "Ordinary";
  if (!wanted) return deviations > 0 ? "High" : "Low";
  return deviations > 0 === (wanted === "high") ? "Lucky" : "Unlucky";
}

function LuckTable({ title, lines }: { readonly title: string; readonly lines: readonly Line[] }): ReactElement | null {
  const thrown = lines.filter(({ count }) => count > 0);
  if (thrown.length === 0) return null;
  return (
    <table className="small luck many-columns">
      <thead>
        <tr>
          {[title, "Count", "Mean", "Fair", "Deviations", "So far"].map((head, column) => (
            <th key={head} scope="col" className={column > 0 ? "number" : undefined}>
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {thrown.map((line) => (
          <tr key={line.purpose}>
            <th scope="row">{capitalised(line.purpose)}</th>
            <td className="number">{line.count}</td>
            <td className="number">{(line.rolled / line.count).toFixed(2)}</td>
            <td className="number">{(line.expected / line.count).toFixed(2)}</td>
            <td className="number">{signed(Number(line.deviations.toFixed(1)))}</td>
            <td className="number">{verdictOn(line)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function LuckTables({ sides, shared }: NonNullable<GameLuckQuery["game"]>["luck"]): ReactElement {
  if (shared.length === 0 && sides.every(({ dice }) => dice.count === 0)) return <p>You have seen no dice yet.</p>;
  return (
    <>
      {sides.map(({ side, dice, losses, purposes }) => (
        <LuckTable
          key={side}
          title={capitalised(side)}
          lines={[
            { ...losses, purpose: "losses from its fire", wanted: "high" },
            { ...dice, purpose: "all dice" },
            ...purposes,
          ]}
        />
      ))}
      <LuckTable title="Both sides" lines={shared} />
    </>
  );
}

function LuckSoFar(): ReactElement {
  const { game, feed } = useFrame();
  // It replays the game, so it is asked once for each opening and not after each move.
  const { data, error } = useAnswer(game.id, () => feed.send(GameLuckDocument, { game: game.id }));
  return (
    <>
      <p className="small muted">
        {game.outcome ? "Every die" : "The dice that you have been shown"}, against what fair dice give. With fair dice
        about one line in twenty strays beyond {UNUSUAL} deviations.
      </p>
      <Problem error={error} />
      {data?.game ? <LuckTables {...data.game.luck} /> : !error && <p role="status">Counting the dice…</p>}
    </>
  );
}

export function LuckButton(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Check the dice</button>
      {open && (
        <Dialog title="How the dice have fallen" onClose={() => setOpen(false)}>
          <LuckSoFar />
        </Dialog>
      )}
    </>
  );
}
