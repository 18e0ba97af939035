#!/usr/bin/env bash
# Checks that a build is of this version, knows the rules, and serves the app: smoke-test.sh VERSION COMMAND...
set -euxo pipefail
version=$1
shift

test "$("$@" --version)" = "dama $version"
test "$("$@" perft --variant turkish --depth 5)" = 85090

data=$(mktemp -d)
site=127.0.0.1:${SMOKE_TEST_PORT:-6464}
DAMA_DATA_DIR=$data "$@" serve --listen "$site" --bluetooth-adapter off &
trap 'kill $! || true' EXIT
curl --fail --silent --show-error --retry 30 --retry-delay 1 --retry-connrefused "http://$site/healthz"
[[ $(curl --fail --silent --show-error "http://$site/") == *'<title>Dama'* ]]
curl --fail --silent --show-error --request POST "http://$site/api/guest"
