import { useId, type ReactElement, type ReactNode } from "react";
import { lastName } from "../shell/wallet";

export const NameField = (): ReactElement => (
  <label className="field">
    Your name, which everyone is shown
    <input name="name" defaultValue={lastName()} maxLength={100} autoComplete="nickname" />
  </label>
);

interface ChoiceProps {
  readonly legend: string;
  readonly value: string;
  readonly choices: readonly (readonly [value: string, label: ReactNode])[];
  readonly onChange: (value: string) => void;
}

export function Choice({ legend, value, choices, onChange }: ChoiceProps): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="row">
        {choices.map(([each, label]) => (
          <label key={each} className="check choice">
            <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
