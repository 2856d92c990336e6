import type { Check } from './report.ts';
import { type CommandResult, type Sandbox, WORKSPACE } from './runner.ts';
import type { Run } from '../run/context.ts';

const TAIL_LINES = 60;
const TAIL_CHARACTERS = 6000;

const SHELL_OPTIONS = {
  setup: 'set -e',
  // Without pipefail, `npm test | tee log` passes whatever the tests do. Some shells lack it.
  verify: '(set -o pipefail) 2>/dev/null && set -o pipefail; set -e',
};

/** Runs one of the operator's scripts, which the shell policy does not judge. It stops at the first failing line. */
export async function runScript(
  run: Run,
  sandbox: Sandbox,
  script: string,
  deadline: number,
  step: keyof typeof SHELL_OPTIONS,
): Promise<Check> {
  const started = Date.now();
  const strict =
    sandbox.info.runner === 'host' && process.platform === 'win32' ? script : `${SHELL_OPTIONS[step]}\n${script}`;
  const result = await sandbox.exec({
    script: strict,
    cwd: WORKSPACE,
    timeoutMs: Math.max(1, deadline - started),
    signal: run.signal,
  });
  run.signal.throwIfAborted();
  const passed = result.exitCode === 0;
  // Masked before the cut, which could leave half a secret that no longer matches.
  const tail = run.masker
    .maskSecretsAndPatterns(result.output)
    .trimEnd()
    .split('\n')
    .slice(-TAIL_LINES)
    .join('\n')
    .slice(-TAIL_CHARACTERS);
  return {
    command: script,
    passed,
    exitCode: result.exitCode,
    seconds: (Date.now() - started) / 1000,
    tail: passed ? '' : [tail, whyStopped(result, `${step}-timeout-minutes`)].filter(Boolean).join('\n'),
  };
}

function whyStopped({ stopped, exitCode }: CommandResult, limit: string): string {
  if (stopped === 'timeout') return `[stopped: ${limit} ran out]`;
  if (stopped === 'disk') return '[stopped: the disk is full]';
  if (stopped) return '[stopped: the sandbox died]';
  return exitCode === 137 ? '[killed, probably for passing the memory setting]' : '';
}
