#!/usr/bin/env bash
# Runs setup and an offline verify on each real toolchain. Arguments go to jest, as in: -t Rust
# Needs the `toolchains` profile: npm run test:toolchains
set -euo pipefail
cd "$(dirname "$0")/.."

exec node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js \
  --roots __tests__/slow --testPathIgnorePatterns /node_modules/ --testTimeout 900000 --verbose "$@"
