/** An input type, read from the schema, so that one form serves the corrections of every rule set. */
import type { Send } from "../../client/portable";
import { InputTypeDocument } from "../generated/graphql";

export interface InputShape {
  readonly name: string;
  readonly description: string;
  /** Without its wrappers. */
  readonly type: string;
  readonly required: boolean;
  readonly isList: boolean;
  /** Of an enum. */
  readonly values?: readonly string[];
  /** Of an object. */
  readonly fields?: readonly InputShape[];
}

interface TypeName {
  readonly kind: string;
  readonly name?: string | null;
  readonly ofType?: TypeName | null;
}

const layersOf = (type?: TypeName | null): TypeName[] => (type ? [type, ...layersOf(type.ofType)] : []);

/** The values or the fields of a type, and theirs in turn. */
export async function partsOf(
  send: Send,
  type: string,
  wanted = (_field: string): boolean => true,
): Promise<Pick<InputShape, "values" | "fields">> {
  const { __type } = await send(InputTypeDocument, { name: type });
  const fields = __type?.inputFields
    ?.filter(({ name }) => wanted(name))
    .map(async ({ name, description, type: wrapped }): Promise<InputShape> => {
      const layers = layersOf(wrapped);
      const inner = layers.at(-1);
      return {
        name,
        description: description ?? "",
        type: inner?.name ?? "",
        required: wrapped.kind === "NON_NULL",
        isList: layers.some(({ kind }) => kind === "LIST"),
        ...(inner?.name && inner.kind !== "SCALAR" ? await partsOf(send, inner.name) : {}),
      };
    });
  return { values: __type?.enumValues?.map(({ name }) => name), fields: fields && (await Promise.all(fields)) };
}

export const isNumber = ({ type }: InputShape): boolean => type === "Int" || type === "Float";

export type Values = Readonly<Record<string, unknown>>;

/**
 * What a form holds for a shape whose controls are named by their paths. Undefined if it was left empty. Where only
 * some of an object's fields are filled in, those that it must have keep their `current` values.
 */
export function valueIn(form: FormData, shape: InputShape, path: string, current?: Values | null): unknown {
  if (shape.fields) {
    const typed = shape.fields.map((field) =>
      valueIn(form, field, `${path}.${field.name}`, current?.[field.name] as Values | undefined),
    );
    if (typed.every((value) => value === undefined)) return undefined;
    const entries = shape.fields.map(({ name, required }, index) => [
      name,
      typed[index] ?? (required ? current?.[name] : undefined),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  const text = String(form.get(path) ?? "").trim();
  const read = (item: string): unknown => {
    if (shape.type === "Boolean") return item === "yes";
    return isNumber(shape) ? Number(item) : item.trim();
  };
  if (text === "") return undefined;
  return shape.isList ? text.split(",").map(read) : read(text);
}
