import type { DocumentNode } from "graphql";
import { LRUCache } from "lru-cache";

const QUERY_CHARACTERS_KEPT = 1_000_000;

/** Parsed queries, weighed by their text, all of which a document holds on to. */
export const documentCache = (): LRUCache<string, DocumentNode> =>
  new LRUCache({ maxSize: QUERY_CHARACTERS_KEPT, sizeCalculation: ({ loc }) => loc?.source.body.length ?? 1 });
