#!/usr/bin/env bash
# complete.sh COMPLETIONS LINE: what bash offers at the end of the line.

set -eu
files=yes
compopt() { [ "$*" != "+o default" ] || files=no; }
# shellcheck source=/dev/null
. "$1"
read -r -a COMP_WORDS <<<"$2"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_damips damips "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}" || exit
if [ ${#COMPREPLY[@]} -gt 0 ]; then
    printf '%s\n' "${COMPREPLY[@]}"
elif [ $files = yes ]; then
    compgen -f -- "${COMP_WORDS[COMP_CWORD]}"
fi
