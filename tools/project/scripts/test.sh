# shellcheck shell=bash
# The tests: plain, under sanitizers, and counting the lines that they run.

: "${root:?}"

# The suites that grade on several threads.
threaded_suites=(submissions assignment_commands)
least_coverage=90

# install_for_tests [JOB...]: every peer, as well as those jobs.
install_for_tests() {
    install_for build window catch spim peers "$@"
    install_node_modules || say "going on without the tests that need Node.js"
}

# suites PRESET [CTEST_ARG...]: the names that CTest would run, one a line.
suites() { in_root ctest --preset "$1" --show-only "${@:2}" | sed -n 's/^ *Test *#[0-9]*: //p' | sort; }

# exactly NAME...: a pattern for CTest.
exactly() { (IFS='|' && echo "^($*)$"); }

# Reads CTest's log, and gives each suite's reasons for skipping.
skips_in_log() {
    awk '/^[0-9]+\/[0-9]+ Test: / { suite = $3 } sub(/^SKIPPED: /, "") { print "  " suite ": " $0 }' "$1" | sort -u
}

# run_suites PRESET [CTEST_ARG...]
run_suites() {
    local skips status=0
    in_root ctest --preset "$1" --parallel "$(cores)" "${@:2}" || status=$?
    skips=$(skips_in_log "$root/build/$1/Testing/Temporary/LastTest.log")
    if [ -n "$skips" ]; then
        say "some tests in these suites were skipped; tools/dev test --all installs what it can:"$'\n'"$skips"
        [ -z "${CI:-}" ] || die "no test may skip when CI is set"
    fi
    return $status
}

# run_tests PRESET
run_tests() {
    configure "$1" -DDAMIPS_TESTS=ON
    build "$1" all
    run_suites "$1"
}

test_quickly() {
    local left_out status=0
    install_for build catch spim
    configure release -DDAMIPS_TESTS=ON
    build release all
    left_out=$(suites release --label-regex node | xargs)
    run_suites release --label-exclude node || status=$?
    say "left out the suites that need Node.js ($left_out); tools/dev test --all runs them too"
    return $status
}

# test_named NAME...
test_named() {
    local suite known
    install_for build catch spim
    configure release -DDAMIPS_TESTS=ON
    known=$(suites release | xargs)
    for suite in "$@"; do
        [[ " $known " == *" $suite "* ]] && continue
        say "there is no suite '$suite'; the suites are:"
        fold -s <<<"$known" >&2
        exit 64
    done
    set -- --tests-regex "$(exactly "$@")"
    [ -z "$(suites release "$@" --label-regex browser)" ] || install_for web browser peers
    [ -z "$(suites release "$@" --label-regex node)" ] || require_node_modules
    # shellcheck disable=SC2046 # A target for each line.
    build release $(suites release "$@" | sed 's/$/_tests/')
    run_suites release "$@"
}

test_all() {
    install_for_tests web browser
    run_tests release
}

test_sanitized() {
    install_for_tests clang
    require clang++
    run_tests sanitize
}

test_threads() {
    install_for_tests clang
    require clang++
    configure threads -DDAMIPS_TESTS=ON
    build threads "${threaded_suites[@]/%/_tests}"
    run_suites threads --tests-regex "$(exactly "${threaded_suites[@]}")"
}

# The packed extension in code-server, a real VS Code, which comes from conda-forge unless it is on the path.
test_vscode() {
    local out=$root/build/vscode-tests server=$root/build/code-server/bin/code-server
    install_for build window browser
    if have code-server; then server=$(command -v code-server); fi
    if [ ! -x "$server" ]; then
        require micromamba
        micromamba create --yes --quiet --prefix "$root/build/code-server" --channel conda-forge code-server
    fi
    configure release
    build release damips
    (command_vsix)
    node_tool tsc --project tests/tools/vscode --outDir "$out"
    PATH=$(dirname "$server"):$PATH CODE_SERVER=$server DAMIPS=$root/build/release/damips \
        VSIX=$root/build/packages/damips-$(project_version).vsix NODE_PATH=$root/node_modules \
        CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome)} \
        node --test "$out/extension.test.js"
}

test_fully() {
    test_all
    test_sanitized
    test_threads
    test_vscode
    if have apt-get; then command_cross windows aarch64; else say "SKIPPED: the cross builds, which need apt"; fi
    (check_packages)
    command_lint --all
}

command_test() {
    case $* in
        "") test_quickly ;;
        --all) test_all ;;
        --sanitize) test_sanitized ;;
        --threads) test_threads ;;
        --vscode) test_vscode ;;
        --full) test_fully ;;
        -* | *" -"*) usage_error "test takes names of suites, or one of --all, --sanitize, --threads, --vscode and --full" ;;
        *) test_named "$@" ;;
    esac
}

# Turns llvm-cov's report into a row for each component, and fails if emulator or tools has too little.
summarise_coverage() {
    awk -v least="$least_coverage" '
        function count(part) { lines[part] += $8; missed[part] += $9 }
        function percent(part) { return 100 * (1 - missed[part] / lines[part]) }
        function row(part) { return sprintf("%-20s %6d lines %6.1f%%", part, lines[part], percent(part)) }
        $1 ~ /^(emulator|tools)\// { split($1, path, "/"); count(path[1]); count(path[1] "/" path[2]) }
        END {
            for (part in lines) print row(part) | "sort"
            exit !(lines["emulator"] && lines["tools"] && percent("emulator") >= least && percent("tools") >= least)
        }'
}

command_coverage() {
    local folder=$root/build/coverage program inputs
    [ $# -eq 0 ] || usage_error "coverage takes no arguments"
    install_for_tests clang
    require clang++ llvm-profdata llvm-cov
    rm -rf "$folder/counts"
    LLVM_PROFILE_FILE=$folder/counts/%m.profraw run_tests coverage
    llvm-profdata merge --sparse --failure-mode=all "$folder"/counts/*.profraw -o "$folder/counts/all.profdata"

    inputs=("$folder/damips" "--instr-profile=$folder/counts/all.profdata" --ignore-filename-regex='/(tests|build)/')
    for program in "$folder"/tests/*_tests; do inputs+=(--object "$program"); done
    llvm-cov show --format=html "--output-dir=$folder/html" "${inputs[@]}" "$root"/{emulator,tools}
    say "each line is shown in build/coverage/html/index.html"
    llvm-cov report "${inputs[@]}" "$root"/{emulator,tools} | summarise_coverage ||
        die "the tests run under $least_coverage% of the lines of emulator or of tools"
}
