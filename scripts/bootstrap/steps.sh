# shellcheck shell=bash
# What every step shares: messages, logs, locks and root.

say() { printf 'bootstrap: %s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

is_root() { [ "$EUID" -eq 0 ]; }

can_be_root() { is_root || { has sudo && sudo -n true 2>/dev/null; }; }

as_root() { if is_root; then "$@"; else sudo -n "$@"; fi; }

# Locks file descriptor 9 until it is closed. macOS has no flock(1).
take_lock() {
  if has flock; then flock 9; else perl -e 'open(my $file, ">&=9") and flock($file, 2) or exit 1'; fi
}

# ensure NAME CHECK ACTION [ARGUMENT…]
# Runs ACTION unless CHECK passes; both get the arguments. Each NAME has a lock of its own, shared by all checkouts, so
# a run waits only for the steps that it lacks. ACTION runs in a subshell and cannot export anything.
ensure() {
  local name=$1 check=$2 action=$3
  shift 3
  if "$check" "$@"; then return; fi
  (
    take_lock
    if "$check" "$@"; then exit; fi
    # A daemon that the action leaves behind must not hold the lock.
    ("$action" "$@") </dev/null 8>&- 9>&-
    "$check" "$@" || fail "The step '$name' finished, but its result is missing. See the logs in $CACHE/logs."
  ) 9>"/tmp/vibe-runner-$EUID-${name//[^a-z0-9]/-}.lock"
}

# logged NAME COMMAND…
# Keeps the command's output in a log, and shows its end on failure.
logged() {
  local log=$CACHE/logs/${1//[^a-z0-9]/-}.log
  shift
  if "$@" >"$log" 2>&1; then return; fi
  tail -n 20 "$log" >&2
  return 1
}
