# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash

# Commands and options come from the program's own help, so they cannot fall behind it.
_muster_cli() {
  local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} words=

  if ((COMP_CWORD == 1)); then
    words=$(LC_ALL=C "$program" --help 2>/dev/null | sed -n 's/^  \([a-z]*\) .*/\1/p')
  elif [[ $current == -* ]]; then
    words=$(LC_ALL=C "$program" "$command" --help 2>/dev/null |
      sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
  elif [[ $previous == --* ]]; then
    words=$(LC_ALL=C "$program" "$command" --help 2>/dev/null |
      sed -n "s/^  ${previous//[^a-z-]/}=\([a-z0-9-]*|[^ ]*\).*/\1/p" | tr '|' ' ')
  elif ((COMP_CWORD == 2)) && [[ $command == print ]]; then
    words="cards roster map tokens report"
  elif ((COMP_CWORD == 2)) && [[ $command == tables ]]; then
    words="battle-rating hit-dice"
  fi

  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _muster_cli muster-cli
