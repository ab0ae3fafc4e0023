# shellcheck shell=bash
# Messages and small queries for tools/dev. Messages go to standard error, which leaves standard output to the game.

say() { printf 'tools/dev: %s\n' "$*" >&2; }

die() {
    say "$@"
    exit 1
}

usage_error() {
    say "$*; see tools/dev help"
    exit 64
}

have() { command -v "$1" >/dev/null; }

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }
