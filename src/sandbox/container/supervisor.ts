// The container's first process is a plain `sh` that reads these scripts on standard input, so an image needs nothing
// else. A command can tamper with that shell. It is used only for speed: the host enforces the timeout.
import { quote } from 'shell-quote';

/** Linux refuses a single argument over 128 KiB. */
export const LONGEST_ARGUMENT = 120_000;

/** Variables go in this way, and not as flags, so that no value shows in a process list or in `inspect`. */
export function prelude(variables: Readonly<Record<string, string>>, path: readonly string[]): string {
  return [
    'vibe_shell=$(command -v bash) || vibe_shell=$(command -v sh)',
    // Podman sets it even where there is no terminal.
    'unset TERM',
    ...Object.entries(variables).map(([name, value]) => `export ${name}=${quote([value])}`),
    ...(path.length > 0 ? [`export PATH=${quote([path.join(':')])}:"$PATH"`] : []),
    // From process 1, `kill -1` reaches every other process at once, and fails when the last has been reaped.
    // Any other process may share its namespace with the host, where that would end all of the user's programs.
    'vibe_sweep() { vibe_n=0; while [ $$ = 1 ] && kill -9 -1 2>/dev/null && [ $vibe_n -lt 20000 ]; do vibe_n=$((vibe_n + 1)); done; }',
    '',
  ].join('\n');
}

export function commandScript(script: string, cwd: string): string {
  const long = Buffer.byteLength(script) > LONGEST_ARGUMENT;
  const start = long
    ? `printf %s ${quote([script])} >/tmp/.vibe-command && exec "$vibe_shell" /tmp/.vibe-command`
    : `exec "$vibe_shell" -c -- ${quote([script])}`;
  return `(cd ${quote([cwd])} && ${start}) </dev/null 2>&1`;
}

/** Follows `script` with `vibe_sweep`, and then with `marker` and the exit status. */
export function framed(script: string, marker: string): string {
  return `${script}\nvibe_status=$?; vibe_sweep; printf '%s%03d' ${marker} $vibe_status\n`;
}
