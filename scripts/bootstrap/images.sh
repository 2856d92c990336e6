# shellcheck shell=bash
# Images, each from the cheapest source: another engine that has it, a registry if VIBE_PULL=1, or Debian's packages.
# An engine is a command here: docker, podman or rootless_podman. Raise an image's tag when its recipe changes.

TEST_IMAGE=localhost/vibe-runner-test:1
MINIMAL_IMAGE=localhost/vibe-runner-minimal:1
IMAGE_PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

# has_images ENGINE IMAGE…
has_images() { "$1" image inspect --format '{{.Id}}' "${@:2}" >/dev/null 2>&1; }

may_pull() { [ "${VIBE_PULL:-}" = 1 ]; }

# cannot_build WHAT_IS_LACKING
cannot_build() {
  if may_pull; then fail "No image could be pulled, and building one needs $1. See why in $CACHE/logs/pull.log"; fi
  fail "Building an image needs $1. To pull the official one instead, set VIBE_PULL=1, as in:" \
    "VIBE_PULL=1 npm run ${npm_lifecycle_event:-demo}"
}

# pull_as ENGINE OFFICIAL_NAME IMAGE
pull_as() {
  may_pull || return 1
  say "Pulling $2 with $1"
  if "$1" pull "docker.io/library/$2" >"$CACHE/logs/pull.log" 2>&1; then
    "$1" tag "docker.io/library/$2" "$3"
  else
    say "It cannot be pulled: $(tail -n 1 "$CACHE/logs/pull.log" | cut -c 1-160)"
    return 1
  fi
}

# The machine's own entries for Debian's main archive, since its mirror may be the only one within reach.
debian_sources() {
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Identifier: Packages' | sort -u
}

# debian_root FOLDER PACKAGE…
debian_root() {
  local folder=$1 suite
  shift
  # shellcheck source=/dev/null
  suite=$([ -e /etc/os-release ] && source /etc/os-release && [ "$ID" = debian ] && echo "$VERSION_CODENAME") ||
    cannot_build Debian
  can_be_root || cannot_build 'root (run sudo -v first)'
  if ! has mmdebstrap || [ -z "$(debian_sources)" ]; then apt_install mmdebstrap; fi
  debian_sources >"$folder.list"
  logged mmdebstrap as_root mmdebstrap --variant=essential --include="$*" --aptopt='Acquire::Retries "3"' \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    "$suite" "$folder" "$folder.list" || fail "Debian's packages could not be fetched. Check with: sudo apt-get update"
}

# copy_conda_prefix PREFIX FOLDER PROGRAM…: puts a conda environment into an image's /opt, and its programs on PATH.
copy_conda_prefix() {
  local prefix=$1 folder=$2 name=${1##*/} program
  shift 2
  as_root cp -a "$prefix" "$folder/opt/$name"
  as_root mkdir -p "$folder/usr/local/bin"
  for program in "$@"; do as_root ln -sf "/opt/$name/bin/$program" "$folder/usr/local/bin/$program"; done
}

# build_image ENGINE IMAGE RECIPE [IMPORT_OPTION…]: RECIPE fills the folder that it is given.
build_image() (
  engine=$1 image=$2 recipe=$3
  shift 3
  say "Building $image from packages, once"
  scratch=$(mktemp -d /var/tmp/vibe-runner-image.XXXXXX)
  # A recipe that could not start leaves the folder empty, perhaps on a machine with no sudo or no GNU rm.
  trap 'rmdir "$scratch" 2>/dev/null || as_root rm -rf --one-file-system "$scratch"' EXIT
  # apt downloads as a user of its own.
  chmod 755 "$scratch"
  "$recipe" "$scratch/root"
  as_root tar -C "$scratch/root" -c . |
    logged import "$engine" import --change "ENV PATH=$IMAGE_PATH" --change 'CMD ["/bin/sh"]' "$@" - "$image"
)

test_image_root() {
  local packages=(git python3 procps util-linux ca-certificates mawk)
  if [ -d "$CACHE/tools/node24/conda-meta" ]; then
    debian_root "$1" "${packages[@]}"
    copy_conda_prefix "$CACHE/tools/node24" "$1" node npm npx
    as_root rm -rf "$1/opt/node24/include"
    # This Node looks for OpenSSL's settings where it was installed, perhaps in /root, and dies if that is closed.
    as_root chmod 755 "$1/root"
  else
    debian_root "$1" "${packages[@]}" nodejs npm
  fi
}

minimal_image_root() {
  local applet
  has apt-get || cannot_build apt-get
  mkdir -p "$1/bin" "$1/etc" "$1/tmp" "$1.deb"
  (cd "$1.deb" && logged busybox apt-get download busybox-static && dpkg-deb --extract ./*.deb .) ||
    fail 'busybox could not be fetched. Check with: sudo apt-get update'
  cp "$(find "$1.deb" -type f -path '*/bin/busybox')" "$1/bin/busybox"
  for applet in $("$1/bin/busybox" --list); do
    case $applet in busybox | ash) ;; *) ln -s busybox "$1/bin/$applet" ;; esac
  done
  echo 'root:x:0:0:root:/:/bin/sh' >"$1/etc/passwd"
  chmod 1777 "$1/tmp"
}

# create_image IMAGE ENGINE
create_image() {
  local official=node:24-bookworm recipe=test_image_root
  case $1 in "$POSTGRES_IMAGE" | "$REDIS_IMAGE" | "$WEB_IMAGE")
    create_service_image "$@"
    return
    ;;
  esac
  if [ "$1" = "$MINIMAL_IMAGE" ]; then official=busybox:1.37 recipe=minimal_image_root; fi
  if ! pull_as "$2" "$official" "$1"; then build_image "$2" "$1" "$recipe"; fi
}

has_image() { has_images "$2" "$1"; }

get_image() {
  if [ "$2" != podman ] && has podman && has_images podman "$1"; then
    say "Copying $1 from podman to ${2/_/ }"
    podman save "$1" 2>/dev/null | logged load "$2" load || fail 'The copy failed. Check that the disk has room.'
  else
    create_image "$1" "$2"
  fi
}

# use_image IMAGE ENGINE
use_image() { ensure "image-$1-$2" has_image get_image "$1" "$2"; }

use_test_images() {
  local engine engines=(podman docker) checks=() check complete=true
  local image images=("$TEST_IMAGE" "$MINIMAL_IMAGE" "$POSTGRES_IMAGE" "$REDIS_IMAGE")
  if is_root; then engines+=(rootless_podman); fi
  # Asking the engines is most of a warm run, so they are asked side by side.
  for engine in "${engines[@]}"; do
    has_images "$engine" "${images[@]}" 8>&- &
    checks+=($!)
  done
  for check in "${checks[@]}"; do wait "$check" || complete=false; done
  if ! $complete; then
    for engine in "${engines[@]}"; do
      for image in "${images[@]}"; do use_image "$image" "$engine" 8>&-; done
    done
  fi
  use_image "$WEB_IMAGE" podman 8>&-
  export VIBE_TEST_IMAGE=$TEST_IMAGE VIBE_TEST_MINIMAL_IMAGE=$MINIMAL_IMAGE
}
