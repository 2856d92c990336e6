#!/usr/bin/env bash
# Usage: as-test-user.sh COMMAND…
# Becomes COMMAND, run by a user who is not root: the caller, or for root the user that the bootstrap added.
#
# That user may be unable to reach the checkout, as under /root. So a private mount namespace shows it a second time,
# and paths into the checkout are rewritten in the arguments, the environment and the working directory.
set -euo pipefail

if [ "$EUID" -ne 0 ]; then exec "$@"; fi

user=vibe-test
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
view=/run/$user-checkout

if [ "${1:-}" != --unshared ]; then exec unshare --mount bash "${BASH_SOURCE[0]}" --unshared "$@"; fi
shift

mkdir -p "$view"
mount --bind "$root" "$view"
# Rootless podman warns about a root that is not shared. These peer groups are new, so nothing reaches the host's.
mount --make-rshared /

for name in $(compgen -e); do
  if [[ ${!name} == *"$root/"* ]]; then export "$name=${!name//"$root/"/$view/}"; fi
done
command=()
for word in "$@"; do command+=("${word//"$root/"/$view/}"); done
case $PWD/ in "$root"/*) cd "$view${PWD#"$root"}" ;; esac

HOME=$(getent passwd "$user" | cut -d: -f6)
export HOME USER=$user LOGNAME=$user XDG_RUNTIME_DIR=/run/$user
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME DBUS_SESSION_BUS_ADDRESS DOCKER_HOST
exec setpriv --reuid "$user" --regid "$user" --init-groups "${command[@]}"
