name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency:
  group: release
  cancel-in-progress: false

jobs:
  check:
    name: Check the release
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: dist/ is what the source builds
        run: npm run bundle -- --check

  # A job of its own, so that no package's code runs beside the write token.
  major-tag:
    name: Move the major tag
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write # to move the tag
    steps:
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major=${GITHUB_REF_NAME%%.*}
          refs=repos/$GITHUB_REPOSITORY/git
          if gh api --silent "$refs/ref/tags/$major"; then
            gh api --silent --method PATCH "$refs/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --silent "$refs/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
