#!/usr/bin/env bash
# run.sh OUT DAMIPS: builds the page, compiles these tests into the folder OUT, and runs them in Chromium and Firefox.

set -euo pipefail
cd "$(dirname "$0")/../../.."

root=$PWD
# shellcheck source=tools/project/scripts/common.sh
. tools/project/scripts/common.sh
# shellcheck source=tools/project/scripts/web.sh
. tools/project/scripts/web.sh

if ! CHROMIUM=$(find_chromium) || ! FIREFOX=$(find_firefox) || ! have emcmake || ! have zip || ! have unzip ||
    [ ! -x node_modules/.bin/tsc ]; then
    echo "SKIPPED: these tests need Chromium, Firefox, zip, unzip, Emscripten, Node.js and npm ci"
    if [ -n "${CI:-}" ]; then exit 1; else exit 77; fi
fi
tools/dev web --build-only
rm -rf "${1:?}/tests"
node_modules/.bin/tsc --project tests/tools/web --outDir "$1"
export CHROMIUM FIREFOX DAMIPS=${2:?} NODE_PATH=$PWD/node_modules
node --test "$1"/tests/tools/web/*.test.js
