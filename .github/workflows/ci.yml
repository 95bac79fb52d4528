name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        # The oldest that package.json allows, and the image's.
        node: [20, 24]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run

  install:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm run check:install

  hold-up:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run bench:hold-up

  real-database:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Start the database
        run: docker compose up --wait database
      - name: Run the tests against it
        run: npx jest
        env:
          ADJUTANT_TEST_STORE: kurrentdb://127.0.0.1:2113?tls=false
      - name: Find the tests' games through the stream browser's API and the category projection
        run: >
          curl --fail --silent --show-error --retry 5 --retry-all-errors --output /dev/null
          --header 'Accept: application/json' http://127.0.0.1:2113/streams/%24ce-game
      - name: Build the image, and start two nodes on an empty database
        run: |
          docker compose down --volumes
          docker compose up --build --wait
      - if: failure()
        run: docker compose logs
