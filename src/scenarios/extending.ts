/** How one file's changes are laid over the file that it extends. */
import { chooseFrom, faultAt, suggest, type Fault } from "./faults";
import { isBlank, textOf, without, type List, type Mapping, type Part } from "./parts";

const LIST_EDITS = ["remove", "change", "add"] as const;

export class Extender {
  constructor(
    private readonly rowNames: readonly string[],
    private readonly faults: Fault[],
  ) {}

  mapping(base: Mapping, changes: Mapping): Mapping {
    const fields = new Map(base.fields);
    for (const [name, change] of changes.fields) {
      if (isBlank(change)) fields.delete(name);
      else fields.set(name, this.part(base.fields.get(name), change));
    }
    return { is: "mapping", spot: changes.spot, fields };
  }

  /** A list of text, such as a line's pieces, names a row in whatever order it is written. */
  nameOf(row: Part): string | undefined {
    if (row.is === "value") return textOf(row);
    if (row.is === "list") return row.rows.map(textOf).sort().join(", ");
    const field = this.namingField(row);
    const name = field === undefined ? undefined : row.fields.get(field);
    return name && this.nameOf(name);
  }

  private namingField({ fields }: Mapping): string | undefined {
    return this.rowNames.find((name) => fields.has(name));
  }

  private part(base: Part | undefined, change: Part): Part {
    if (change.is !== "mapping") return { ...change, replaces: base };
    if (base?.is === "list") return this.list(base, change);
    if (base?.is === "mapping") return this.mapping(base, change);
    // The extended file may have left an empty list unwritten.
    const editsAList = LIST_EDITS.some((edit) => change.fields.has(edit));
    return editsAList ? this.list({ is: "list", spot: change.spot, rows: [] }, change) : change;
  }

  private list(base: List, edits: Mapping): List {
    for (const [name, { spot }] of without(edits, ...LIST_EDITS).fields) {
      const advice = suggest(name, LIST_EDITS, "Use add, change or remove, or write the whole list.");
      this.faults.push(faultAt(spot, `"${name}" is not a way to alter a list.`, advice));
    }
    const listed = (edit: (typeof LIST_EDITS)[number]): readonly Part[] => {
      const part = edits.fields.get(edit);
      return part === undefined || isBlank(part) ? [] : part.is === "list" ? part.rows : [part];
    };
    const rows = [...base.rows];
    for (const row of listed("remove")) {
      const index = this.find(rows, row);
      if (index !== undefined) rows.splice(index, 1);
    }
    for (const row of listed("change")) {
      const index = this.find(rows, row);
      if (index !== undefined) rows[index] = this.row(rows[index], row);
    }
    return { is: "list", spot: edits.spot, rows: [...rows, ...listed("add")] };
  }

  private row(base: Part | undefined, change: Part): Part {
    if (base?.is !== "mapping" || change.is !== "mapping") return change;
    // The name only finds the row, and the order of a line's pieces is the order of its stack.
    return this.mapping(base, without(change, this.namingField(change) ?? ""));
  }

  private find(rows: readonly Part[], wanted: Part): number | undefined {
    const name = this.nameOf(wanted);
    const names = rows.map((row) => this.nameOf(row));
    const known = names.filter((each) => each !== undefined);
    const reject = (message: string, advice: string): undefined =>
      void this.faults.push(faultAt(wanted.spot, message, advice));
    if (name === undefined) return reject("This names no row.", `Give one of: ${this.rowNames.join(", ")}.`);
    const index = names.indexOf(name);
    if (index < 0) return reject(`The extended list has no "${name}".`, suggest(name, known, chooseFrom(known)));
    if (names.lastIndexOf(name) === index) return index;
    return reject(`The extended list has more than one "${name}".`, "Write the whole list instead.");
  }
}
