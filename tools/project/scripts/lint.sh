# shellcheck shell=bash
# Formatting and linting. Lists of files hold one path a line, from the repository root.

: "${root:?}"

c_family='\.(c|cpp|hpp)$'
shell_scripts='\.sh$|^tools/dev$|^\.ci/run$'
lint_rules='^\.clang-(tidy|format)$'

matching() { grep -E "$1" || true; }

existing() {
    local file
    while read -r file; do
        if [ -f "$file" ]; then echo "$file"; fi
    done
}

# with_files LIST COMMAND...: runs the command on the listed files, if there are any.
with_files() {
    local list=$1
    shift
    [ -z "$list" ] || tr '\n' '\0' <<<"$list" | xargs -0 "$@"
}

git_paths() { git -c core.quotePath=false "$@"; }

all_files() { git_paths ls-files --cached --others --exclude-standard; }

# The commit that changes are counted from: DAMIPS_LINT_BASE, else where this branch left origin/main, else the last
# commit over six hours older than HEAD. Prints nothing when there is none.
lint_base() {
    local base
    if [ -n "${DAMIPS_LINT_BASE:-}" ]; then
        git rev-parse --quiet --verify "$DAMIPS_LINT_BASE^{commit}" || die "DAMIPS_LINT_BASE names no commit"
    elif base=$(git merge-base HEAD origin/main 2>/dev/null) && [ "$base" != "$(git rev-parse HEAD)" ]; then
        echo "$base"
    else
        git rev-list -1 --min-age=$(($(git log -1 --format=%ct) - 6 * 3600)) HEAD
    fi
}

changed_files() {
    local base changed
    base=$(lint_base) || exit
    changed=$([ -z "$base" ] || git_paths diff --name-only "$base")
    if [ -z "$base" ] || grep -qE "$lint_rules" <<<"$changed"; then
        all_files
    else
        echo "$changed"
        git_paths ls-files --others --exclude-standard
    fi
}

# code_changed_since COMMIT: the C++ files with a change to more than their path, #include lines or white space.
code_changed_since() {
    local added removed file
    git diff -M -l0 -w --ignore-blank-lines -I'^ *# *include' --numstat -z "$1" -- '*.[ch]pp' |
        while IFS=$'\t' read -r -d '' added removed file; do
            # A moved file's two paths follow its counts.
            if [ -z "$file" ]; then read -r -d '' _ && read -r -d '' file; fi
            [ "$added $removed" = "0 0" ] || echo "$file"
        done
}

# clang-tidy takes seconds for each file, so it sees fewer of the changed ones than the other linters do.
files_to_tidy() {
    local base
    base=$(lint_base) || exit
    if [ -z "$base" ] || ! git diff --quiet "$base" -- .clang-tidy; then
        all_files
    else
        code_changed_since "$base"
        git_paths ls-files --others --exclude-standard
    fi
}

# chosen_files [FILE...|--all]: a FILE is relative to the current folder, and may itself be a folder.
chosen_files() {
    local file
    case $* in
        "") cd "$root" && changed_files | existing ;;
        --all) cd "$root" && all_files | existing ;;
        *)
            for file in "$@"; do
                [ -e "$file" ] || usage_error "there is no file '$file'"
            done
            git_paths ls-files --cached --others --exclude-standard --full-name -- "$@" | (cd "$root" && existing)
            ;;
    esac
}

# A source and the project's headers that it includes, directly or not.
included_files() { "${CXX:-c++}" -std=c++20 -MM -MG -nostdinc -I. -x c++ "$1" | tr ' ' '\n' | existing; }

# tidy_units LIST: the sources, and the headers that none of those includes.
tidy_units() {
    local file covered=""
    while read -r file; do
        [ -n "$file" ] || continue
        echo "$file"
        covered+=$'\n'$(included_files "$file")
    done <<<"$(matching '\.cpp$' <<<"$1")"
    matching '\.hpp$' <<<"$1" | while read -r file; do
        grep -qxF "$file" <<<"$covered" || echo "$file"
    done
}

