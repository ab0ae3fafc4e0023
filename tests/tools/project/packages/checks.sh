# shellcheck shell=bash
# tools/dev package --check: each way of getting damips, tried as a user would, in a folder outside the checkout.

: "${root:?}" "${packages_folder:?}"

# expect WHAT ACTUAL EXPECTED
expect() { [ "$2" = "$3" ] || die "$1: expected '$3', but got '$2'"; }

# plays_dama COMMAND...: a whole game, whose every board must be the transcript's.
plays_dama() {
    local game=$root/tests/games/dama/transcripts/white_wins.transcript
    sed -n 's/.*<<\(.*\)>>$/\1/p' "$game" | "$@" >played
    awk '/^%%/ { next } sub(/<<.*>>$/, "") { printf "%s", $0; next } { print }' "$game" | cmp - played ||
        die "'$*' did not play the game of $game"
}

# installed_under PREFIX
installed_under() {
    local dama=$root/asm/ARCHxx.s
    plays_dama env -i "$1/bin/damips" play
    plays_dama env -i DAMIPS_SPIM_BANNER=0 "$1/libexec/damips/spim" -file "$dama"
    expect "the mars link" "$("$1/libexec/damips/mars" nc "$1/share/doc/damips/examples/hello.s" | head -1)" \
        "$("$1/bin/damips" run "$1/share/doc/damips/examples/hello.s" | head -1)"
    expect "programs on the path besides damips" "$(find "$1/bin" -mindepth 1 ! -name 'damips*')" ""
    grep -q 'Victor Zverovich' "$1/share/doc/damips/THIRD-PARTY.txt" || die "fmt's notice is missing"
}

check_deb() {
    local deb
    command_package deb
    deb=$packages_folder/damips_$(project_version)_$(dpkg --print-architecture).deb
    dpkg-deb -x "$deb" .
    installed_under "$PWD/usr"
    [[ $(dpkg-deb --field "$deb" Depends) == "libc6 (>= "* ]] || die "the .deb does not depend on the C library"
}

check_tarball() {
    local name
    command_package tarball
    name=damips-$(project_version)-linux-$(uname -m)
    tar -xzf "$packages_folder/$name.tar.gz"
    installed_under "$PWD/$name"
    plays_dama "$name/bin/damips-desktop" play
    expect "what the static program loads" "$(readelf -ld "$name/bin/damips" | grep -E 'INTERP|NEEDED')" ""
    "$name/bin/damips" play race </dev/null >played 2>notice
    grep -q 'damips-desktop.*text mode' notice || die "the static program does not fall back on Race's text mode"
}

# completed_by SHELL LINE: the words that the shell offers at the end of the line.
completed_by() {
    case $1 in
        bash) bash "$root/tests/tools/project/packages/complete.sh" share/bash-completion/completions/damips "$2" ;;
        zsh) zsh -f "$root/tests/tools/project/packages/complete.zsh" "$PWD/share/zsh/site-functions" "$2" ;;
        fish) PATH=$PWD/bin:$PATH fish --no-config -c \
            "source share/fish/vendor_completions.d/damips.fish; complete -C '$2'" | cut -f1 ;;
    esac
}

check_manual() {
    local shell command option
    install_for build window shells
    require groff zsh fish
    configure release
    build release damips damips_manual
    cmake --install "$root/build/release" --prefix "$PWD" --component program >/dev/null
    expect "groff's warnings" "$(groff -man -ww -Tascii -P-cbou share/man/man1/damips.1 2>&1 >page)" ""
    for command in $(bin/damips --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
        for option in $(bin/damips help "$command" | sed -n 's/^  \(-[a-z-]*\).*/\1/p') "damips $command"; do
            grep -qF -e "$option" page || die "the man page lacks $option"
        done
    done
    touch squares.s
    for shell in bash zsh fish; do
        expect "$shell, a command" "$(completed_by $shell 'damips reco')" record
        expect "$shell, an option" "$(completed_by $shell 'damips run --diale' | tr -d =)" --dialect
        expect "$shell, a value" "$(completed_by $shell 'damips run --engine inte')" interpreter
        expect "$shell, a game" "$(completed_by $shell 'damips play ra')" race
        expect "$shell, a file" "$(completed_by $shell 'damips run squ')" squares.s
    done
}

check_clone() {
    git clone --quiet "file://$root" damips
    plays_dama damips/tools/dev play
}

# links_library CMAKE_ARG...
links_library() {
    cmake -S "$root/tests/tools/project/packages/consumer" -B build "$@" >/dev/null
    cmake --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" >/dev/null
    expect "the program that links the library" "$(build/square)" "printed 144, \$a0 is 144, status 0"
}

check_find_package() {
    install_for build
    configure release
    build release damips_library
    cmake --install "$root/build/release" --prefix "$PWD/first" --component library >/dev/null
    mv first moved
    links_library "-DCMAKE_PREFIX_PATH=$PWD/moved"
}

check_fetch_content() {
    links_library "-DDAMIPS_URL=file://$root" "-DDAMIPS_TAG=$(git -C "$root" rev-parse HEAD)"
    cmake --install build --prefix "$PWD/installed" >/dev/null
    [ ! -e installed ] || die "damips installs files from within its user's project"
}

# check_packages [CHECK...]
check_packages() {
    local check checks=("$@")
    if [ $# -eq 0 ]; then
        checks=(manual clone find_package fetch_content)
        if have dpkg; then checks+=(deb tarball); else say "SKIPPED: the .deb and the tarball, which need Debian"; fi
    fi
    for check in "${checks[@]}"; do
        [[ " deb tarball manual clone find_package fetch_content " == *" $check "* ]] ||
            usage_error "there is no check '$check'"
    done
    check_folder=$(mktemp -d)
    trap 'rm -rf "$check_folder"' EXIT
    for check in "${checks[@]}"; do
        mkdir -p "$check_folder/$check"
        cd "$check_folder/$check" || exit
        "check_$check"
        say "$check passed"
    done
}
