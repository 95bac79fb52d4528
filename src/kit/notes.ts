import type { FieldPath, Flaw } from "../kernel/authoring";

/** Collects the flaws found in one part of a file, for `Authoring.check`. */
export class Notes {
  constructor(
    private readonly flaws: Flaw[],
    private readonly kind: string,
    private readonly path: FieldPath = [],
  ) {}

  /** The flaws found so far in all the files, so that a check can tell whether it has added any. */
  get count(): number {
    return this.flaws.length;
  }

  /** The notes for a field or a row inside this part. */
  at(...steps: FieldPath): Notes {
    return new Notes(this.flaws, this.kind, [...this.path, ...steps]);
  }

  /** Notes a flaw here. The arguments are those of a `Flaw`. */
  add(message: string, advice: string, word?: string, known?: readonly string[]): void {
    this.flaws.push({ kind: this.kind, path: this.path, message, advice, word, known });
  }

  /** Whether `name`, if there is one, is among `known`. `what` is such as "Union command". */
  knows(name: string | undefined, known: readonly string[], what: string, advice: string): boolean {
    if (name === undefined || known.includes(name)) return true;
    this.add(`There is no ${what} "${name}".`, advice, name, known);
    return false;
  }

  /** `knows`, for each name of a list. */
  knowsAll(names: readonly string[] | undefined, known: readonly string[], what: string, advice: string): void {
    names?.forEach((name, index) => this.at(index).knows(name, known, what, advice));
  }

  /** Notes each name that is used twice. `taken` holds the names already used, and gains these. */
  unique(names: readonly string[], taken = new Set<string>()): void {
    names.forEach((name, index) => {
      if (taken.has(name)) this.at(index).add(`"${name}" is used twice.`, "Rename or remove one of them.");
      taken.add(name);
    });
  }
}
