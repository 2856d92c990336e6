// The shell side of a background process: its process group, its log and its exit code.
import { quote } from 'shell-quote';
import type { BackgroundCommand } from '../../core/runner.ts';

/** What the scripts here need in the image. */
export const NEEDED_PROGRAMS = ['setsid', 'dd', 'grep', 'wc', 'tail', 'mv', 'rm'];

const LOG_BYTES = { most: 4 * 1024 * 1024, kept: 1024 * 1024 };
const ENDED = /\[The command ended with exit code (\d+)\.\]\n/g;

/**
 * `$0` is the shell and `$1` the log. The command comes in a variable, so that `pkill -f` does not match these shells.
 * `dd` passes each read on at once, and ends after 2 MiB at most, so a process that prints without end cannot fill `/tmp`.
 * Both sides outlast a SIGTERM, so that the log shows how the process ended.
 */
const WRAPPER = `
script=$vibe_script; unset vibe_script
{ trap : TERM; "$0" -c -- "$script"; echo "[The command ended with exit code $?.]"; } 2>&1 | {
  trap '' TERM; PATH=/usr/bin:/bin:$PATH
  while LC_ALL=C dd bs=8192 count=256 2>&1 >>"$1" | grep '[1-9].* records in'; do
    [ "$(wc -c <"$1")" -gt ${LOG_BYTES.most} ] || continue
    { echo '[Earlier output was dropped.]'; tail -c ${LOG_BYTES.kept} "$1"; } >"$1.new"; mv -f "$1.new" "$1"
  done
}`;

/** Starts the command in a process group of its own, which one signal can end, and prints the group's id. */
export function launchScript({ script, cwd }: Omit<BackgroundCommand, 'signal'>, log: string): string {
  // Python would hold back what a server prints until it ends.
  const variables = `export PYTHONUNBUFFERED=1 vibe_script=${quote([script])}`;
  const start = `${variables}; cd ${quote([cwd])} && exec setsid sh -c ${quote([WRAPPER])} "$vibe_shell" ${log}`;
  return `(${start} >/dev/null 2>&1) </dev/null >>${log} 2>&1 & echo $!`;
}

/** The output and the exit code in the log of a command that has ended. There is no code if its wrapper was killed too. */
export function readEnding(log: string): { output: string; exitCode: number | null } {
  const last = [...log.matchAll(ENDED)].at(-1);
  if (!last) return { output: log, exitCode: null };
  return { output: log.slice(0, last.index) + log.slice(last.index + last[0].length), exitCode: Number(last[1]) };
}
