// The limits. Their words are here, and each figure is the constant that enforces it.
const { z } = require("zod");
const { Capacity } = require("../../dist/api/limits/capacity");
const { LIMITS } = require("../../dist/api/limits/limits");
const { gameActions } = require("../../dist/engine/actions/declared");
const { subordinateIds } = require("../../dist/kernel");
const { ruleSets } = require("../../dist/rulesets");
const { constant } = require("./sources");
const { code, codes, figure, grouped } = require("./words");

/** Each row is what is limited, a number or a constant as `MODULE NAME`, and the code that is given beyond it. */
const table = (rows) =>
  rows.map(([What, most, beyond]) => ({
    What,
    Most: figure(typeof most === "string" ? constant(...most.split(" ")) : most),
    Code: code(beyond),
  }));

const request = table([
  ["Bytes in an HTTP body or a WebSocket message", LIMITS.requestBytes, "REQUEST_TOO_LARGE"],
  ["Lexical tokens in a query", LIMITS.tokens, "TOO_MANY_TOKENS"],
  ["Lines in a query", LIMITS.lines, "TOO_MANY_TOKENS"],
  ["Depth of fields", LIMITS.depth, "QUERY_TOO_DEEP"],
  ["Depth of brackets, of fields and fragments together, or of a variable", LIMITS.nesting, "QUERY_TOO_DEEP"],
  ["Aliases in an operation", LIMITS.aliases, "TOO_MANY_ALIASES"],
  ["Named fragments", LIMITS.fragments, "QUERY_TOO_COSTLY"],
  ["Selections, directives, arguments and values", LIMITS.parts, "QUERY_TOO_COSTLY"],
  ["Pairs that validation compares: fragments, or same-named fields, in one place", LIMITS.pairs, "QUERY_TOO_COSTLY"],
  ["Estimated [cost](#cost)", LIMITS.cost, "QUERY_TOO_COSTLY"],
  ["Items in an input list", LIMITS.listLength, "LIST_TOO_LONG"],
  ["Values in all the variables", LIMITS.values, "LIST_TOO_LONG"],
  ["Characters in an input text", LIMITS.textLength, "TEXT_TOO_LONG"],
  ["Characters in a GraphQL name", LIMITS.nameLength, "TEXT_TOO_LONG"],
]);

const answer = table([
  ["Bytes of JSON, before compression", LIMITS.answerBytes, "ANSWER_TOO_LARGE"],
  ["Actual [cost](#cost)", LIMITS.work, "QUERY_TOO_COSTLY"],
]);

const price = (name) => constant("api/limits/prices", name);
const prices = grouped(
  [
    ...Object.entries(price("SERVICE_FIELDS")).map(([field, each]) => [code(field), each]),
    ["a rule set's `view`, and a question that it declares `heavy`", price("HEAVY")],
    ["Any other question of a rule set", price("QUESTION")],
    ["any other field of `Query` or `Mutation`", price("ROOT")],
    ["Any other field", price("PLAIN")],
  ].sort(([, a], [, b]) => b.work - a.work || b.bulk - a.bulk),
  ([, { work, bulk }]) => `${work} ${bulk}`,
).map(([, fields]) => ({
  Fields: fields.map(([name]) => name).join(", "),
  Price: figure(fields[0][1].work),
  Multiplier: fields[0][1].bulk,
}));

