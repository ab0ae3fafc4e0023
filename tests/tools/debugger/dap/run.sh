#!/usr/bin/env bash
# run.sh DAMIPS OUT: compiles these tests into the folder OUT, and runs them on that damips.

set -euo pipefail
cd "$(dirname "$0")/../../../.."

if ! command -v node >/dev/null || [ ! -x node_modules/.bin/tsc ]; then
    echo "SKIPPED: these tests need Node.js and npm ci"
    if [ -n "${CI:-}" ]; then exit 1; else exit 77; fi
fi
rm -rf "${2:?}/tests"
node_modules/.bin/tsc --project tests/tools/debugger/dap --outDir "$2"
DAMIPS=$1 NODE_PATH=$PWD/node_modules node --test "$2"/tests/tools/debugger/dap/*.test.js
