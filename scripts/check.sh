#!/usr/bin/env bash
# `npm test`, after the bootstrap: the quick checks first. Arguments go to jest.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
PATH="$PWD/node_modules/.bin:$PATH"

step() {
  printf '\n== %s\n' "$1"
  shift
  "$@"
}

# Many tests start the command from its TypeScript source.
VIBE_TEST_COMPILE_CACHE=$(mktemp --directory --tmpdir vibe-compiled-XXXXXX)
export VIBE_TEST_COMPILE_CACHE
trap 'rm -rf "$VIBE_TEST_COMPILE_CACHE"' EXIT

step 'Format' biome format
step 'Lint' oxlint --type-aware --deny-warnings
step 'Types' tsc -p tsconfig.build.json --noEmit
step 'Generated files' node scripts/build.ts --check
step 'Tests' node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js "$@"