const quota = constant("service/quota", "DEFAULT_QUOTA");
const game = table([
  ["Characters in an action, as JSON", "engine/actions/limits MOST_ACTION_CHARACTERS", "ACTION_TOO_LARGE"],
  ["Bytes in the events of one action", "engine/events/records MAX_APPEND_BYTES", "ACTION_TOO_LARGE"],
  ["Characters that one side adds to the log", quota.seat, "GAME_TOO_LARGE"],
  ["Characters in the whole log", quota.game, "GAME_TOO_LARGE"],
  ["Disputes that a side has raised", "engine/procedures/disputes MOST_RAISED", "TOO_MANY_DISPUTES"],
  ["Disputes that a side has open", "engine/procedures/disputes MOST_OPEN", "TOO_MANY_DISPUTES"],
  ["A seat's replies and proposals in one dispute", "engine/procedures/disputes MOST_REPLIES", "TOO_MANY_REPLIES"],
  ["A seat's remarks", "engine/procedures/talk MOST_REMARKS", "TOO_MUCH_TALK"],
  ["A side's subordinates", subordinateIds("union").length, "TOO_MANY_SEATS"],
  [
    "Secret actions that take-backs have had to replay",
    "engine/procedures/take-backs MOST_REAPPLIED",
    "CANNOT_TAKE_BACK",
  ],
  ["Teammates' actions since the one taken back", "engine/procedures/take-backs MOST_PASSED_UNDER", "CANNOT_TAKE_BACK"],
  ["Teammates' actions since `expectedCursor`", "engine/staleness MOST_PASSED_OVER", "STALE_CURSOR"],
  ["A side's orders during a CWB set-up", "rulesets/cwb/set-up/changes MOST_OPENING_ORDERS", "TOO_MANY_ORDERS"],
  [
    "A CWB side's orders, for a referee's correction to add goals",
    "rulesets/cwb/referee/orders MOST_ORDERS",
    "TOO_MANY_ORDERS",
  ],
  ["Adjustments to a CWB plan", "rulesets/cwb/questions/declared-plans MOST_ADJUSTMENTS", "BAD_USER_INPUT"],
  [
    "Adjustments to a Fire and Fury plan",
    "rulesets/fire-and-fury/questions/declared MOST_ADJUSTMENTS",
    "BAD_USER_INPUT",
  ],
  ["Invitations, copies included", "service/copying-invitations MOST_INVITATIONS", "TOO_MANY_TOKENS_ISSUED"],
  ["Times that a seat is issued again", "service/reissuing MOST_REISSUES", "TOO_MANY_TOKENS_ISSUED"],
  ["Times that a seat's holder replaces his token", "service/seating MOST_REPLACEMENTS", "TOO_MANY_TOKENS_ISSUED"],
]);

const LONGEST_ID = constant("kernel/declare", "LONGEST_NAME");

/** The lists and long texts in a JSON Schema, each as its field's name and its bound. */
function boundsIn(schema, field) {
  if (typeof schema !== "object" || schema === null) return [];
  const { maxItems, maxLength = LONGEST_ID, properties = {}, ...rest } = schema;
  return [
    ...(maxItems === undefined ? [] : [{ field, most: `${figure(maxItems)} items` }]),
    ...(maxLength === LONGEST_ID ? [] : [{ field, most: `${figure(maxLength)} characters` }]),
    ...Object.entries(properties).flatMap(([name, each]) => boundsIn(each, name)),
    ...Object.values(rest).flatMap((each) => boundsIn(each, field)),
  ];
}

const fields = [{ title: "Every game", actions: gameActions }, ...ruleSets].flatMap(
  ({ title, actions, corrections }) => {
    const bounds = [...Object.entries(actions), ...Object.entries(corrections ?? {})].flatMap(([kind, { input }]) =>
      boundsIn(z.toJSONSchema(input, { io: "input" })).map((bound) => ({ ...bound, kind })),
    );
    const labelOf = ({ field, most, kind }) =>
      bounds.some((other) => other.field === field && other.most !== most) ? `${kind}.${field}` : field;
    return grouped(bounds, ({ most }) => most).map(([Most, same]) => ({
      Fields: codes([...new Set(same.map(labelOf))]),
      "Rule set": title,
      Most,
    }));
  },
);

