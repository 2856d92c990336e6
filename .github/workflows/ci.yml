name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: npm ${{ matrix.script }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        script: [test, 'test:toolchains']
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      # As root, because the tests mount small file systems and switch to a second user for rootless podman.
      - run: sudo --preserve-env=CI,CONDA,VIBE_PULL env "PATH=$PATH" npm run "$SCRIPT"
        env:
          SCRIPT: ${{ matrix.script }}
          # Images can be built only on Debian.
          VIBE_PULL: '1'
