/** The controls for an input type. `valueIn` reads them. */
import type { ReactElement } from "react";
import { spelledOut } from "../kit/words";
import { isNumber, type InputShape, type Values } from "./input-shape";

interface FieldProps {
  readonly shape: InputShape;
  readonly path: string;
  readonly required: boolean;
  /** Its value as things stand, if that is known. */
  readonly current?: unknown;
}

function asItStands({ values }: InputShape, current: unknown): string | undefined {
  if (current === undefined || current === null) return undefined;
  if (typeof current === "boolean") return `Now ${current ? "yes" : "no"}`;
  if (typeof current === "number") return `Now ${Number(current.toFixed(2))}`;
  return `Now ${values ? spelledOut(String(current)) : String(current)}`;
}

function Field({ shape, path, required, current }: FieldProps): ReactElement {
  const label = spelledOut(shape.name) + (shape.required || current !== undefined ? "" : " (optional)");
  const values = shape.type === "Boolean" ? ["yes", "no"] : shape.values;
  if (shape.fields) {
    return (
      <fieldset className="stack">
        <legend>{label}</legend>
        <p className="small muted">{shape.description}</p>
        <Fields {...{ shape, path, required, current }} />
      </fieldset>
    );
  }
  const now = asItStands(shape, current);
  return (
    <label className="field">
      <span>
        <b>{label}</b> <span className="muted">{shape.description}</span> {shape.isList && "Put commas between them."}
      </span>
      {values && !shape.isList ? (
        <select name={path} required={required && !now}>
          <option value="">{now ?? "—"}</option>
          {values.map((value) => (
            <option key={value} value={value}>
              {spelledOut(value)}
            </option>
          ))}
        </select>
      ) : (
        <input
          name={path}
          required={required && !now}
          type={isNumber(shape) && !shape.isList ? "number" : "text"}
          step={shape.type === "Int" ? 1 : "any"}
          placeholder={now}
        />
      )}
    </label>
  );
}

export const Fields = ({ shape, path, required, current }: FieldProps): ReactElement => (
  <>
    {shape.fields?.map((field) => (
      <Field
        key={field.name}
        shape={field}
        path={`${path}.${field.name}`}
        required={required && field.required}
        current={(current as Values | null | undefined)?.[field.name]}
      />
    ))}
  </>
);
