import { source } from './source.ts';

/** Sourced before the command. A program gets a shim only if it exists, so `command -v` still tells the truth. */
export const START = source`
VIBE_TEST_HOOKS=$(cd "$HOME/.vibe-test-hooks" && pwd -P)
pwd -P >"$VIBE_TEST_HOOKS/out/root"
for vibe_shim in "$VIBE_TEST_HOOKS"/bin/*; do
  case \${vibe_shim##*/} in make | cmake) command -v ctest >/dev/null 2>&1 || continue ;; esac
  if command -v "\${vibe_shim##*/}" >/dev/null 2>&1; then PATH=$vibe_shim:$PATH; fi
done
unset vibe_shim
NODE_OPTIONS="--require \"$VIBE_TEST_HOOKS/node_modules/hooks/preload.cjs\"\${NODE_OPTIONS:+ $NODE_OPTIONS}"
PYTHONPATH=$VIBE_TEST_HOOKS/python\${PYTHONPATH:+:$PYTHONPATH}
export VIBE_TEST_HOOKS PATH NODE_OPTIONS PYTHONPATH
if [ -n "\${JAVA_HOME-}" ] || command -v java >/dev/null 2>&1; then
  sh "$VIBE_TEST_HOOKS/jvm.sh" 2>/dev/null || :
  # A build that comes from the configuration cache runs no init script.
  export GRADLE_OPTS="\${GRADLE_OPTS:+$GRADLE_OPTS }-Dorg.gradle.configuration-cache=false"
fi
`;

/** What the shims share. `readers/invocation.ts` reads what `begin` and `finish` write. */
export const SHELL_SHARED = source`
_preload="--require \"$_hooks/node_modules/hooks/preload.cjs\""

# Sets $_real to the program that this shim stands in front of.
find_real() {
  _rest=$PATH:
  while [ -n "$_rest" ]; do
    _entry=\${_rest%%:*} _rest=\${_rest#*:}
    case $_entry in */.vibe-test-hooks/*) continue ;; esac
    _real=\${_entry:-.}/\${0##*/}
    if [ -f "$_real" ] && [ -x "$_real" ]; then
      # A version manager that looks for the system's program would find this shim again, for ever.
      remove PATH : "\${0%/*}"
      export _="$_real"
      return
    fi
  done
  echo "\${0##*/}: not found" >&2
  exit 127
}

# remove VARIABLE SEPARATOR TEXT
remove() {
  eval '_value=$2$'"$1"'$2'
  case $_value in *"$2$3$2"*) ;; *) return ;; esac
  _value=\${_value%%"$2$3$2"*}$2\${_value#*"$2$3$2"}
  _value=\${_value#"$2"}
  _value=\${_value%"$2"}
  if [ -n "$_value" ]; then export "$1=$_value"; else unset "$1"; fi
}

# Tests then see the user's own variables, and a runner that a test starts is not recorded.
restore_environment() {
  for _entry in "$_hooks"/bin/*; do remove PATH : "$_entry"; done
  remove PYTHONPATH : "$_hooks/python"
  remove NODE_OPTIONS ' ' "$_preload"
  remove GRADLE_OPTS ' ' -Dorg.gradle.configuration-cache=false
  unset VIBE_TEST_HOOKS
}

# begin KIND ARGUMENT…: makes the folder $_report. It fails where nothing is being recorded.
begin() {
  _number=1
  until _report=$_hooks/out/$1-$_number && mkdir "$_report" 2>/dev/null; do
    [ -e "$_report" ] || return 1
    _number=$((_number + 1))
  done
  shift
  read -r _root <"$_hooks/out/root"
  pwd -P >"$_report/folder"
  printf '%s\n' "$@" >"$_report/arguments"
  restore_environment
}

# For the left side of a pipe, whose status the shell would drop.
keep_status() {
  "$@"
  echo $? >"$_report/status"
}

finish() {
  read -r _status <"$_report/status" || _status=1
  : >"$_report/end"
  exit "$_status"
}

is_narrowed() { [ -f "$_hooks/only" ]; }
`;

/** A program of the same name that comes first on `PATH`. */
export function shim(body: string): string {
  return `#!/bin/sh\n_hooks=\${0%/bin/*}\n. "$_hooks/shared.sh"\nfind_real\n${body}`;
}

/** `NODE_OPTIONS=… jest` replaces the variable, so the shim puts the hook back. */
export const NODE_SHIM = source`
case \${NODE_OPTIONS-} in
  *"$_preload"*) ;;
  *) export NODE_OPTIONS="$_preload\${NODE_OPTIONS:+ $NODE_OPTIONS}" ;;
esac
exec "$_real" "$@"
`;

/** The same for `PYTHONPATH=src pytest`. */
export const PYTHON_SHIM = source`
remove PYTHONPATH : "$_hooks/python"
export PYTHONPATH="$_hooks/python\${PYTHONPATH:+:$PYTHONPATH}"
exec "$_real" "$@"
`;
