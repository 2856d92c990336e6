# shellcheck shell=bash
# The real parts that the tests run against, and the linters for workflows.

has_tool() { has "$1"; }

# get_tool PROGRAM SPEC
get_tool() {
  conda_create "$CACHE/tools/$1" "$2"
  link_tool "$1" "$1"
}

find_postgres() {
  local initdb
  # Debian keeps the server's programs off PATH.
  for initdb in /usr/lib/postgresql/*/bin/initdb "$CACHE/tools/postgresql/bin/initdb" "$(command -v initdb)"; do
    if [ -x "$initdb" ] && [ -x "${initdb%/*}/postgres" ]; then
      echo "${initdb%/*}"
      return
    fi
  done
  return 1
}

has_postgres() { find_postgres >/dev/null; }

# Debian's package would also create a cluster and start it.
get_postgres() { if has_conda; then conda_create "$CACHE/tools/postgresql" postgresql; else apt_install postgresql; fi; }

find_chromium() { command -v google-chrome || command -v chromium || command -v chromium-browser; }

has_chromium() { find_chromium >/dev/null; }

get_chromium() { apt_install chromium fonts-dejavu-core; }

use_test_tools() {
  ensure gitea has_tool get_tool gitea 'gitea>=1.25'
  ensure act has_tool get_tool act act
  ensure actionlint has_tool get_tool actionlint actionlint
  ensure zizmor has_tool get_tool zizmor zizmor
  ensure postgres has_postgres get_postgres
  ensure chromium has_chromium get_chromium
  use_node20
  VIBE_POSTGRES_BIN=$(find_postgres)
  VIBE_CHROMIUM=$(find_chromium)
  export VIBE_POSTGRES_BIN VIBE_CHROMIUM
}
