/** GraphiQL, served from the package's own files. */
import { resolve } from "node:path";
import express, { type Router } from "express";

/** The build copies them here. The path holds from src/ as from dist/. */
const ASSETS = resolve(__dirname, "../../dist/graphiql");

const NO_OUTSIDE_REQUESTS = "default-src 'self' data:; style-src 'self' 'unsafe-inline'";

const workedExample = (scenario: string): string => `# A game against a bot, in five steps.
# Press the play button and pick each in turn.

# 1. Copy the game's id and the invitation's
#    code into Variables, below.
mutation Create {
  createGame(input: {
    scenario: ${JSON.stringify(scenario)}
    bots: [{ side: "confederate" }]
  }) {
    game { id }
    invitations { seat code }
  }
}

# 2. Copy the token into Headers, below, as
#    {"authorization": "Bearer TOKEN"}
mutation Claim($code: String!) {
  claimSeat(input: { code: $code }) { seat token }
}

# 3. See the position and what you can do.
query Look($game: ID!) {
  game(id: $game) {
    viewer
    awaiting
    view { clock }
    legalActions { label example }
  }
}

# 4. Copy an example into Variables as the action.
#    Give each action a new commandId.
mutation Act($game: ID!, $commandId: ID!, $action: ActionInput!) {
  act(input: { gameId: $game, commandId: $commandId, action: $action }) {
    refusal { code message rule }
    events { summary rulings { rule result } }
  }
}

# 5. Follow the game, from its start and then live.
subscription Follow($game: ID!) {
  gameUpdates(gameId: $game) {
    cursor
    awaiting
    events { summary }
    patch
  }
}
`;

/** Every URL is relative, since a proxy may serve the node under any path. */
const page = (folder: string): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <title>Adjutant API</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="${folder}graphiql.min.css" />
  </head>
  <body style="margin: 0">
    <div id="graphiql" style="height: 100vh"></div>
    <script src="${folder}react.production.min.js"></script>
    <script src="${folder}react-dom.production.min.js"></script>
    <script src="${folder}graphiql.min.js"></script>
    <script src="${folder}start.js"></script>
  </body>
</html>
`;

function startScript(scenario: string): string {
  const settings = {
    defaultQuery: workedExample(scenario),
    variables: JSON.stringify({ game: "", code: "", commandId: "1", action: { offerDraw: true } }, null, 2),
    defaultEditorToolsVisibility: "variables",
  };
  return `
const url = new URL("../graphql", document.currentScript.src).href;
const subscriptionUrl = url.replace(/^http/, "ws");
const fetcher = GraphiQL.createFetcher({ url, subscriptionUrl, enableIncrementalDelivery: false });
const editor = React.createElement(GraphiQL, { fetcher, ...${JSON.stringify(settings)} });
ReactDOM.createRoot(document.getElementById("graphiql")).render(editor);
`;
}

/** `scenario` is the one that the worked example plays. */
export function graphiql(scenario: string): Router {
  return express
    .Router()
    .get("/", ({ originalUrl }, response) => {
      const isInFolder = originalUrl.split("?", 1)[0]?.endsWith("/");
      response.set("Content-Security-Policy", NO_OUTSIDE_REQUESTS).send(page(isInFolder ? "" : "graphiql/"));
    })
    .get("/start.js", (_request, response) => void response.type("js").send(startScript(scenario)))
    .use(express.static(ASSETS, { redirect: false }));
}