const players = table([
  ["Characters in a game's title", "engine/events/declared TITLE_LENGTH", "BAD_USER_INPUT"],
  ["A game's tags", "engine/events/declared MOST_TAGS", "BAD_USER_INPUT"],
  ["Characters in a tag", "engine/events/declared TAG_LENGTH", "BAD_USER_INPUT"],
  ["Characters in a webhook's URL", "service/notices/address-guard URL_LENGTH", "BAD_USER_INPUT"],
  ["A player's games", "service/players/player MOST_GAMES", "TOO_MANY_GAMES"],
  ["Times that a player replaces his token", "service/players/players MOST_REPLACEMENTS", "TOO_MANY_TOKENS_ISSUED"],
  [
    "A seat holder's read-only tokens, at once",
    "service/players/read-only-tokens MOST_AT_ONCE",
    "TOO_MANY_TOKENS_ISSUED",
  ],
  ["A seat holder's read-only tokens, ever", "service/players/read-only-tokens MOST_EVER", "TOO_MANY_TOKENS_ISSUED"],
  ["A seat holder's or a player's webhooks, at once", "service/notices/webhooks MOST_AT_ONCE", "TOO_MANY_WEBHOOKS"],
  ["A seat holder's or a player's webhooks, ever", "service/notices/webhooks MOST_EVER", "TOO_MANY_WEBHOOKS"],
]);

const playouts = constant("projections/chances/queue", "MOST_GAMES");
const visitor = table([
  ["Unanswered HTTP requests", LIMITS.requestsPerAddress, "RATE_LIMITED"],
  ["Unfinished downloads", LIMITS.downloadsPerAddress, "TOO_MANY_DOWNLOADS"],
  ["Games waiting for [playouts](after-action.md#over-the-api)", playouts.visitor, "TOO_MANY_PLAYOUTS"],
  ["Games waiting for playouts, from all addresses", playouts.node, "TOO_MANY_PLAYOUTS"],
  ["Subscriptions on one socket", LIMITS.subscriptionsPerSocket, "TOO_MANY_SUBSCRIPTIONS"],
  ["Bytes of memory that its subscriptions hold", LIMITS.subscriptionBytes, "TOO_MANY_SUBSCRIPTIONS"],
]);

const connections = table([
  ["WebSockets from one address", LIMITS.socketsPerAddress],
  ["Unanswered requests on one HTTP connection", LIMITS.pipelined],
  ["Bytes waiting to be sent to one socket", LIMITS.backlogBytes],
  ["Seconds to answer a ping", constant("api/socket-line", "PING_MS") / 1000],
  ["Seconds without reading an HTTP answer", constant("api/apollo-plugin", "STALLED_AFTER_MS") / 1000],
  ["Bytes waiting on all of a node's connections", LIMITS.nodeBacklogBytes],
]);

const capacity = new Capacity();
const inProgress = [
  ["Requests; a long one counts once more for each 4 KB, up to 64 times", capacity.requests],
  ["Updates for subscribers", capacity.updates],
  ["Large answers", capacity.largeAnswers],
  ["Downloads and pictures", capacity.downloads],
].map(([what, { room }]) => ({ "In progress": what, "For one address": room.address, "On the node": room.node }));

const reading = constant("archives/lines", "READING_LIMITS");
const archive = table([
  ["Characters in a line", reading.line],
  ["Characters in the file", reading.archive],
  ["Depth of nesting in a line", "archives/reading MOST_DEPTH"],
  ["Stands of one unit, in a position that is shown", "geometry/table/stands MOST_STANDS"],
]);

const file = table([
  ["Bytes in a file, with its aliases written out", "scenarios/text MOST_BYTES"],
  ["YAML aliases in a file", "scenarios/yaml-file MOST_ALIASES"],
  ["Values in a file, with its aliases written out", "scenarios/yaml-file MOST_VALUES"],
  ["Names, values and marks such as `[` and `:` in a file", "scenarios/yaml-file MOST_TOKENS"],
  ["Depth of nesting", "scenarios/yaml-file MOST_DEPTH"],
  ["Files extended, one over another", "scenarios/reader MOST_EXTENDED"],
  ["Spreadsheets that a file names", "scenarios/reader MOST_TABLES"],
  ["Rows that a spreadsheet gives, with each `count` written out", "scenarios/spreadsheets MOST_ENTRIES"],
]);

