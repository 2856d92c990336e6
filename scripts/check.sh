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

# The tests make and delete many thousands of files, which is much quicker in memory.
memory_has_room() {
  [ -w /dev/shm ] && ! findmnt --noheadings --output OPTIONS /dev/shm | grep -q noexec &&
    [ "$(df --output=avail -k /dev/shm | tail -n 1)" -gt 4000000 ]
}

if [ -z "${TMPDIR:-}" ] && memory_has_room; then export TMPDIR=/dev/shm; fi
# Many tests start the command from its TypeScript source.
VIBE_TEST_COMPILE_CACHE=$(mktemp --directory --tmpdir vibe-compiled-XXXXXX)
export VIBE_TEST_COMPILE_CACHE
trap 'rm -rf "$VIBE_TEST_COMPILE_CACHE"' EXIT

step 'Format' biome format
step 'Lint' oxlint --type-aware --deny-warnings
step 'Types' tsc -p tsconfig.build.json --noEmit
step 'Generated files' node scripts/build.ts --check
step 'Tests' node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js "$@"
