#!/usr/bin/env bash
# Usage: with-tools.sh PROFILE COMMAND…
# Gets the tools of PROFILE (see bootstrap.sh), then runs COMMAND with them and exits with its status.
set -euo pipefail

if [ $# -lt 2 ]; then
  echo 'Usage: bash scripts/with-tools.sh build|demo|test|toolchains|survey COMMAND…' >&2
  exit 2
fi

# shellcheck source=scripts/bootstrap.sh
source "$(dirname "${BASH_SOURCE[0]}")/bootstrap.sh"
bootstrap "$1"
shift

if ! holds_docker_lease; then exec "$@"; fi
# This shell outlives the command to release the daemon. The command must not inherit the lease.
"$@" 8>&-
