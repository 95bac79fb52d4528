/** Lays a spreadsheet's rows over a file. */
import type { TableEntry } from "../kernel";
import { MOST_ROWS } from "../kit";
import type { Table } from "./csv-file";
import type { Extender } from "./extending";
import { fatal, faultAt, type Fault, type Spot } from "./faults";
import { emptyMapping, plain, type Mapping, type Part } from "./parts";

/** One line of a spreadsheet may stand for many counters. */
const MOST_ENTRIES = 2000;

function mappingOf({ fields }: TableEntry, spot: Spot): Mapping {
  const given = Object.entries(fields).flatMap(([name, text]): [string, Part][] =>
    text === undefined ? [] : [[name, { is: "value", spot, text }]],
  );
  return { is: "mapping", spot, fields: new Map(given) };
}

function alter(part: Part | undefined, path: readonly string[], spot: Spot, change: (part?: Part) => Part): Part {
  const [name, ...rest] = path;
  if (name === undefined) return change(part);
  const mapping = part?.is === "mapping" ? part : emptyMapping(spot);
  const field = alter(mapping.fields.get(name), rest, spot, change);
  return { ...mapping, fields: new Map(mapping.fields).set(name, field) };
}

function enter(extender: Extender, part: Part | undefined, row: Mapping): Part {
  const name = extender.nameOf(row);
  const over = (old: Part | undefined): Mapping =>
    extender.mapping(old?.is === "mapping" ? old : emptyMapping(row.spot), row);
  if (name === undefined) return over(part);
  const rows = part?.is === "list" ? part.rows : [];
  const index = rows.findIndex((old) => extender.nameOf(old) === name);
  if (index < 0 && rows.length >= MOST_ROWS) {
    throw fatal(row.spot, `This would give a list over ${MOST_ROWS} rows.`, "Describe less.");
  }
  const entered = index < 0 ? [...rows, over(undefined)] : rows.with(index, over(rows[index]));
  return { is: "list", spot: part?.spot ?? row.spot, rows: entered };
}

export function withTable(file: Mapping, { form, rows }: Table, extender: Extender, faults: Fault[]): Mapping {
  const before = plain(file);
  const seen = new Map<string, Spot>();
  let result = file;
  let entered = 0;
  for (const { spot, cells } of rows) {
    const entries = form.read(cells, before);
    if ("message" in entries) {
      faults.push(faultAt(spot, entries.message, entries.advice));
      continue;
    }
    entered += entries.length;
    if (entered > MOST_ENTRIES) throw fatal(spot, `The table gives over ${MOST_ENTRIES} rows.`, "Check its counts.");
    for (const entry of entries) {
      const row = mappingOf(entry, spot);
      const name = extender.nameOf(row);
      const key = JSON.stringify([entry.path, name]);
      const earlier = name === undefined ? undefined : seen.get(key);
      if (earlier) faults.push(faultAt(spot, `"${name}" is also on line ${earlier.line}.`, "Keep one of them."));
      seen.set(key, spot);
      result = alter(result, entry.path, spot, (part) => enter(extender, part, row)) as Mapping;
    }
  }
  return result;
}
