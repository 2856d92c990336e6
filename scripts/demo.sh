#!/usr/bin/env bash
# `npm run demo`: the committed CLI, on the image that the bootstrap found or built.
set -euo pipefail
exec node "$(dirname "${BASH_SOURCE[0]}")/../dist/cli.js" demo "$@"
