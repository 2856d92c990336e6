import { source } from './source.ts';

/** Runs `go test` with `-json`, keeps the events, and prints the text that the command would have printed. */
export const GO_SHIM = source`
case $1:$3 in
  -C:test) cd "$2" && shift 2 || exit ;;
  -C=*) if [ "$2" = test ]; then cd "\${1#-C=}" && shift || exit; fi ;;
esac
[ "$1" = test ] && command -v awk >/dev/null || exec "$_real" "$@"
_style=short
for _arg in $GOFLAGS "$@"; do
  case $_arg in --*) _arg=\${_arg#-} ;; esac
  case $_arg in
    -args) break ;;
    -c | -n | -h | -help | -list | -list=* | -fuzz | -fuzz=* | -json=false) exec "$_real" "$@" ;;
    -json | -json=true) _style=json ;;
    -v | -v=true | -test.v | -bench | -bench=*) [ $_style = json ] || _style=long ;;
  esac
done
shift
case $1 in -C) cd "$2" && shift 2 || exit ;; -C=*) cd "\${1#-C=}" && shift || exit ;; esac
begin go $GOFLAGS "$@" || exec "$_real" test "$@"
"$_real" list -m -f '{{.Path}} {{.Dir}}' >"$_report/modules" 2>/dev/null

case "$GOFLAGS $*" in *-failfast* | *-test.failfast*)
  for _arg; do
    shift
    case $_arg in -failfast* | --failfast* | -test.failfast* | --test.failfast*) ;; *) set -- "$@" "$_arg" ;; esac
  done
  # This overrides GOFLAGS too.
  set -- -failfast=false "$@"
esac

if is_narrowed; then
  # The packages are the first words that belong to no flag.
  _patterns= _tags= _state=before _flag=
  for _arg; do
    shift
    if [ -n "$_flag" ]; then
      [ "$_flag" != -tags ] || _tags=-tags=$_arg
      _flag=
    else
      case $_arg in --*) _word=\${_arg#-} ;; -test.*) _word=-\${_arg#-test.} ;; *) _word=$_arg ;; esac
      case $_state:$_word in
        *:-tags=*) _tags=$_arg ;;
        *:-*=* | *:-[avx] | *:-race | *:-[am]san | *:-short | *:-cover | *:-json | *:-trimpath | *:-benchmem) ;;
        *:-fullpath | *:-work | *:-modcacherw | *:-buildvcs | *:-linkshared | *:-artifacts) ;;
        *:-args) _state=after ;;
        *:-*) _flag=$_word ;;
        after:*) ;;
        *) _patterns="$_patterns $_arg" _state=among && continue ;;
      esac
      [ $_state != among ] || _state=after
    fi
    set -- "$@" "$_arg"
  done
  set -f
  _packages=$_patterns
  if _listed=$(PWD=$(pwd -P) "$_real" list -e \${_tags:+"$_tags"} -f '{{.ImportPath}} {{.Dir}}' $_patterns 2>/dev/null); then
    _packages=$(printf '%s\n' "$_listed" | ONLY=$_hooks/only ROOT=$_root awk '
      BEGIN {
        while ((getline file <ENVIRON["ONLY"]) > 0) {
          file = ENVIRON["ROOT"] "/" file
          if (sub(/\/testdata\/.*/, "", file) || sub(/\/[^\/]*\.go$/, "", file)) wanted[file] = 1
        }
      }
      substr($0, length($1) + 2) in wanted { print $1 }')
    if [ -z "$_packages" ]; then echo 0 >"$_report/status" && finish; fi
    if [ "$_packages" = command-line-arguments ]; then _packages=$_patterns; fi
  fi
  set -- $_packages "$@"
fi

keep_status "$_real" test -json "$@" | tee "$_report/output" | awk -v style=$_style -f "$_hooks/go-text.awk"
finish
`;

/** Without `-v`, Go prints the output of a test only if the test fails. */
export const GO_TEXT = source`
function field(name) {
  return match($0, "\"" name "\":\"([^\"\\\\]|\\\\.)*\"") ? substr($0, RSTART + length(name) + 4, RLENGTH - length(name) - 5) : ""
}
function plain(text,    done, at, code) {
  done = ""
  while ((at = index(text, "\\")) > 0) {
    code = substr(text, at + 1, substr(text, at + 1, 1) == "u" ? 5 : 1)
    done = done substr(text, 1, at - 1) (code in escapes ? escapes[code] : length(code) == 1 ? code : "\\" code)
    text = substr(text, at + 1 + length(code))
  }
  return done text
}
function release(key, show,    line) {
  for (line = 1; line <= count[key]; line++) {
    if (show) printf "%s", plain(held[key, line])
    delete held[key, line]
  }
  delete count[key]
}
BEGIN {
  escapes["n"] = "\n"; escapes["t"] = "\t"; escapes["r"] = "\r"
  escapes["u003c"] = "<"; escapes["u003e"] = ">"; escapes["u0026"] = "&"; escapes["u001b"] = "\033"
}
style == "json" || !/^\{/ { print; next }
{
  action = field("Action"); test = field("Test"); package = field("Package") " "; key = package test
  text = field("Output")
  if (style == "long" || test == "") {
    # A test that never ended, as after a timeout.
    if (text ~ /^FAIL\\t/) for (other in count) if (index(other, package) == 1) release(other, 1)
    if (style == "long" || text != "PASS\\n") printf "%s", plain(text)
  } else if (action == "output") {
    if (text !~ /^=== (RUN|PAUSE|CONT|NAME)/) held[key, ++count[key]] = text
  } else if (action == "pass" || action == "skip" || action == "fail") release(key, action == "fail")
}
END { for (key in count) release(key, 1) }
`;
