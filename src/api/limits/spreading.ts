/** The limits that count a fragment each time that it is spread, as validation and execution will meet it. */
import { Kind, visit } from "graphql";
import type { ASTNode, DocumentNode, FragmentDefinitionNode, SelectionNode, SelectionSetNode } from "graphql";
import { LimitExceeded, LIMITS, tooCostly, tooDeep } from "./limits";

/** The fields that give one key of the answer. Validation compares them in pairs. */
interface Merged {
  count: number;
  readonly below: Map<string, Merged>;
}

/** The named fragments of one place are compared in pairs too. No field has this key. */
const FRAGMENTS = "...";

function sizeOf(nodes: readonly ASTNode[] = []): number {
  let size = 0;
  for (const node of nodes) visit(node, { enter: ({ kind }) => void (kind === Kind.NAME || size++) });
  return size;
}

const ownParts = (selection: SelectionNode): number =>
  1 + sizeOf(selection.directives) + (selection.kind === Kind.FIELD ? sizeOf(selection.arguments) : 0);

/** The document need not be valid: an unknown fragment, or one that spreads itself, is left for validation to report. */
export function checkSpread({ definitions }: DocumentNode): void {
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const each of definitions) if (each.kind === Kind.FRAGMENT_DEFINITION) fragments.set(each.name.value, each);
  const [spreading, used] = [new Set<FragmentDefinitionNode>(), new Set<FragmentDefinitionNode>()];
  let parts = 0;
  let aliases = 0;
  let pairs = 0;

  function merge({ below }: Merged, key: string): Merged {
    const merged = below.get(key) ?? { count: 0, below: new Map<string, Merged>() };
    below.set(key, merged);
    if ((pairs += merged.count++) <= LIMITS.pairs) return merged;
    const what = key === FRAGMENTS ? "fragments" : `fields called ${key}`;
    throw tooCostly(`This query has too many ${what} in one place: repeats may make at most ${LIMITS.pairs} pairs.`);
  }

  function spread(fragment: FragmentDefinitionNode | undefined, place: Merged, depth: number, nesting: number): void {
    if (!fragment || spreading.has(fragment)) return;
    used.add(fragment);
    spreading.add(fragment);
    parts += sizeOf(fragment.directives);
    walk(fragment.selectionSet, place, depth, nesting);
    spreading.delete(fragment);
  }

  function walk({ selections }: SelectionSetNode, place: Merged, depth: number, nesting: number): void {
    if (depth > LIMITS.depth) throw tooDeep("Fields", LIMITS.depth);
    if (nesting > LIMITS.nesting) throw tooDeep("Fields and fragments", LIMITS.nesting);
    for (const selection of selections) {
      if ((parts += ownParts(selection)) > LIMITS.parts) {
        throw tooCostly(`With its fragments spread, a query may have at most ${LIMITS.parts} parts.`);
      }
      if (selection.kind === Kind.FRAGMENT_SPREAD) {
        merge(place, FRAGMENTS);
        spread(fragments.get(selection.name.value), place, depth, nesting + 1);
      } else if (selection.kind === Kind.INLINE_FRAGMENT) {
        walk(selection.selectionSet, place, depth, nesting + 1);
      } else {
        const merged = merge(place, (selection.alias ?? selection.name).value);
        if (selection.alias && ++aliases > LIMITS.aliases) {
          const message = `With its fragments spread, an operation may have at most ${LIMITS.aliases} aliases.`;
          throw new LimitExceeded("TOO_MANY_ALIASES", message);
        }
        if (selection.selectionSet) walk(selection.selectionSet, merged, depth + 1, nesting + 1);
      }
    }
  }

  const checkRoot = (selectionSet: SelectionSetNode): void => {
    aliases = 0;
    walk(selectionSet, { count: 0, below: new Map() }, 1, 1);
  };
  for (const each of definitions) if (each.kind === Kind.OPERATION_DEFINITION) checkRoot(each.selectionSet);
  // Validation works through a fragment that no operation uses, too.
  for (const each of definitions) {
    if (each.kind === Kind.FRAGMENT_DEFINITION && !used.has(each)) checkRoot(each.selectionSet);
  }
}
