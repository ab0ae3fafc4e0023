# shellcheck shell=bash
# The web page: the engine is compiled to WebAssembly, and the TypeScript is bundled, into build/web/site.

: "${root:?}"

site=$root/build/web/site

build_web_engine() {
    local werror=OFF zlib=$root/build/web/zlib
    install_for build web
    require cmake emcmake
    [ -z "${CI:-}" ] || werror=ON
    # zlib must be compiled for the browser. Without the system's source, CMake downloads the pinned release.
    [ -d "$zlib" ] || unpack_apt_source zlib "$zlib" || zlib=
    # Debian's Emscripten finds its own packages only there.
    export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
    in_root emcmake cmake -S . -B build/web/engine -DDAMIPS_PREFER_NINJA=ON -DCMAKE_BUILD_TYPE=Release \
        "-DDAMIPS_WERROR=$werror" "-DFETCHCONTENT_SOURCE_DIR_ZLIB=$zlib" >/dev/null
    in_root cmake --build build/web/engine --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" >&2
}

bundle() { node_tool esbuild --bundle --minify --target=es2022 --log-level=warning "--outdir=$site" "$@"; }

bundle_site() {
    local manifest
    rm -rf "$site"
    mkdir -p "$site"
    cp -R "$root/tools/web/static/." "$root"/build/web/engine/{engine,grader}.{js,wasm} "$site"
    bundle --format=esm tools/web/src/main.ts
    bundle --format=iife tools/web/src/engine/worker.ts
    manifest=$(node_tool esbuild tools/web/offline/manifest/list_files.ts --format=cjs | node - "$site")
    bundle --format=iife "${manifest%$'\n'*}" "${manifest#*$'\n'}" tools/web/offline/service_worker.ts
}

build_site() {
    require_node_modules
    build_web_engine
    bundle_site
}

command_web() {
    [ $# -eq 0 ] || [ "$*" = --build-only ] || usage_error "web takes only --build-only"
    build_site
    [ $# -eq 0 ] || return 0
    say "serving build/web/site; press Ctrl-C to stop"
    exec "$root/node_modules/.bin/esbuild" --watch=forever --serve=127.0.0.1:"${PORT:-8000}" "--servedir=$site"
}

find_chromium() {
    command -v "${CHROMIUM:-chromium}" || command -v chromium-browser || command -v google-chrome
}

find_firefox() {
    command -v "${FIREFOX:-firefox-esr}" || command -v firefox
}

# run_web_script FILE [ARG...]: runs TypeScript that drives the built site in Chromium.
run_web_script() {
    local script browser
    browser=$(find_chromium) || die "Chromium is needed; set CHROMIUM if it is not on the path"
    script=$root/build/web/scripts/$(basename "$1" .ts).mjs
    node_tool esbuild "$1" --bundle --platform=node --format=esm --packages=external --log-level=warning \
        "--outfile=$script"
    in_root env "CHROMIUM=$browser" node "$script" "${@:2}"
}

bench_web() {
    install_for spim peers browser
    build_site
    run_web_script tests/tools/web/engine/bench.ts "$@"
}