# How to compile a file, for clang-tidy. The release build knows, unless the file is for Windows or the page.
tidy_flags() {
    local library foreign="-- -x c++ -std=c++20 -I. -idirafter /usr/include"
    case $1 in
        *_windows.cpp | */windows.hpp)
            library=$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++)
            echo "$foreign --target=x86_64-w64-mingw32 -isystem $library -isystem $library/x86_64-w64-mingw32"
            ;;
        tools/web/*) echo "$foreign $(em++ --cflags) -fexceptions" ;;
        tests/tools/project/packages/consumer/*) echo "$foreign -Itools/library/include" ;;
        *) echo "-p build/release" ;;
    esac
}

# A file that passes leaves a stamp named after everything it was judged on, so it is not judged twice.
stamp_of() {
    echo "build/lint/$({
        clang-tidy --version
        with_files "$(included_files "$1")" cat .clang-tidy
    } | git hash-object --stdin)"
}

# tidy_together FILE...: checks them as one translation unit, with the first one's flags, and prints any findings.
tidy_together() {
    local file flags others=()
    read -r -a flags <<<"$(tidy_flags "$1")"
    [ $# -eq 1 ] || others=(--checks=-bugprone-suspicious-include)
    for file in "${@:2}"; do others+=("--extra-arg=-include$PWD/$file"); done
    clang-tidy --quiet --header-filter='/(asm|emulator|tests|tools)/.*\.[ch]pp$' ${others[@]+"${others[@]}"} \
        "$1" "${flags[@]}" 2>&1 || return
    for file in "$@"; do touch "$(stamp_of "$file")"; done
}

# tidy_batch FILE...: nearly all of clang-tidy's time goes on the libraries' headers, so files share one reading of them.
# Two files may use the same private name, so only what is found in a file alone counts against it.
tidy_batch() {
    local file findings suspects=() rest=() status=0
    findings=$(tidy_together "$@") && return
    if [ $# -eq 1 ]; then
        grep -v ' generated\.$' <<<"$findings"
        return 1
    fi
    for file in "$@"; do
        if grep -qE "$file:[0-9:]+ error" <<<"$findings"; then suspects+=("$file"); else rest+=("$file"); fi
    done
    # The finding is in a header.
    [ ${#suspects[@]} -gt 0 ] || { suspects=("$@") && rest=(); }
    for file in "${suspects[@]}"; do tidy_batch "$file" || status=1; done
    [ ${#rest[@]} -eq 0 ] || tidy_batch "${rest[@]}" || status=1
    return $status
}

# Puts the files that have no stamp into lines of up to eight, which have the same folder, suffix and flags.
tidy_batches() {
    local file
    while read -r file; do
        [ -z "$file" ] || [ -f "$(stamp_of "$file")" ] || printf '%s\t%s\n' "${file%/*} ${file##*.} $(tidy_flags "$file")" "$file"
    done | sort | awk -F '\t' '
        NR > 1 && ($1 != last || count == 8) { print batch; batch = ""; count = 0 }
        { batch = batch (count++ ? " " : "") $2; last = $1 }
        END { if (NR) print batch }'
}

run_clang_tidy() {
    grep -qE '\.[ch]pp$' <<<"$1" || return 0
    if grep -qE 'windows\.[ch]pp$' <<<"$1"; then install_for windows; fi
    if grep -qE '^tools/web/.*\.[ch]pp$' <<<"$1"; then install_for web; fi
    configure release -DDAMIPS_TESTS=ON || return
    # Its source includes a generated file.
    build release damips_bundled 2>/dev/null || return
    mkdir -p build/lint
    export -f tidy_batch tidy_together tidy_flags stamp_of included_files existing with_files
    with_files "$(tidy_units "$1" | tidy_batches)" -n 1 -P "$(cores)" bash -c "tidy_batch \$1" lint
}

command_lint() {
    local files status=0
    install_for build window catch format lint
    require git clang-format clang-tidy shellcheck
    files=$(chosen_files "$@")
    cd "$root" || exit
    with_files "$(matching "$c_family" <<<"$files")" clang-format --dry-run -Werror || status=1
    with_files "$(matching "$shell_scripts" <<<"$files")" shellcheck --external-sources || status=1
    lint_typescript "$files" || status=1
    [ $# -gt 0 ] || files=$(files_to_tidy | existing)
    run_clang_tidy "$files" || status=1
    [ $status -eq 0 ] || die "lint failed; tools/dev format fixes the clang-format findings"
    say "lint passed"
}

command_format() {
    local files
    install_for format
    require git clang-format
    files=$(chosen_files "$@")
    cd "$root" || exit
    with_files "$(matching "$c_family" <<<"$files")" clang-format -i
}
