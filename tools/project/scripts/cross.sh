# shellcheck shell=bash
# Builds for Windows and for 64-bit Arm, and tries them under Wine and QEMU. Their libraries are kept in build/cross.

: "${root:?}"

cross_folder=$root/build/cross

# copy_for_cross PATH...: each is relative to /usr. Times are kept, so that nothing is rebuilt.
copy_for_cross() {
    local path
    for path in "$@"; do
        [ -e "/usr/$path" ] || continue
        mkdir -p "$cross_folder/${path%/*}"
        cp -RLpu "/usr/$path" "$cross_folder/${path%/*}"
    done
}

# Only SDL2's declarations are used. They are the same everywhere, but its configuration is the host's.
copy_sdl_headers() {
    local header sdl=$cross_folder/include/SDL2
    [ -d /usr/include/SDL2 ] && [ ! -d "$sdl" ] || return 0
    copy_for_cross include/SDL2
    for header in "$sdl"/{SDL_platform,begin_code,close_code}.h; do
        cp -p /usr/include/*/SDL2/"${header##*/}" "$header" 2>/dev/null || true
    done
    {
        echo '#include "SDL_platform.h"'
        printf '#define %s 1\n' STDC_HEADERS HAVE_STDINT_H HAVE_STDIO_H HAVE_STRING_H HAVE_WCHAR_H HAVE_MATH_H
    } >"$sdl/SDL_config.h"
}

prepare_cross_libraries() {
    copy_for_cross include/{CLI,dtl,fmt,nlohmann,stb,toml++,xbyak} share/cmake/{CLI11,nlohmann_json}
    copy_sdl_headers
    # zlib's source holds minizip, which apt has built for neither target.
    [ -d "$cross_folder/zlib" ] || unpack_apt_source zlib "$cross_folder/zlib" </dev/null >&2 ||
        say "apt could not supply zlib's source, so CMake will download it"
}

# build_cross PRESET: the preset's name is also that of its job in the table of packages.
build_cross() {
    install_for build window "$1"
    prepare_cross_libraries
    configure "$1"
    build "$1" damips
}

# Makes build/windows/damips.exe.
build_windows() { build_cross windows; }

command_cross() {
    local target
    [ $# -gt 0 ] || set -- windows aarch64
    for target in "$@"; do
        [[ $target =~ ^(windows|aarch64)$ ]] || usage_error "cross takes only windows and aarch64"
    done
    build_damips
    for target in "$@"; do
        install_for "try-$target"
        build_cross "$target"
        "$root/tests/tools/project/platforms/check.sh" "$target" </dev/null
    done
}
