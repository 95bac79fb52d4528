/** The kinds of field that an order is made of. */
import type { ReactElement, ReactNode } from "react";
import { Pick } from "../../../kit/controls";
import { POINTER } from "../../../kit/pointer";
import { Point } from "../panels/parts";
import { useSituation } from "../situation";
import { spokenTime } from "../words";
import { inOrderOfBattle, named } from "./chain";

/** A change to something that is still being written. A click on the map may come after other changes. */
export type Edit<T> = (change: (old: T) => T) => void;

export const editing =
  <T, K extends keyof T>(edit: Edit<T>, key: K): Edit<T[K]> =>
  (change) =>
    edit((old) => ({ ...old, [key]: change(old[key]) }));

interface FieldProps {
  readonly label: string;
  readonly value: string | null | undefined;
  readonly none?: string;
  readonly onChange: (value: string | undefined) => void;
}

/** Point at a hex, or choose a name from the map. The names at the hex pointed to come first. */
export function PlaceField({ label, value, none = "Point, or choose…", onChange }: FieldProps): ReactElement {
  const { field } = useSituation();
  const hex = field.hex(value);
  const all = [...field.map.places, ...field.map.features].map(({ name }) => name).sort();
  const names = new Set([...(value ? [value] : []), ...(hex ? field.namesAt(hex) : []), ...all]);
  return (
    <div className="cwb-place-field">
      <Pick
        label={label}
        none={none}
        value={value}
        options={[...names].map((name) => [name, field.spoken(name)])}
        onChange={onChange}
      />
      <Point
        label={`Point at ${label.toLowerCase()}`}
        prompt={`${POINTER.Click} the map: ${label.toLowerCase()}.`}
        take={({ name }) => onChange(name)}
      >
        Point
      </Point>
    </div>
  );
}

export function CommandField(props: FieldProps): ReactElement {
  const { army } = useSituation();
  return <Pick none="Choose…" {...props} options={army ? named(inOrderOfBattle(army)) : []} />;
}

export function TimeField(props: FieldProps): ReactElement {
  const { turns, view } = useSituation();
  const coming = turns.filter(({ time }) => time >= view.time);
  return <Pick none="Choose…" {...props} options={coming.map(({ time }) => [time, spokenTime(time)])} />;
}

interface CountFieldProps {
  readonly label: string;
  readonly value: number | null | undefined;
  readonly none?: string;
  readonly options: readonly (readonly [number, string])[];
  readonly onChange: (value: number | undefined) => void;
}

export const CountField = ({ value, options, onChange, ...rest }: CountFieldProps): ReactElement => (
  <Pick
    {...rest}
    value={value?.toString()}
    options={options.map(([count, words]) => [String(count), words])}
    onChange={(count) => onChange(count === undefined ? undefined : Number(count))}
  />
);

export const upTo = (most: number, words: (count: number) => string): [number, string][] =>
  Array.from({ length: most }, (_, index) => [index + 1, words(index + 1)]);

interface RowsProps<T> {
  /** What one row is called. */
  readonly noun: string;
  readonly rows: readonly T[] | null | undefined;
  readonly edit: Edit<readonly T[] | null | undefined>;
  readonly fresh: T;
  readonly least?: number;
  /** What becomes of a row when another, counted from 1, is taken out. */
  readonly mend?: (row: T, removed: number) => T;
  readonly children: (row: T, edit: Edit<T>) => ReactNode;
}

/** A list that can be added to and taken from. */
export function Rows<T>({
  noun,
  rows,
  edit,
  fresh,
  least = 0,
  mend = (row) => row,
  children,
}: RowsProps<T>): ReactElement {
  const editRow =
    (index: number): Edit<T> =>
    (change) =>
      edit((old) => old?.map((row, place) => (place === index ? change(row) : row)));
  const remove = (index: number): void =>
    edit((old) => (old && old.length > 1 ? old.toSpliced(index, 1).map((row) => mend(row, index + 1)) : undefined));
  return (
    <div className="stack tight">
      {rows?.map((row, index) => (
        <fieldset key={index} className="cwb-row">
          <legend>
            {noun} {index + 1}
          </legend>
          {rows.length > least && (
            <button
              className="quiet cwb-remove"
              aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
              onClick={() => remove(index)}
            >
              ×
            </button>
          )}
          <div className="stack tight">{children(row, editRow(index))}</div>
        </fieldset>
      ))}
      <button className="quiet cwb-link" onClick={() => edit((old) => [...(old ?? []), fresh])}>
        + {noun}
      </button>
    </div>
  );
}
