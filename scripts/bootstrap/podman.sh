# shellcheck shell=bash
# Podman, for whoever runs this and for a user who is not root.

TEST_USER=vibe-test

has_cgroup_v2() { [ -e /sys/fs/cgroup/cgroup.controllers ]; }

# crun, podman's first choice, refuses a kernel with hybrid cgroups.
needs_runc() { [ "$(uname -s)" = Linux ] && ! has_cgroup_v2; }

has_podman() {
  has podman || return 1
  if ! has apt-get; then return 0; fi
  has newuidmap && { ! needs_runc || has runc; } && { [ -e /usr/lib/cni/bridge ] || [ -e /usr/lib/podman/netavark ]; }
}

get_podman() {
  has apt-get || fail 'No container engine answered. Start Docker, or install podman: brew install podman'
  local packages=(podman uidmap slirp4netns passt fuse-overlayfs containernetworking-plugins iptables nftables)
  # Docker's own packages bring a runc that conflicts with the distribution's.
  if ! has runc; then packages+=(runc); fi
  apt_install "${packages[@]}"
}

use_podman() {
  ensure podman has_podman get_podman
  if needs_runc && has crun && [ -z "${CONTAINERS_CONF:-}" ]; then
    export CONTAINERS_CONF=$ROOT/scripts/bootstrap/runc.conf
  fi
}

has_test_user() { grep -qs "^$TEST_USER:" /etc/subuid && [ -d "/run/$TEST_USER" ]; }

get_test_user() {
  if ! id "$TEST_USER" >/dev/null 2>&1; then
    say "Adding the user $TEST_USER, who runs rootless podman, Gitea and PostgreSQL for the tests"
    useradd --create-home --shell /usr/sbin/nologin "$TEST_USER"
  fi
  install -d -m 700 -o "$TEST_USER" -g "$TEST_USER" "/run/$TEST_USER"
}

# Anybody but root is a rootless user already.
use_rootless_podman() { if is_root; then ensure test-user has_test_user get_test_user; fi; }

rootless_podman() (cd / && exec bash "$ROOT/scripts/bootstrap/as-test-user.sh" podman "$@")
