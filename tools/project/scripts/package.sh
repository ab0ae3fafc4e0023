# shellcheck shell=bash
# What users install, made in build/packages. Each package is laid out in build/stage first.

: "${root:?}"

packages_folder=$root/build/packages
stage_folder=$root/build/stage

# The Debian packages whose code is compiled into the program.
engine_packages=(libfmt-dev libdtl-dev libtomlplusplus-dev libstb-dev nlohmann-json3-dev libminizip-dev zlib1g-dev)
program_packages=("${engine_packages[@]}" libcli11-dev libxbyak-dev
    libncurses-dev)

project_version() { sed -n 's/^project(damips VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"; }

empty_folder() { rm -rf "$1" && mkdir -p "$1"; }

made() { say "made ${1#"$root"/}"; }

# third_party_notices PACKAGE...: the notices of the very versions that were linked, with the licences that they cite.
third_party_notices() {
    local package file files=()
    for package in "$@"; do files+=("/usr/share/doc/$package/copyright"); done
    while read -r file; do
        if [ -f "$file" ]; then files+=("$file"); fi
    done <<<"$(grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "${files[@]}" | sort -u)"
    echo "damips contains code from the libraries below. Each notice is that of its package."
    quote_notices "${files[@]}"
}

quote_notices() {
    local file
    for file in "$@"; do
        printf '\n\n======== %s ========\n\n' "${file#"$root"/}"
        cat "$file" || die "the notice $file is needed; install the package that has it"
    done
}

# stage_program PREFIX [PACKAGE...]: the packages are any more that it links.
stage_program() {
    local prefix=$1 runtime
    shift
    install_for build window package
    require dpkg
    configure release
    build release damips damips_manual
    cmake --install "$root/build/release" --prefix "$prefix" --component program --strip >/dev/null
    runtime=$(dpkg --search "$(realpath "$("${CXX:-c++}" -print-file-name=libstdc++.a)")" | cut -d: -f1)
    third_party_notices "${program_packages[@]}" "$runtime" "$@" >"$prefix/share/doc/damips/THIRD-PARTY.txt"
}

# deb_dependencies PROGRAM: dpkg-shlibdeps runs only where there is a debian/control.
deb_dependencies() {
    mkdir -p "$stage_folder/debian"
    : >"$stage_folder/debian/control"
    (cd "$stage_folder" && dpkg-shlibdeps -O "$1") | sed -n 's/^shlibs:Depends=//p'
}

package_deb() {
    local stage=$stage_folder/deb architecture depends file
    local usr=$stage/usr
    empty_folder "$stage"
    stage_program "$usr"
    require dpkg-deb dpkg-shlibdeps
    # Debian's places for these.
    mv "$usr/share/zsh/site-functions" "$usr/share/zsh/vendor-completions"
    mv "$usr/share/doc/damips/LICENSE" "$usr/share/doc/damips/copyright"
    gzip -9n "$usr/share/man/man1/damips.1"

    architecture=$(dpkg --print-architecture)
    mkdir "$stage/DEBIAN"
    depends=$(deb_dependencies "$usr/bin/damips")
    (cd "$stage" && find usr -type f -exec md5sum {} + | sort -k 2) >"$stage/DEBIAN/md5sums"
    cat >"$stage/DEBIAN/control" <<END
Package: damips
Version: $(project_version)
Architecture: $architecture
Maintainer: ${DEBEMAIL:-The damips project}
Installed-Size: $(du -sk "$usr" | cut -f1)
Depends: $depends
Recommends: libsdl2-2.0-0, libedit2, libarchive13
Section: education
Priority: optional
Description: MIPS32 assembler, emulator, debugger and grader
 Runs MIPS assembly written for SPIM or MARS, explains its mistakes, tests it
 against transcripts and grades a class. Includes the games Checkers, Dama and Race.
END
    chmod -R u=rwX,go=rX "$stage"
    file=$packages_folder/damips_$(project_version)_$architecture.deb
    dpkg-deb --root-owner-group --build "$stage" "$file" >/dev/null
    made "$file"
}

# The static program runs on any Linux, but cannot load SDL2 or libedit; the ordinary one comes along for those.
package_tarball() {
    local name stage
    name=damips-$(project_version)-linux-$(uname -m)
    stage=$stage_folder/$name
    empty_folder "$stage"
    stage_program "$stage" libc6-dev
    build release damips_static
    mv "$stage/bin/damips" "$stage/bin/damips-desktop"
    cp "$root/build/release/tools/project/packages/damips_static" "$stage/bin/damips"
    tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX \
        --file "$packages_folder/$name.tar.gz" --directory "$stage_folder" "$name"
    made "$packages_folder/$name.tar.gz"
}

zip_stage() {
    install_for package
    require zip
    rm -f "$packages_folder/$1.zip"
    (cd "$stage_folder" && zip -qrX9 "$packages_folder/$1.zip" "$1")
    made "$packages_folder/$1.zip"
}

package_windows() {
    local name stage
    name=damips-$(project_version)-windows-x86_64
    stage=$stage_folder/$name
    build_windows
    empty_folder "$stage"
    x86_64-w64-mingw32-strip -o "$stage/damips.exe" "$root/build/windows/damips.exe"
    cp -R "$root/docs" "$root/asm/examples" "$stage"
    cp "$root/LICENSE" "$stage/LICENSE.txt"
    third_party_notices "${program_packages[@]}" mingw-w64-common gcc-mingw-w64-base >"$stage/THIRD-PARTY.txt"
    zip_stage "$name"
}

package_vsix() { (command_vsix); }

package_site() {
    local name stage
    name=damips-$(project_version)-site
    stage=$stage_folder/$name
    command_web --build-only
    empty_folder "$stage"
    cp -R "$root/build/web/site/." "$stage"
    cp "$root/LICENSE" "$stage/LICENSE.txt"
    {
        third_party_notices "${engine_packages[@]}" emscripten
        # CodeMirror with all that it depends on, and idb.
        quote_notices "$root"/node_modules/{{@codemirror,@lezer,@marijn}/*,crelt,style-mod,w3c-keyname,idb}/LICENSE
    } >"$stage/THIRD-PARTY.txt"
    zip_stage "$name"
}

command_package() {
    local part parts=("$@")
    if [ "${1:-}" = --check ]; then
        shift
        check_packages "$@"
        return
    fi
    [ $# -gt 0 ] || parts=(deb tarball windows vsix site)
    for part in "${parts[@]}"; do
        case $part in
            deb | tarball | windows | site) have dpkg || die "the $part package is made on Debian or Ubuntu" ;;
            vsix) ;;
            *) usage_error "there is no package '$part'" ;;
        esac
    done
    mkdir -p "$packages_folder"
    for part in "${parts[@]}"; do "package_$part"; done
}
