import { source } from './source.ts';

/**
 * Stable Rust has no structured test output, and `RUSTC_BOOTSTRAP` would change what compiles. So this keeps the text
 * that the test programs print, and cargo's JSON messages, which say what each program was built from.
 */
export const CARGO_SHIM = source`
_command= _value= _format=--message-format=json-render-diagnostics
for _arg; do
  if [ -n "$_value" ]; then _value= && continue; fi
  case $_command:$_arg in
    *:--) break ;;
    *:--no-run | *:--help | *:-h) exec "$_real" "$@" ;;
    *:--message-format*) _format= ;;
    :--config | :--color | :-Z | :-C) _value=1 ;;
    :[+-]*) ;;
    :*) _command=$_arg ;;
  esac
done
case $_command in test | t) ;; *) exec "$_real" "$@" ;; esac
case " $* " in *" --list "*) exec "$_real" "$@" ;; esac

_state=cargo
for _arg; do
  shift
  case $_state:$_arg in
    # These print a dot in place of a test's name.
    *:-q | *:--quiet | tests:--format=terse) continue ;;
    options:--no-fail-fast) continue ;;
    options:--) _state=tests ;;
    cargo:"$_command")
      # A known failure must not keep the other test programs from running.
      set -- "$@" "$_arg" $_format --no-fail-fast
      _state=options
      continue
      ;;
  esac
  set -- "$@" "$_arg"
done
begin cargo "$@" || exec "$_real" "$@"
if is_narrowed && ! grep -q '\.rs$' "$_hooks/only"; then echo 0 >"$_report/status" && finish; fi

# Without this, a timeout would lose the last lines. BusyBox lacks it.
_lines=--line-buffered
echo | grep -q $_lines '' 2>/dev/null || _lines=
# Only the order of the two streams says which program printed a result.
keep_status "$_real" "$@" 2>&1 | tee "$_report/output" |
  if [ -n "$_format" ]; then grep -av $_lines '^{"reason":"'; else cat; fi
finish
`;
