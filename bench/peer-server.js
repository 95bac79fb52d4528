// boardgame.io at its quickest: the in-memory store, no undo, no deltas, no credentials and no rules.
const { Server } = require("boardgame.io/server");

const UNITS = 200;

// The names are short, to bring an update to 25,000 bytes.
const unit = (_, index) => ({
  id: `u${index}`,
  side: String(index % 2),
  name: `B${index}`,
  kind: "inf",
  hex: `A${10 + (index % 50)}.${10 + (index % 23)}`,
  facing: "N",
  form: "line",
  morale: "B",
  state: "ok",
  men: 18,
  lost: 0,
  strays: 0,
  ammo: true,
  mp: 6,
  corps: 3,
});

const asSeen = ({ id, side, hex, facing, form }) => ({ id, side, hex, facing, form });

const game = {
  name: "battle",
  disableUndo: true,
  setup: () => ({ units: Array.from({ length: UNITS }, unit) }),
  moves: {
    move: {
      client: false,
      move({ G }, index, hex) {
        G.units[index].hex = hex;
      },
    },
  },
  playerView: ({ G, playerID }) => ({ units: G.units.map((each) => (each.side === playerID ? each : asSeen(each))) }),
};

// Its `port` goes straight to `listen`, which is the only way to keep it to loopback.
Server({ games: [game], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`ready at http://127.0.0.1:${appServer.address().port}/${game.name}`));
