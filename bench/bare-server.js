// The least that telling a crowd can cost: whatever one socket sends goes to all the others, as it is.
const { WebSocketServer } = require("ws");

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`ready at ws://127.0.0.1:${server.address().port}`),
);
server.on("connection", (source) =>
  source.on("message", (bytes) => {
    for (const socket of server.clients) if (socket !== source) socket.send(bytes, { binary: false });
  }),
);
