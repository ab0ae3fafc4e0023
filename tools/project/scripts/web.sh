# shellcheck shell=bash
# The web page: the engine is compiled to WebAssembly, and the TypeScript is bundled, into build/web/site.

: "${root:?}"

site=$root/build/web/site

build_web_engine() {
    local werror=OFF
    install_for build web
    require cmake emcmake
    [ -z "${CI:-}" ] || werror=ON
    # Debian's Emscripten finds its own packages only there.
    export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
    in_root emcmake cmake -S . -B build/web/engine -DDAMIPS_PREFER_NINJA=ON -DCMAKE_BUILD_TYPE=Release \
        "-DDAMIPS_WERROR=$werror" >/dev/null
    in_root cmake --build build/web/engine --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" --target damips_web >&2
}

bundle() { node_tool esbuild --bundle --minify --target=es2022 --log-level=warning "--outdir=$site" "$@"; }

bundle_site() {
    rm -rf "$site"
    mkdir -p "$site"
    cp -R "$root/tools/web/static/." "$root"/build/web/engine/engine.{js,wasm} "$site"
    bundle --format=esm tools/web/src/main.ts
    bundle --format=iife tools/web/src/engine/worker.ts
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
