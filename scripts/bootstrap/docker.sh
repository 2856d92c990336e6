# shellcheck shell=bash
# A docker daemon: the machine's own, or else a private one that runs for as long as somebody holds a lease on it.
#
# The private one lives outside the checkout, because a socket's path may have only 107 bytes and so that all checkouts
# share its images. It has no bridge and leaves the firewall alone. A lease is a shared lock on file descriptor 8,
# which the kernel drops however its holder ends.

DOCKER_RUN=/run/vibe-runner-docker
DOCKER_DATA=/var/lib/vibe-runner-docker
DOCKER_SOCKET=unix://$DOCKER_RUN/docker.sock
DOCKER_LEASE=/tmp/vibe-runner-$EUID-docker-lease.lock
docker_leased=false

docker_answers() { has docker && docker "$@" version >/dev/null 2>&1; }

machine_docker_answers() {
  # Without any of these the client has nobody to ask.
  [ -n "${DOCKER_HOST:-}${DOCKER_CONTEXT:-}" ] || [ -S /var/run/docker.sock ] || [ -d "${HOME:-}/.docker/contexts" ] ||
    return 1
  docker_answers
}

private_docker_answers() { [ -S "$DOCKER_RUN/docker.sock" ] && docker_answers --host "$DOCKER_SOCKET"; }

has_dockerd() { has dockerd && has docker; }

get_dockerd() {
  if ! has dockerd; then apt_install docker.io; fi
  # Debian 13 packages the client separately.
  if ! has docker; then apt_install docker-cli; fi
}

# The pid file survives a crash, after which its number may be anybody's.
private_docker_pid() {
  local pid
  pid=$(cat "$DOCKER_RUN/docker.pid" 2>/dev/null) && grep -qsa -- "$DOCKER_DATA" "/proc/$pid/cmdline" && echo "$pid"
}

stop_private_docker() {
  local pid
  pid=$(private_docker_pid) || return 0
  as_root kill "$pid"
  for _ in $(seq 300); do
    private_docker_pid >/dev/null || return 0
    sleep 0.1
  done
  say "The docker daemon is still stopping. To end it now, run: sudo kill -9 $pid"
}

start_private_docker() {
  can_be_root || fail 'No docker daemon answered, and starting one needs root. Run: sudo systemctl start docker'
  say "Starting a private docker daemon at $DOCKER_SOCKET"
  stop_private_docker
  as_root mkdir -p "$DOCKER_RUN"
  # After a crash these would make the new daemon wait for processes that are gone.
  as_root rm -f "$DOCKER_RUN/docker.pid" "$DOCKER_RUN/exec/containerd/containerd.pid" "$DOCKER_RUN/keep"
  echo '{}' | as_root tee "$DOCKER_RUN/daemon.json" >/dev/null
  as_root setsid --fork dockerd --config-file "$DOCKER_RUN/daemon.json" --host "$DOCKER_SOCKET" --group "$(id -gn)" \
    --data-root "$DOCKER_DATA" --exec-root "$DOCKER_RUN/exec" --pidfile "$DOCKER_RUN/docker.pid" \
    --iptables=false --ip-forward=false --ip-masq=false --bridge=none >"$CACHE/logs/dockerd.log" 2>&1
  for _ in $(seq 600); do
    if private_docker_answers; then return; fi
    sleep 0.1
  done
  tail -n 20 "$CACHE/logs/dockerd.log" >&2
  fail 'The docker daemon did not start. Start one yourself (sudo systemctl start docker), or set DOCKER_HOST.'
}

holds_docker_lease() { $docker_leased; }

release_docker() {
  # Whoever can make the lock exclusive is the last user. Newcomers wait on it until the daemon is gone.
  if [ ! -e "$DOCKER_RUN/keep" ] && flock --nonblock --exclusive 8; then stop_private_docker; fi
}

lease_private_docker() {
  exec 8>"$DOCKER_LEASE"
  flock --shared 8
  docker_leased=true
  trap release_docker EXIT
  ensure docker-daemon private_docker_answers start_private_docker
  case ${VIBE_KEEP_DOCKER:-} in
    1) as_root touch "$DOCKER_RUN/keep" ;;
    0) as_root rm -f "$DOCKER_RUN/keep" ;;
  esac
  export DOCKER_HOST=$DOCKER_SOCKET
}

use_docker() {
  if [ "${DOCKER_HOST:-}" != "$DOCKER_SOCKET" ]; then
    if machine_docker_answers; then return; fi
    ensure dockerd has_dockerd get_dockerd
    # Under systemd the package has just started a daemon.
    if machine_docker_answers; then return; fi
  fi
  lease_private_docker
}
