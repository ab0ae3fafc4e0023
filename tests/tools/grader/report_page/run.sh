#!/usr/bin/env bash
# run.sh DAMIPS OUT: compiles these tests into the folder OUT, and reads the pages of a class in headless Chromium.

set -euo pipefail
cd "$(dirname "$0")/../../../.."

root=$PWD
# shellcheck source=tools/project/scripts/common.sh
. tools/project/scripts/common.sh
# shellcheck source=tools/project/scripts/web.sh
. tools/project/scripts/web.sh

if ! CHROMIUM=$(find_chromium) || [ ! -x node_modules/.bin/tsc ]; then
    echo "SKIPPED: these tests need Chromium, Node.js and npm ci"
    if [ -n "${CI:-}" ]; then exit 1; else exit 77; fi
fi
node_modules/.bin/tsc --project tests/tools/grader/report_page --outDir "$2"
DAMIPS=$1 CHROMIUM=$CHROMIUM NODE_PATH=$PWD/node_modules node --test "$2/report.test.js"
