# shellcheck shell=bash
# The tests: plain, under sanitizers, and counting the lines that they run.

: "${root:?}"

# The suites that grade on several threads.
threaded_suites=(submissions assignment_commands)
least_coverage=90

# install_for_tests [JOB...]
install_for_tests() {
    install_for build window catch peers "$@"
    install_node_modules || say "going on without the tests that need Node.js"
}

# run_tests PRESET
run_tests() {
    configure "$1" -DDAMIPS_TESTS=ON
    build "$1" all
    in_root ctest --preset "$1" --parallel "$(cores)"
}

test_release() {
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
    in_root ctest --preset threads --tests-regex "^($(IFS='|' && echo "${threaded_suites[*]}"))$"
}

test_everything() {
    test_release
    test_sanitized
    test_threads
    if have apt-get; then command_cross windows aarch64; else say "SKIPPED: the cross builds, which need apt"; fi
    (check_packages)
    command_lint --all
}

command_test() {
    case $* in
        "") test_release ;;
        --sanitize) test_sanitized ;;
        --threads) test_threads ;;
        --full) test_everything ;;
        *) usage_error "test takes only one of --sanitize, --threads and --full" ;;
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
