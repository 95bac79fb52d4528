/** Collects the flaws found in one part of a file. */
import type { FieldPath, Flaw } from "../kernel/authoring";

export class Notes {
  constructor(
    private readonly flaws: Flaw[],
    private readonly kind: string,
    private readonly path: FieldPath = [],
  ) {}

  /** Of all the files, so that a check can tell whether it has added any. */
  get count(): number {
    return this.flaws.length;
  }

  at(...steps: FieldPath): Notes {
    return new Notes(this.flaws, this.kind, [...this.path, ...steps]);
  }

  add(message: string, advice: string, word?: string, known?: readonly string[]): void {
    this.flaws.push({ kind: this.kind, path: this.path, message, advice, word, known });
  }

  /** Whether `name`, if there is one, is among `known`. `what` is such as "Union command". */
  knows(name: string | undefined, known: readonly string[], what: string, advice: string): boolean {
    if (name === undefined || known.includes(name)) return true;
    this.add(`There is no ${what} "${name}".`, advice, name, known);
    return false;
  }

  knowsAll(names: readonly string[] | undefined, known: readonly string[], what: string, advice: string): void {
    names?.forEach((name, index) => this.at(index).knows(name, known, what, advice));
  }

  /** `taken` holds the names already used, and gains these. */
  unique(names: readonly string[], taken = new Set<string>()): void {
    names.forEach((name, index) => {
      if (taken.has(name)) this.at(index).add(`"${name}" is used twice.`, "Rename or remove one of them.");
      taken.add(name);
    });
  }
}
