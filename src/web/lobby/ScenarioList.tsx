import type { ReactElement } from "react";
import type { ScenarioPartsFragment } from "../generated/graphql";
import { usePhone } from "../kit/use-phone";
import { spelledOut } from "../kit/words";

/** A scenario's id begins with that of the game it comes from. */
const boxOf = ({ id }: ScenarioPartsFragment): string => id.split("/")[0] ?? id;

interface ScenarioListProps {
  readonly scenarios: readonly ScenarioPartsFragment[];
  readonly chosen: string;
  readonly onChoose: (id: string) => void;
}

/** On a phone it is a menu, since the whole list would push the briefing two screens down. */
export function ScenarioList({ scenarios, chosen, onChoose }: ScenarioListProps): ReactElement {
  const phone = usePhone();
  const boxes = [...new Set(scenarios.toSorted((a, b) => a.ruleSet.localeCompare(b.ruleSet)).map(boxOf))].map(
    (box) => ({
      name: scenarios.find(({ ruleSet }) => ruleSet === box)?.ruleSetTitle ?? spelledOut(box),
      contents: scenarios.filter((each) => boxOf(each) === box),
    }),
  );
  return phone ? (
    <label className="field">
      Scenario
      <select value={chosen} onChange={({ target }) => onChoose(target.value)}>
        {boxes.map(({ name, contents }) => (
          <optgroup key={name} label={name}>
            {contents.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  ) : (
    <fieldset className="scenarios">
      <legend className="visually-hidden">Scenario</legend>
      {boxes.map(({ name, contents }) => (
        <div key={name}>
          <p className="eyebrow">{name}</p>
          {contents.map(({ id, title }) => (
            <label key={id} className="check">
              <input type="radio" name="scenario" checked={id === chosen} onChange={() => onChoose(id)} />
              {title}
            </label>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
