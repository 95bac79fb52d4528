/** The limits on a query's text. They come before validation, whose work grows faster than the query. */
import { maxDepthRule } from "@escape.tech/graphql-armor-max-depth";
import { GraphQLError, Lexer, parse, Source, TokenKind, validate, visit } from "graphql";
import type { ASTNode, DocumentNode, GraphQLSchema } from "graphql";
import { documentCache } from "./document-cache";
import { checkList, checkText } from "./lengths";
import { LimitExceeded, LIMITS, tooCostly, tooDeep } from "./limits";

const OPENING: readonly TokenKind[] = [TokenKind.BRACE_L, TokenKind.BRACKET_L];
const CLOSING: readonly TokenKind[] = [TokenKind.BRACE_R, TokenKind.BRACKET_R];

function checkTokens(query: string): void {
  const lexer = new Lexer(new Source(query));
  let nesting = 0;
  for (let count = 1; lexer.advance().kind !== TokenKind.EOF; count++) {
    if (count > LIMITS.tokens) {
      throw new LimitExceeded("TOO_MANY_TOKENS", `A query may have at most ${LIMITS.tokens} tokens.`);
    }
    if (OPENING.includes(lexer.token.kind)) nesting++;
    if (CLOSING.includes(lexer.token.kind)) nesting--;
    if (nesting > LIMITS.nesting) throw tooDeep("Brackets", LIMITS.nesting);
  }
}

function checkParts(document: DocumentNode): void {
  const placeOf = ({ loc }: ASTNode): string => `The value at ${loc?.startToken.line}:${loc?.startToken.column}`;
  const uses = new Map<string, number>();
  const count = (what: string): void => {
    const used = (uses.get(what) ?? 0) + 1;
    if (used > LIMITS.repeats) throw tooCostly(`A query may have at most ${LIMITS.repeats} ${what}.`);
    uses.set(what, used);
  };
  let aliases = 0;
  visit(document, {
    Field({ alias, name }) {
      if (alias && ++aliases > LIMITS.aliases) {
        throw new LimitExceeded("TOO_MANY_ALIASES", `A query may have at most ${LIMITS.aliases} aliases.`);
      }
      count(`fields called ${(alias ?? name).value}`);
    },
    FragmentDefinition: () => count("named fragments"),
    StringValue: (node) => checkText(node.value, placeOf(node)),
    ListValue: (node) => checkList(node.values, placeOf(node)),
  });
}

const depthRule = maxDepthRule({
  n: LIMITS.depth,
  flattenFragments: true,
  ignoreIntrospection: false,
  propagateOnRejection: false,
  onReject: [
    () => {
      throw tooDeep("Fields", LIMITS.depth);
    },
  ],
});

export class QueryLimits {
  private readonly passed = documentCache();

  constructor(private readonly schema: GraphQLSchema) {}

  /** Gives the document, not yet validated, or its syntax error. Past a limit it throws `LimitExceeded`. */
  read(query: string): DocumentNode | GraphQLError {
    const known = this.passed.get(query);
    if (known) return known;
    try {
      checkTokens(query);
      const document = parse(query);
      checkParts(document);
      validate(this.schema, document, [depthRule]);
      this.passed.set(query, document);
      return document;
    } catch (error) {
      if (error instanceof GraphQLError) return error;
      throw error;
    }
  }
}
