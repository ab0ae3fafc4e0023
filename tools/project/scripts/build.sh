# shellcheck shell=bash
# The commands that build and run. CMake never sees standard input or output, which belong to the program being run.

: "${root:?}"

in_root() { (cd "$root" && "$@") </dev/null; }

# configure PRESET [CMAKE_ARG...]
configure() {
    local preset=$1 werror=OFF
    shift
    require cmake "${CXX:-c++}"
    [ -z "${CI:-}" ] || werror=ON
    in_root cmake --preset "$preset" "-DDAMIPS_WERROR=$werror" "$@" >/dev/null
}

# build PRESET TARGET...
build() {
    local preset=$1
    shift
    in_root cmake --build --preset "$preset" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" --target "$@" >&2
}

build_damips() {
    install_for build
    configure release
    build release damips
}

command_build() {
    [ $# -eq 0 ] || usage_error "build takes no arguments"
    build_damips
    build release damips_library damips_manual
}

command_play() {
    if [[ " $* " =~ \ (checkers|race)\  && " $* " != *" --text "* ]]; then install_for window; fi
    build_damips
    exec "$root/build/release/damips" play "$@"
}

command_docs() {
    [ $# -eq 0 ] || usage_error "docs takes no arguments"
    install_for build catch
    configure release -DDAMIPS_TESTS=ON
    build release damips_reference
    "$root/build/release/tests/damips_reference"
}

command_bench() {
    if [ "${1:-}" = web ]; then
        bench_web "${@:2}"
        return
    fi
    install_for build catch spim peers
    configure release -DDAMIPS_TESTS=ON
    build release damips damips_bench
    "$root/build/release/tests/damips_bench" "$@"
}
