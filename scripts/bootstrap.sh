#!/usr/bin/env bash
# Usage: bootstrap.sh PROFILE
# Uses what the machine has and gets the rest. Running it again changes nothing.
#
#   build       npm packages and Node 24
#   survey      build, plus podman
#   demo        build, plus a container engine and an image
#   test        build, plus podman (also rootless), a docker daemon, the test images, Gitea, act, actionlint, zizmor,
#               PostgreSQL, Chromium and Node 20
#   toolchains  build, plus podman and an image for each toolchain that the slow tests run
#
# VIBE_PULL=1         pulls missing images from a registry; without it they are built from Debian's packages
# VIBE_KEEP_DOCKER=1  leaves a docker daemon that this script started running; 0 takes that back
#
# macOS ships bash 3.2, so nothing here needs a newer one.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
CACHE=$ROOT/.cache

for part in steps packages node podman docker images service-images test-tools; do
  # shellcheck source=/dev/null
  source "$ROOT/scripts/bootstrap/$part.sh"
done

bootstrap() {
  case $1 in
    build | demo | test | toolchains | survey) ;;
    *) fail "There is no profile '$1'. Use build, demo, test, toolchains or survey." ;;
  esac
  mkdir -p "$CACHE/bin" "$CACHE/logs"
  export PATH="$CACHE/bin:$ROOT/node_modules/.bin:$PATH:/usr/sbin:/sbin"
  use_node
  use_npm_packages
  "bootstrap_$1"
}

bootstrap_build() { :; }

bootstrap_demo() {
  local engine=podman
  # The product prefers docker, so the image has to be there whenever a daemon answers.
  if machine_docker_answers; then engine=docker; else use_podman; fi
  use_image "$TEST_IMAGE" "$engine"
  export VIBE_DEMO_IMAGE=$TEST_IMAGE
}

bootstrap_test() {
  [ "$(uname -s)" = Linux ] || fail 'The tests need Linux. Run them in a Linux VM; the demo works here: npm run demo'
  use_podman
  use_rootless_podman
  use_docker
  use_test_images
  use_test_tools
}

bootstrap_survey() { use_podman; }

bootstrap_toolchains() {
  # shellcheck source=/dev/null
  source "$ROOT/scripts/bootstrap/toolchain-images.sh"
  use_podman
  use_toolchain_images
}

if [ "${BASH_SOURCE[0]}" = "$0" ]; then bootstrap "${1:-test}"; fi
