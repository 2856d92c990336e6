#!/usr/bin/env bash
# Usage: as-test-user.sh COMMAND…
# Becomes COMMAND, run by a user who is not root: the caller, or for root the user that the bootstrap added.
#
# The checkout and Node may lie in a folder that this user cannot enter, such as /root. In a private mount namespace
# such a folder is replaced by one that holds only them, so their paths stay the same and the machine is unchanged.
set -euo pipefail
shopt -s dotglob nullglob

if [ "$EUID" -ne 0 ]; then exec "$@"; fi
if [ "${1:-}" != --unshared ]; then exec unshare --mount bash "${BASH_SOURCE[0]}" --unshared "$@"; fi
shift

user=vibe-test

# The outermost folder on the way to $1 that is closed to other users, if there is one.
closed_folder() {
  local folder=$1 closed=
  while [ -n "$folder" ]; do
    case $(stat --format %A "$folder") in *[xt]) ;; *) closed=$folder ;; esac
    folder=${folder%/*}
  done
  echo "$closed"
}

# expose FOLDER DESCRIPTOR: the descriptor was opened before anything was covered.
expose() {
  local closed entry target
  if [ -d "$1" ]; then
    closed=$(closed_folder "$1")
    if [ -z "$closed" ]; then return; fi
    mount -t tmpfs -o mode=755 tmpfs "$closed"
  fi
  (umask 022 && mkdir -p "$1")
  for entry in "/proc/$$/fd/$2"/*; do
    target=$1/${entry##*/}
    if [ -d "$entry" ]; then mkdir "$target"; else touch "$target"; fi
    mount --no-canonicalize --bind "$entry" "$target"
  done
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
node=$(realpath "$(command -v node)")
exec 5<"$root" 6<"${node%/*/*}"

# Rootless podman stays in the namespace of its first run, where this checkout may be hidden.
if [ -n "${CONTAINERS_CONF:-}" ]; then
  copy=/run/$user-containers.conf
  if ! cmp -s "$CONTAINERS_CONF" "$copy"; then install -m 644 "$CONTAINERS_CONF" "$copy"; fi
  CONTAINERS_CONF=$copy
fi

expose "$root" 5
expose "${node%/*/*}" 6
exec 5<&- 6<&-
# Rootless podman warns about a root that is not shared. These peer groups are new, so nothing reaches the host's.
mount --make-rshared /
cd "$PWD"

HOME=$(getent passwd "$user" | cut -d: -f6)
export HOME USER=$user LOGNAME=$user XDG_RUNTIME_DIR=/run/$user
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME DBUS_SESSION_BUS_ADDRESS DOCKER_HOST
exec setpriv --reuid "$user" --regid "$user" --init-groups "$@"
