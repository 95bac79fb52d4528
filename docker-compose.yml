# One database and two Adjutant nodes. The database has no TLS and no users, so every port is on loopback.
name: adjutant

x-node: &node
  build: .
  init: true
  restart: unless-stopped
  # A node may take 20 s over the requests in hand.
  stop_grace_period: 30s
  environment:
    ADJUTANT_STORE: kurrentdb://database:2113?tls=false
  depends_on:
    database:
      condition: service_healthy
  # The health check is the image's own, on /readyz.

services:
  database:
    image: ${KURRENTDB_IMAGE:-kurrentplatform/kurrentdb:26.0.3}
    restart: unless-stopped
    environment:
      KURRENTDB_CLUSTER_SIZE: 1
      KURRENTDB_INSECURE: "true"
      KURRENTDB_NODE_PORT: 2113
      KURRENTDB_TELEMETRY_OPTOUT: "true"
      # Adjutant needs none of these. They turn on the stream browser, projections, and streams such as $ce-game.
      KURRENTDB_ENABLE_ATOM_PUB_OVER_HTTP: "true"
      KURRENTDB_RUN_PROJECTIONS: All
      KURRENTDB_START_STANDARD_PROJECTIONS: "true"
    ports:
      - 127.0.0.1:2113:2113
    volumes:
      - events:/var/lib/kurrentdb
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:2113/health/live"]
      interval: 5s
      timeout: 3s
      start_period: 60s

  node-1:
    <<: *node
    ports:
      - 127.0.0.1:4001:4000

  node-2:
    <<: *node
    ports:
      - 127.0.0.1:4002:4000

volumes:
  events:
