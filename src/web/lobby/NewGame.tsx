import { useState, type ReactElement } from "react";
import { PACES } from "../game/Terms";
import { CreateGameDocument, type Pace, type ScenariosQuery } from "../generated/graphql";
import { Briefing } from "./Briefing";
import { Choice } from "./fields";
import { ScenarioList } from "./ScenarioList";
import { SeatingForm } from "./SeatingForm";

/** Short, and on a small part of its map. */
const FIRST_GAME = "august-fury/brawner-farm";

export function NewGame({ scenarios }: ScenariosQuery): ReactElement {
  const [chosen, choose] = useState(FIRST_GAME);
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [pace, setPace] = useState<Pace>("LIVE");
  const scenario = scenarios.find(({ id }) => id === chosen) ?? scenarios[0];
  if (!scenario) return <p>This service has no scenarios.</p>;
  const options = scenario.options.map(({ id }) => id).filter((id) => ticked.includes(id));
  const tick = (id: string, on: boolean): void => setTicked(on ? [...options, id] : options.filter((o) => o !== id));

  return (
    <div className="new-game">
      <ScenarioList scenarios={scenarios} chosen={scenario.id} onChoose={choose} />
      <div className="briefing stack">
        <div>
          <p className="eyebrow">{scenario.ruleSetTitle}</p>
          <h3>{scenario.title}</h3>
        </div>
        <p>{scenario.description}</p>
        <Briefing scenario={scenario.id} />
        {scenario.options.length > 0 && (
          <details className="options">
            <summary>
              Optional rules and variants{" "}
              <span className="muted">
                ({options.length} of {scenario.options.length} chosen)
              </span>
            </summary>
            {scenario.options.map(({ id, title, description }) => (
              <label key={id} className="check small">
                <input type="checkbox" checked={options.includes(id)} onChange={(e) => tick(id, e.target.checked)} />
                <span>
                  <b>{title}</b> <span className="muted">{description}</span>
                </span>
              </label>
            ))}
          </details>
        )}
        <div className="stack tight">
          <Choice
            legend="Pace"
            value={pace}
            onChange={(picked) => setPace(picked as Pace)}
            choices={Object.entries(PACES).map(([each, { title }]) => [each, title])}
          />
          <p className="small muted">{PACES[pace].meaning}</p>
        </div>
        <SeatingForm
          scenario={scenario}
          commands={scenario.commands}
          confirm="Start the game"
          create={async (send, seating) =>
            (await send(CreateGameDocument, { input: { ...seating, scenario: scenario.id, options, pace } })).createGame
          }
        />
      </div>
    </div>
  );
}
