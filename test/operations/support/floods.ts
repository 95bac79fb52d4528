/** The most that one visitor can ask of a node, in each way that we know. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSchema, getIntrospectionQuery } from "graphql";
import { everyFieldOf } from "../../api/selections";
import type { Visitor } from "./visitor";

export interface Flood {
  readonly name: string;
  /** What each of its requests must come to. */
  readonly outcome: string;
  /** `crowd` is how many of a request are sent at once. */
  readonly send: (visitor: Visitor, crowd: number) => Promise<string[]>;
}

export const times = (count: number, part: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => part(index));
export const aliased = (count: number, field: (index: number) => string): string =>
  times(count, (index) => `a${index}: ${field(index)}`).join(" ");

const schema = buildSchema(readFileSync(join(__dirname, "../../../schema.graphql"), "utf8"));
export const wholeLog = (id: string): string =>
  `{ game(id: "${id}") { events(first: 99999) ${everyFieldOf(schema, "GameEvent")} } }`;

/** Half go over HTTP and half down one socket. Each has a text of its own, so that no cache helps. */
function queries(name: string, outcome: string, query: string, share = 1): Flood {
  const send = async (visitor: Visitor, crowd: number): Promise<string[]> => {
    const copies = (transport: string) => times(Math.ceil((crowd * share) / 2), (n) => `${query} # ${transport} ${n}`);
    return (await Promise.all([visitor.overHttp(copies("http")), visitor.overSocket(copies("ws"))])).flat();
  };
  return { name, outcome, send };
}

/** Those that are refused without a look at any game. */
export function refusals(id: string): Flood[] {
  const pages = aliased(110, () => "events(first: 99999) { json }");
  const spread = `{ ${aliased(40, () => `game(id: "${id}") { ...G }`)} } fragment G on Game { ${pages} }`;
  const rivals = times(220, (n) => `game(id: ${n}) { id }`).join(" ");
  const fragments = `{ ${times(310, (n) => `...F${n}`).join(" ")} } ${times(310, (n) => `fragment F${n} on Query { f${n} }`).join(" ")}`;
  const members = times(40, (n) => `e${n}: unitHistory(side: union, id: 1) { ...E }`).join(" ");
  const misspelt = times(1000, (n) => `... on CwbFiredOrMovedOrRallied${n} { f${n} }`).join(" ");
  const operations = times(1200, (n) => `query Q${n} { ...V }`).join(" ");
  const variables = { list: times(330, () => "").map(() => Array(1000).fill({})) };
  return [
    queries("40 games of 110 pages, by a fragment", "TOO_MANY_ALIASES", spread),
    queries("220 rival fields", "GRAPHQL_VALIDATION_FAILED", `{ ${rivals} }`),
    queries("310 fragments", "GRAPHQL_VALIDATION_FAILED", fragments),
    queries(
      "misspelt types far down a long text",
      "GRAPHQL_VALIDATION_FAILED",
      `${"\n".padEnd(45).repeat(19_000)}{ ${misspelt} }`,
    ),
    queries(
      "1,200 operations of one fragment",
      "QUERY_TOO_COSTLY",
      `${operations} fragment V on Query { ${"game(id: $a) { id } ".repeat(10)} }`,
    ),
    queries(
      "19,000 parts to price",
      "QUERY_TOO_COSTLY",
      `{ game(id: 1) { ${members} } } fragment E on GameEvent { ${`${"... { ".repeat(45)} id ${"} ".repeat(45)}`.repeat(10)} }`,
    ),
    {
      name: "a megabyte of variables",
      outcome: "LIST_TOO_LONG",
      send: (visitor, crowd) =>
        visitor.overHttp(
          times(crowd, () => "{ __typename }"),
          variables,
        ),
    },
  ];
}

/** Those that are within every limit that can be checked beforehand. `events` is how many the game has. */
export function labours(id: string, events: number): Flood[] {
  const game = (fields: string) => `{ game(id: "${id}", as: "referee") { ${fields} } }`;
  const cursor = (n: number) => Math.floor((events * (n + 1)) / 60);
  const downloads = (file: string): Flood => ({
    name: `32 ${file}s`,
    outcome: "served",
    send: (visitor) =>
      Promise.all(
        times(32, () => `/games/${id}/${file}`).map(async (path) => {
          const { body } = await visitor.fetch(path);
          return body.subarray(-100_000).includes(`"${file}.trailer"`) ? "served" : String(body.subarray(0, 200));
        }),
      ),
  });
  const update = (n: number) => `subscription { gameUpdates(gameId: "${id}", after: ${n}) { events { json } patch } }`;
  const create = () => 'createGame(input: { scenario: "august-fury/second-bull-run" }) { game { view { clock } } }';
  const nested = times(17, (n) => `at(when: { cursor: ${cursor(59 - n * 3)} }) { view { clock }`).join(" ");
  const types = aliased(10, () => "types { fields { name description args { description } } }");
  const FEW = 1 / 16;
  return [
    queries(
      "110 pages of the whole log",
      "ANSWER_TOO_LARGE",
      game(aliased(110, () => "events(first: 99999) { json rulings { rule result } }")),
      FEW,
    ),
    queries("every field of the whole log", "served", wholeLog(id), FEW),
    queries(
      "24 differences",
      "served",
      game(aliased(24, (n) => `difference(from: { cursor: ${n} }, to: { cursor: ${cursor(n + 30)} }) { patch }`)),
      FEW,
    ),
    queries("49 timelines", "served", game(aliased(49, () => "timeline { cursor }")), FEW),
    queries("49 views", "served", game(aliased(49, (n) => `view(at: ${cursor(n)}) { json }`)), FEW),
    queries("17 moments, one inside another", "served", game(`${nested} ${"}".repeat(17)}`), FEW),
    queries(
      "24 past questions",
      "served",
      game(aliased(24, (n) => `at(when: { cursor: ${cursor(n * 2)} }) { cwb { fog(side: union) } }`)),
      FEW,
    ),
    queries("4 histories", "served", game(aliased(4, (n) => `unitHistory(side: union, id: "u${n}") { id }`)), FEW),
    queries("one view each", "served", game("view { json }"), 2),
    queries("introspection", "served", getIntrospectionQuery(), 1 / 2),
    queries("introspection 10 times over", "served", `{ __schema { ${types} } }`, FEW),
    queries("10 new games in a document", "served", `mutation { ${aliased(10, create)} }`, 1 / 4),
    downloads("archive"),
    downloads("transcript"),
    {
      name: "200 subscriptions a socket, from the start",
      outcome: "served",
      send: async (visitor, crowd) => {
        const sockets = times(Math.ceil(crowd / 8), () => "").map(() => visitor.overSocket(times(200, update), 400));
        return (await Promise.all(sockets)).flat();
      },
    },
  ];
}
