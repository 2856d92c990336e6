import { source } from './source.ts';

/** ctest writes one JUnit report. Where the command asks for its own, that one is copied. */
export const CTEST_SHIM = source`
_own= _folder=. _previous=
for _arg; do
  case $_arg in
    -N | --show-only* | --version | --help* | -h | -S | -SP | --build-and-test | --print-labels | --list-presets) exec "$_real" "$@" ;;
    --output-junit=*) _own=\${_arg#*=} ;;
    --test-dir=*) _folder=\${_arg#*=} ;;
  esac
  case $_previous in --output-junit) _own=$_arg ;; --test-dir) _folder=$_arg ;; esac
  _previous=$_arg
done
for _arg; do
  shift
  if [ "$_arg" != --stop-on-failure ]; then set -- "$@" "$_arg"; fi
done
begin ctest "$@" || exec "$_real" "$@"
(cd "$_folder" && pwd -P) >"$_report/folder" 2>/dev/null
if [ -z "$_own" ]; then
  keep_status "$_real" --output-junit "$_report/output" "$@" | tee "$_report/log"
else
  case $_own in /*) ;; *) _own=$_folder/$_own ;; esac
  _before=$(ls -lin --full-time "$_own" 2>/dev/null)
  keep_status "$_real" "$@" | tee "$_report/log"
  if [ -f "$_own" ] && [ "$(ls -lin --full-time "$_own" 2>/dev/null)" != "$_before" ]; then cp "$_own" "$_report/output"; fi
fi
finish
`;

/** The `test` target of a Makefile that CMake wrote calls ctest by its full path, and passes it `$(ARGS)`. */
export const MAKE_SHIM = source`
_folder=. _previous= _tests=
for _arg; do
  case $_arg in test) _tests=1 ;; ARGS=* | -n) exec "$_real" "$@" ;; esac
  case $_previous in -C | --build) _folder=$_arg ;; esac
  _previous=$_arg
done
[ -n "$_tests" ] && [ -f "$_folder/CTestTestfile.cmake" ] && [ -f "$_folder/Makefile" ] || exec "$_real" "$@"
begin ctest $ARGS || exec "$_real" "$@"
(cd "$_folder" && pwd -P) >"$_report/folder"
export ARGS="--output-junit '$_report/output' $ARGS"
keep_status "$_real" "$@" | tee "$_report/log"
finish
`;
