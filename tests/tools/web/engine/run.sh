#!/usr/bin/env bash
# Builds the site, and runs the engine's tests on it in headless Chromium.

set -euo pipefail
root=$(cd "$(dirname "$0")/../../../.." && pwd)

# shellcheck source=tools/project/scripts/common.sh
. "$root/tools/project/scripts/common.sh"
# shellcheck source=tools/project/scripts/build.sh
. "$root/tools/project/scripts/build.sh"
# shellcheck source=tools/project/scripts/node.sh
. "$root/tools/project/scripts/node.sh"
# shellcheck source=tools/project/scripts/web.sh
. "$root/tools/project/scripts/web.sh"

if ! find_chromium >/dev/null || ! have emcmake || ! have node; then
    echo "SKIPPED: these tests need Chromium, Emscripten and Node.js"
    if [ -n "${CI:-}" ]; then exit 1; else exit 77; fi
fi
"$root/tools/dev" web --build-only
run_web_script tests/tools/web/engine/engine.test.ts
