# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh
# What the scripts here share. Each sets $root to the top of the checkout first.

: "${root:?}"

# Prints "PACKAGE [COMMAND]" for each package that one of the named jobs needs.
list_packages() {
  for job in "$@"; do
    sed -n "s/^$job  *//p" "$root/build-aux/packages"
  done
}

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Arguments: a package, and the command that tells whether it is there by another route.
is_present() {
  if has_apt; then
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed && return
    [ -n "$2" ] || return 1
  fi
  sh -c "$2" </dev/null >/dev/null 2>&1
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  else
    sudo "$@"
  fi
}

# Installs whatever the named jobs need and lack, or names it and fails.
need_packages() {
  missing=$(list_packages "$@" | while read -r package probe; do
    is_present "$package" "$probe" || printf ' %s' "$package"
  done)
  [ -n "$missing" ] || return 0

  if ! has_apt; then
    echo "Install your system's equivalents of these Debian packages, then try again:$missing" >&2
    return 1
  fi
  if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install$missing" >&2
    return 1
  fi

  echo "Installing missing packages:$missing"
  as_root apt-get update -qq || echo "Going on with the package lists that are here." >&2
  # shellcheck disable=SC2086 # one word for each package
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $missing
}

# Arguments: a build folder, and options for meson.
configure() {
  folder=$1
  shift
  if [ -f "$folder/build.ninja" ]; then
    set -- --reconfigure "$@"
  fi
  if ! output=$(meson setup "$@" "$folder" "$root" 2>&1); then
    echo "$output" >&2
    return 1
  fi
}

# Arguments: a build folder, and options for `meson test`. The user's own files are out of reach.
run_tests() (
  folder=$1
  shift
  rm -f "$folder/meson-logs/testlog.json"
  home=$(mktemp -d)
  trap 'rm -rf "$home"' EXIT
  unset MUSTER_LIBRARY
  ninja -C "$folder" &&
    XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data \
      meson test -C "$folder" --print-errorlogs "$@"
)

# Argument: a build folder. Builds all that is installed; older meson would build the tests as well.
build_product() {
  ninja -C "$1" src/app/muster src/cli/muster-cli muster-gmo \
    data/io.github.muster.Muster.desktop data/io.github.muster.Muster.metainfo.xml
}
