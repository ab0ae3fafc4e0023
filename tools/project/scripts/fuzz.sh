# shellcheck shell=bash
# Runs the libFuzzer targets in tests/fuzz. What a run learns stays in build/fuzz/work, so the next one carries on.

: "${root:?}"

# fuzz_one PROGRAM TARGET SECONDS. With this many edges, the entropic schedule would take most of the time.
fuzz_one() {
    local work=$root/build/fuzz/work/$2
    mkdir -p "$work/corpus"
    say "fuzzing $2 for $3 seconds"
    if UBSAN_OPTIONS=print_stacktrace=1 "$1" "--target=$2" "-max_total_time=$3" -max_len=4096 -timeout=10 -entropic=0 \
        "-dict=$work/dictionary" "-artifact_prefix=$work/" \
        "$work/corpus" "$work/seeds" "$root/tests/fuzz/inputs/$2" >"$work/log" 2>&1; then
        echo "$2: $(grep DONE "$work/log")"
    else
        grep -v '^#[0-9]' "$work/log" | tail -n 60 >&2
        say "$2 failed; the whole log is $work/log"
        return 1
    fi
}

command_fuzz() {
    local seconds=60 program=$root/build/fuzz/tests/damips_fuzz known target status=0
    if [ "${1:-}" = --seconds ]; then
        [[ ${2:-} =~ ^[1-9][0-9]*$ ]] || usage_error "--seconds takes a whole number above 0"
        seconds=$2
        shift 2
    fi
    install_for build catch clang
    require clang++
    configure fuzz
    build fuzz damips_fuzz

    known=$("$program" --list | xargs)
    for target in "$@"; do
        [[ " $known " == *" $target "* ]] || die "there is no fuzz target '$target'; the targets are $known"
    done
    "$program" "--prepare=$root/build/fuzz/work"
    for target in $known; do
        [ $# -eq 0 ] || [[ " $* " == *" $target "* ]] || continue
        fuzz_one "$program" "$target" "$seconds" || status=1
    done
    return $status
}
