# shellcheck shell=bash
# TypeScript. One package.json serves the whole project, and each folder of TypeScript has a tsconfig.json.

: "${root:?}"

node_tool() { in_root "$root/node_modules/.bin/$1" "${@:2}"; }

# Installs the locked packages, unless this very lock file is installed already.
install_node_modules() {
    local installed=$root/node_modules/.installed-lock.json
    install_for node
    have node && have npm || return 1
    ! cmp -s "$root/package-lock.json" "$installed" || return 0
    say "installing the packages of package-lock.json into node_modules"
    in_root npm ci --ignore-scripts --loglevel=error >&2 && cp "$root/package-lock.json" "$installed"
}

require_node_modules() { install_node_modules || die "Node.js 18.18 or later, npm and its registry are needed"; }

# lint_typescript LIST: a change to any TypeScript, or to its rules, checks all of it, since types cross files.
lint_typescript() {
    local project status=0
    grep -qE '\.(ts|m?js|css)$|tsconfig.*\.json$|^package-lock\.json$' <<<"$1" || return 0
    require_node_modules
    for project in $(all_files | matching '/tsconfig\.json$'); do
        node_tool tsc --noEmit --project "$project" || status=1
    done
    node_tool eslint --max-warnings 0 . || status=1
    return $status
}

command_vsix() {
    local stage=$root/build/vscode
    [ $# -eq 0 ] || usage_error "vsix takes no arguments"
    require_node_modules
    rm -rf "$stage"
    mkdir -p "$stage" "$root/build/packages"
    node_tool esbuild tools/vscode/src/extension.ts --bundle --platform=node --external:vscode --outdir="$stage/out"
    node_tool esbuild tools/vscode/webview/display.{ts,css} --bundle --outdir="$stage/out"
    quote_notices "$root"/node_modules/vscode-{jsonrpc,languageclient,languageserver-{protocol,types}}/License.txt \
        "$root"/node_modules/{semver/LICENSE,minimatch/LICENSE,brace-expansion/LICENSE,balanced-match/LICENSE.md} >"$stage/THIRD-PARTY.txt"
    cp "$root"/tools/vscode/{package.json,language-configuration.json,mips.tmLanguage.json,README.md} "$root/LICENSE" "$stage"
    cd "$stage" || exit
    "$root/node_modules/.bin/vsce" package --no-dependencies --allow-missing-repository --out "$root/build/packages"
}