const hexes = "rulesets/cwb/scenario/size";
const general = "rulesets/cwb/general";
const content = table([
  ["Values in a merged file", "kit/size-limits MOST_VALUES"],
  ["Characters of text in a merged file", "kit/size-limits MOST_CHARACTERS"],
  ["Rows of a list that has no limit of its own", "kit/size-limits MOST_ROWS"],
  ["Fields of a mapping", "kit/size-limits MOST_FIELDS"],
  ["Characters in an `id` or a `name`", "kit/size-limits LONGEST_NAME"],
  ["CWB: a hex's number in its row", `${hexes} MOST_NUMBER`],
  ["CWB: a sheet's `offset`", `${hexes} MOST_OFFSET`],
  ["CWB: a sheet's `rowOffset`", `${hexes} MOST_ROW_OFFSET`],
  ["CWB: hexes on all the sheets", `${hexes} MOST_HEXES`],
  ["CWB: hexes that the features name", `${hexes} MOST_HEXES_NAMED`],
  ["CWB: days from `first` to `last`", "rulesets/cwb/scenario/clock MOST_DAYS"],
  ["CWB: hexes that a side's set-up lines cover, added up", `${hexes} MOST_SET_UP_HEXES`],
  ["CWB: a side's counters, times the hexes of its widest set-up line", `${hexes} MOST_PLACINGS`],
  ["CWB: the map's hexes, times a side's set-up lines with no `hex` and their bounds", `${hexes} MOST_PLACINGS`],
  ["General rules: rows of one kind, of `results` or of `levelShifts`", `${general}/declared/common MOST_OF_A_KIND`],
  ["General rules: names in a list", `${general}/declared/mentions MOST_NAMES`],
  ["General rules: conditions in a file", `${general}/written MOST_CONDITIONS`],
  ["General rules: conditions inside one another", `${general}/written DEEPEST_CONDITION`],
  ["General rules: pieces of ground in a file", `${general}/written MOST_GROUNDS`],
  ["General rules: hexes of all that ground (the whole map, with no `places`)", `${general}/written MOST_GROUND_HEXES`],
  [
    "General rules: hexes tested against `bounds`, `between` or a `bank`, times its length",
    `${general}/written MOST_MEASURINGS`,
  ],
  ["Table games: points in all of a map's features", "kit/table-map-check MOST_POINTS"],
  ["Then Holler: a side's regiments", "rulesets/then-holler/scenario/size MOST_REGIMENTS"],
]);

const contentFields = [
  ["CWB", constant(hexes, "LIMITS")],
  ["Table games", constant("kit/table-map-check", "MAP_LIMITS")],
  ["Fire and Fury", constant("rulesets/fire-and-fury/scenario/size", "LIMITS")],
  ["Then Holler", constant("rulesets/then-holler/scenario/size", "LIMITS")],
].flatMap(([title, limits]) =>
  grouped(Object.keys(limits), (path) => limits[path]).map(([most, paths]) => ({
    Fields: codes([...new Set(paths.map((path) => path.replace(/union|confederate/, "SIDE")))]),
    "Rule set": title,
    Most: figure(most),
  })),
);

module.exports = {
  "limits of a request": request,
  "limits of an answer": answer,
  "prices of fields": prices,
  "limits of a game": game,
  "limits of an action's fields": fields,
  "limits of players": players,
  "limits of an address": visitor,
  "limits of connections": connections,
  "limits of work in progress": inProgress,
  "limits of an archive": archive,
  "limits of a scenario's file": file,
  "limits of a scenario": content,
  "limits of a scenario's fields": contentFields,
};
