# shellcheck shell=bash
# Installs what a job is missing, with apt or Homebrew. Where neither can, CMake fetches the libraries itself.

# A row is a job, the command, header or path that shows a package is there (a|b for either), and that package's name for
# apt and for Homebrew (- for none).
package_table() {
    cat <<END
build   ${CXX:-c++}                 g++                         -
build   cmake                       cmake                       cmake
build   ninja|make                  ninja-build                 ninja
build   fmt/format.h                libfmt-dev                  fmt
build   CLI/CLI.hpp                 libcli11-dev                cli11
build   dtl/dtl.hpp                 libdtl-dev                  -
build   nlohmann/json.hpp           nlohmann-json3-dev          nlohmann-json
build   toml++/toml.h               libtomlplusplus-dev         tomlplusplus
build   minizip/unzip.h             libminizip-dev              minizip
build   stb/stb_image_write.h       libstb-dev                  -
build   xbyak/xbyak.h               libxbyak-dev                -
build   zlib.h                      zlib1g-dev                  -
window  SDL2/SDL.h                  libsdl2-dev                 sdl2
window  curses.h                    libncurses-dev              ncurses
node    node                        nodejs                      node
node    npm                         npm                         -
web     emcmake                     emscripten                  emscripten
web     dpkg-source                 dpkg-dev                    -
browser chromium|chromium-browser|google-chrome  chromium       -
browser firefox-esr|firefox         firefox-esr                 -
catch   catch2/catch.hpp|catch2/catch_all.hpp  catch2           catch2
spim    spim                        spim                        spim
peers   mipsel-linux-gnu-as         binutils-mipsel-linux-gnu   mipsel-linux-gnu-binutils
peers   mipsel-linux-gnu-gcc        gcc-mipsel-linux-gnu        -
peers   /usr/mipsel-linux-gnu/lib/libc.a  libc6-dev-mipsel-cross  -
peers   mipsel-linux-gnu-g++        g++-mipsel-linux-gnu        -
peers   csmith                      csmith                      -
peers   csmith/csmith.h             libcsmith-dev               -
peers   clang                       clang                       -
peers   gdb-multiarch               gdb-multiarch               -
peers   zip                         zip                         -
peers   bsdtar                      libarchive-tools            libarchive
peers   unzip                       unzip                       -
peers   qemu-mipsel                 qemu-user                   -
peers   xmllint                     libxml2-utils               libxml2
peers   tmux                        tmux                        tmux
peers   Xvfb                        xvfb                        -
peers   xdotool                     xdotool                     -
peers   X11/Xlib.h                  libx11-dev                  -
clang   clang++                     clang                       -
clang   /usr/share/doc/libclang-rt-dev  libclang-rt-dev         -
clang   llvm-cov                    llvm                        llvm
windows x86_64-w64-mingw32-g++-posix  g++-mingw-w64-x86-64-posix  -
aarch64 aarch64-linux-gnu-g++       g++-aarch64-linux-gnu       -
try-windows  wine                   wine                        -
try-windows  /usr/lib/wine/wine64   wine64                      -
try-windows  zip                    zip                         -
try-aarch64  qemu-aarch64           qemu-user                   -
try-aarch64  zip                    zip                         -
package dpkg-shlibdeps              dpkg-dev                    -
package zip                         zip                         -
shells  groff                       groff-base                  groff
shells  zsh                         zsh                         zsh
shells  fish                        fish                        fish
format  git                         git                         git
format  clang-format                clang-format                clang-format
lint    clang-tidy                  clang-tidy                  llvm
lint    shellcheck                  shellcheck                  shellcheck
END
}

is_installed() {
    local sign prefix
    for sign in ${1//|/ }; do
        if have "$sign" || [[ $sign == /* && -e $sign ]]; then return 0; fi
        for prefix in /usr /usr/local /opt/homebrew "${CONDA_PREFIX:-/usr}"; do
            if [ -f "$prefix/include/$sign" ]; then return 0; fi
        done
    done
    return 1
}

# missing_packages MANAGER JOB...
missing_packages() {
    local manager=$1 job sign apt_name brew_name
    shift
    package_table | while read -r job sign apt_name brew_name; do
        if [[ " $* " != *" $job "* ]] || is_installed "$sign"; then continue; fi
        if [ "$manager" = apt ]; then
            echo "$apt_name"
        elif [ "$brew_name" != - ]; then
            echo "$brew_name"
        fi
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_with_apt() {
    local package offered=()
    if [ "$(id -u)" -ne 0 ] && ! have sudo; then
        say "there is no sudo here; as root, run: apt-get install $*"
        return 1
    fi
    say "installing with apt-get, as root: $*"
    # One unreachable repository fails the update, though the packages may well come from another.
    as_root apt-get update -qq || say "trying the package lists that are already here"
    for package in "$@"; do
        if apt-get install --simulate "$package" >/dev/null 2>&1; then
            offered+=("$package")
        else
            say "apt does not offer $package"
        fi
    done
    [ ${#offered[@]} -gt 0 ] &&
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${offered[@]}"
}

install_with_brew() {
    say "installing with Homebrew: $*"
    brew install "$@"
}

# install_for JOB...: a failure is not fatal, since a library can still be fetched and a test can skip its peer.
install_for() {
    local manager missing=()
    if have apt-get; then
        manager=apt
    elif have brew; then
        manager=brew
        # Homebrew keeps clang-tidy off the path.
        PATH=$PATH:$(brew --prefix)/opt/llvm/bin
    else
        return 0
    fi
    read -r -a missing <<<"$(missing_packages "$manager" "$@" | tr '\n' ' ')"
    [ ${#missing[@]} -gt 0 ] || return 0
    "install_with_$manager" "${missing[@]}" </dev/null >&2 || say "going on without the packages that are still missing"
}

# unpack_apt_source PACKAGE FOLDER: the system's source of a package. It needs no root, and changes no setting of apt's.
unpack_apt_source() {
    local work=$2.work
    local options=(-qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work" -o APT::Sandbox::User="$(id -un)")
    have apt-get || return 1
    rm -rf "$work"
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Component: main' \
        "Codename: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sort -u >"$work/sources.list"
    apt-get "${options[@]}" update 2>/dev/null || true # Another vendor's repository may have no sources.
    # apt has checked the download against the archive's signature.
    (cd "$work" && apt-get "${options[@]}" source --download-only "$1" && dpkg-source --no-check --no-copy --extract ./*.dsc "$2") >/dev/null
    rm -rf "$work"
    [ -d "$2" ]
}

# require COMMAND...: stops unless the commands that a job cannot do without are there.
require() {
    local program
    for program in "$@"; do
        have "$program" || die "$program is needed, and could not be installed; install it and try again"
    done
}
