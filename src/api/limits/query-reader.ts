/** Parses and validates a query, in steps. The limits on its text come first, for validation grows faster than it. */
import { GraphQLError, Kind, Lexer, OverlappingFieldsCanBeMergedRule, parse, Source, TokenKind } from "graphql";
import { specifiedRules, validate, visit } from "graphql";
import type { ASTNode, DocumentNode, GraphQLSchema, ValidationRule } from "graphql";
import { LRUCache } from "lru-cache";
import { checkLength, checkList, checkWellFormed, illFormed } from "./inputs";
import { LimitExceeded, LIMITS, tooCostly, tooDeep } from "./limits";
import { checkSpread } from "./spreading";

const OPENING: readonly TokenKind[] = [TokenKind.BRACE_L, TokenKind.BRACKET_L];
const CLOSING: readonly TokenKind[] = [TokenKind.BRACE_R, TokenKind.BRACKET_R];
const LINE_END = /\r\n?|\n/;
/** How the lexer complains of an escape that gives half a surrogate pair. */
const ESCAPED_SURROGATE = /Invalid Unicode escape sequence: "\\u\{?0*(d[89a-f][0-9a-f]{2})\}?"/i;

/** A token, with its share of the syntax tree. */
const BYTES_A_TOKEN = 300;
const BYTES_KEPT = 20_000_000;

/** Each error costs a search of the schema for suggestions, and of the text for its place. */
const MOST_ERRORS = 10;
/** Each rule visits every token. */
const VISITS_A_STEP = 60_000;
const LINEAR_RULES = specifiedRules.filter((rule) => rule !== OverlappingFieldsCanBeMergedRule);

function* validationSteps(tokens: number): Generator<ValidationRule[]> {
  const rules = Math.ceil(VISITS_A_STEP / tokens);
  for (let first = 0; first < LINEAR_RULES.length; first += rules) yield LINEAR_RULES.slice(first, first + rules);
  yield [OverlappingFieldsCanBeMergedRule];
}

export interface ValidQuery {
  /** No other query from the same reader has it. */
  readonly id: number;
  readonly document: DocumentNode;
  /** About how much memory it holds. */
  readonly bytes: number;
}

function checkCharacters(query: string): void {
  if (query.split(LINE_END, LIMITS.lines + 1).length > LIMITS.lines) {
    throw new LimitExceeded("TOO_MANY_TOKENS", `A query may have at most ${LIMITS.lines} lines.`);
  }
  checkWellFormed(query, (index) => {
    const lines = query.slice(0, index + 1).split(LINE_END);
    return `The query, at ${lines.length}:${lines.at(-1)?.length},`;
  });
}

/** Gives how many there are, comments included. */
function checkTokens(query: string): number {
  const lexer = new Lexer(new Source(query));
  const start = lexer.token;
  let nesting = 0;
  for (let count = 1; lexer.advance().kind !== TokenKind.EOF; count++) {
    const { kind, value, line, column } = lexer.token;
    if (count > LIMITS.tokens) {
      throw new LimitExceeded("TOO_MANY_TOKENS", `A query may have at most ${LIMITS.tokens} tokens.`);
    }
    if (kind === TokenKind.NAME) checkLength(value, `The name at ${line}:${column}`, LIMITS.nameLength);
    if (OPENING.includes(kind)) nesting++;
    if (CLOSING.includes(kind)) nesting--;
    if (nesting > LIMITS.nesting) throw tooDeep("Brackets", LIMITS.nesting);
  }
  let tokens = 0;
  for (let token = start.next; token; token = token.next) tokens++;
  return tokens;
}

function checkAsWritten(document: DocumentNode): void {
  const placeOf = ({ loc }: ASTNode): string => `The value at ${loc?.startToken.line}:${loc?.startToken.column}`;
  if (document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION).length > LIMITS.fragments) {
    throw tooCostly(`A query may have at most ${LIMITS.fragments} named fragments.`);
  }
  visit(document, {
    StringValue: (node) => checkLength(node.value, placeOf(node)),
    IntValue: (node) => checkLength(node.value, placeOf(node)),
    FloatValue: (node) => checkLength(node.value, placeOf(node)),
    ListValue: (node) => checkList(node.values, placeOf(node)),
  });
}

/** With the code that Apollo would give it. */
const coded = (code: string, { message, locations }: GraphQLError): GraphQLError =>
  Object.assign(new GraphQLError(message, { extensions: { code } }), { locations });

function syntaxError(error: GraphQLError): GraphQLError {
  const [unit, place] = [ESCAPED_SURROGATE.exec(error.message)?.[1], error.locations?.[0]];
  if (unit && place) throw illFormed(`The query, at ${place.line}:${place.column},`, unit.toUpperCase());
  return coded("GRAPHQL_PARSE_FAILED", error);
}

export class QueryReader {
  private readonly valid = new LRUCache<string, ValidQuery>({
    maxSize: BYTES_KEPT,
    sizeCalculation: ({ bytes }) => bytes,
  });
  private count = 0;

  constructor(private readonly schema: GraphQLSchema) {}

  /** Gives the query, or why it is not valid. Past a limit it throws `LimitExceeded`. */
  async read(query: string, giveWay: () => Promise<void>): Promise<ValidQuery | GraphQLError[]> {
    try {
      return this.valid.get(query) ?? (await this.readAnew(query, giveWay));
    } catch (error) {
      if (error instanceof GraphQLError) return [syntaxError(error)];
      throw error;
    }
  }

  private async readAnew(query: string, giveWay: () => Promise<void>): Promise<ValidQuery | GraphQLError[]> {
    checkCharacters(query);
    const tokens = checkTokens(query);
    await giveWay();
    const document = parse(query);
    await giveWay();
    checkAsWritten(document);
    await giveWay();
    checkSpread(document);
    const errors: GraphQLError[] = [];
    for (const rules of validationSteps(tokens)) {
      await giveWay();
      if (errors.length >= MOST_ERRORS) break;
      errors.push(...validate(this.schema, document, rules, { maxErrors: MOST_ERRORS - errors.length }));
    }
    if (errors.length > 0) return errors.map((error) => coded("GRAPHQL_VALIDATION_FAILED", error));
    // Those who sent the same text meanwhile share one copy.
    const read = this.valid.get(query) ?? {
      id: this.count++,
      document,
      bytes: 2 * query.length + BYTES_A_TOKEN * tokens,
    };
    this.valid.set(query, read);
    return read;
  }
}
