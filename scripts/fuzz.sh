#!/usr/bin/env bash
# Usage: [FUZZ_RUNS=5000] [FUZZ_SEED=N] bash scripts/fuzz.sh [FILE…]
# Runs the property tests, all of them unless some are named, for longer than CI does and from a new seed.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export FUZZ_RUNS=${FUZZ_RUNS:-5000}
export FUZZ_SEED=${FUZZ_SEED:-$((RANDOM * 32768 + RANDOM))}
if ! [[ $FUZZ_RUNS =~ ^[1-9][0-9]*$ && $FUZZ_SEED =~ ^-?[0-9]+$ ]]; then
  echo 'FUZZ_RUNS must be a positive whole number, and FUZZ_SEED a whole number.' >&2
  exit 2
fi
if [ $# -eq 0 ]; then set -- '\.property\.test\.ts$'; fi

echo "To repeat this run: FUZZ_RUNS=$FUZZ_RUNS FUZZ_SEED=$FUZZ_SEED bash scripts/fuzz.sh"
exec npm run --silent jest -- --runInBand --testTimeout=7200000 "$@"
