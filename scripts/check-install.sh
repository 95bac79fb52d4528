#!/usr/bin/env bash
# Installs the package outside the checkout, from `npm pack` and from a git URL, and plays a game with each.
# The first takes the present build. The second builds for itself, and sees only what is committed.
# That takes minutes, and --packed-only leaves it out.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

install_and_play() {
  mkdir "$scratch/$1"
  cd "$scratch/$1"
  echo '{ "private": true }' >package.json
  npm install --no-audit --no-fund "$2"
  test -s node_modules/adjutant/dist/graphiql/graphiql.min.js
  test -s node_modules/adjutant/dist/web/index.html
  node_modules/.bin/adjutant simulate august-fury/brawner-farm
}

(cd "$checkout" && npm pack --silent --ignore-scripts --pack-destination "$scratch")
install_and_play packed "$scratch"/adjutant-*.tgz
if [ "${1:-}" != --packed-only ]; then install_and_play cloned "git+file://$checkout"; fi
