#!/usr/bin/env bash
# check.sh windows|aarch64: tries that cross build under Wine or QEMU, for tools/dev cross. It must pass the Dama
# transcripts, and otherwise give the same bytes as this computer's build, which the other tests vouch for.

set -euo pipefail

target=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../../.." && pwd)
native=$root/build/release/damips
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
failures=0

export LC_ALL=C.UTF-8
if [ "$target" = windows ]; then
    export WINEPREFIX=$root/build/cross/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    unset DISPLAY
    mkdir -p "$WINEPREFIX"
    # Otherwise Wine would start its services anew for each run.
    wineserver -p20 || true
    wine wineboot >/dev/null 2>&1
    foreign() { wine "$root/build/windows/damips.exe" "$@"; }
else
    foreign() { qemu-aarch64 -L /usr/aarch64-linux-gnu "$root/build/aarch64/damips" "$@"; }
fi

# check FUNCTION [ARG...]: the first command in it that fails is a failure, and shows what it printed.
check() {
    local status
    set +e
    (
        exec 3>&2 && BASH_XTRACEFD=3 # Keeps the trace out of what is compared.
        set -ex
        "$@"
    ) >"$work/log" 2>&1
    status=$?
    set -e
    if [ $status -eq 0 ]; then
        echo "PASS $target: $*"
    else
        echo "FAIL $target: $*"
        tail -n 25 "$work/log"
        failures=$((failures + 1))
    fi
}

# The streams are kept apart, since a program under Wine cannot tell that they go to one pipe.
outcome() {
    local errors
    errors=$(mktemp -p "$work")
    "$@" 2>"$errors" || echo "status $?"
    echo "standard error:"
    cat "$errors"
}

same_outcome() { diff <(outcome "$native" "$@") <(outcome foreign "$@"); }

passes_dama_transcripts() { foreign test --engine "$1" ARCHxx.s dama/*/ "$root/tests/games/dama/transcripts"; }

runs_programs_alike() {
    local program
    for program in programs/cases/*.s examples/*.s; do
        same_outcome run --max-steps 1M "$program"
    done
}

grades_alike() {
    "$native" grade dama "$1" --out expected
    # The second run replaces the first one's results.
    foreign grade dama "$1" --out résultats
    foreign grade dama "$1" --out résultats
    grep 'Zoë Ångström' résultats/grades.csv
    diff -r expected résultats
}

keeps_every_byte() {
    printf 'one\r\ntwo\n\032\000\377\r' | cat - "$native" >bytes
    foreign run copy.s <bytes >copied
    cmp bytes copied
    head -c 100000 bytes | foreign run copy.s | cmp -n 100000 bytes
}

replaces_files() {
    cp examples/hello.s 'sälut 🙂.s'
    echo old >'李.elf'
    foreign asm 'sälut 🙂.s' -o '李.elf' --format elf
    cmp <(foreign run '李.elf') <("$native" run examples/hello.s)
}

confines_guest_files() {
    local name here=Z:${PWD//\//\\} refused=(../out "$PWD/out")
    mkdir -p box/sub
    [ "$(foreign run --files box create.s -- été.txt sub/a "$PWD/box/b")" = yyy ]
    cmp box/été.txt <(echo line)
    if [ "$target" = windows ]; then
        [ "$(foreign run --files 'box\sub' create.s -- '..\sub\c' "$here\\BOX\\sub\\d")" = yy ]
        refused+=('..\out' 'sub\..\..\out' "$here\\out" Z:out "\\\\.\\$here\\out" CON nul 'sub\COM1' 'b:stream')
    fi
    for name in "${refused[@]}"; do
        [ "$(foreign run --files box create.s -- "$name")" = n ]
    done
    [ ! -e out ]
}

make_class() {
    mkdir -p classé/{'Zoë Ångström','李明 🙂',Çağrı,Broken}
    cp ARCHxx.s 'classé/Zoë Ångström/ARCH01.s'
    sed 's/$/\r/' ARCHxx.s >'classé/李明 🙂/ödev.s'
    zip -q classé/Çağrı/çalışma.zip examples/hello.s
    echo 'main: nonsense' >classé/Broken/ARCH02.s
    (cd classé && zip -qr ../classé.zip .)
}

cd "$work"
cp -R "$root"/{asm/{ARCHxx.s,examples},tools/grader/assignments/dama,tests/{programs,tools/project/platforms/*.s}} .
make_class

check passes_dama_transcripts interpreter
if [ "$target" = windows ]; then check passes_dama_transcripts jit; fi
check runs_programs_alike
check grades_alike classé
check grades_alike classé.zip
check keeps_every_byte
check replaces_files
check confines_guest_files
[ $failures -eq 0 ]
