import type { Host } from './host.ts';
import type { Check } from './report.ts';
import { type CommandResult, type Sandbox, WORKSPACE } from './runner.ts';

const TAIL_LINES = 60;
const TAIL_CHARACTERS = 6000;

const SHELL_OPTIONS = {
  setup: 'set -e',
  // Without pipefail, `npm test | tee log` passes whatever the tests do. Some shells lack it.
  verify: '(set -o pipefail) 2>/dev/null && set -o pipefail; set -e',
};

/** Runs one of the operator's scripts, which the shell policy does not judge. It stops at the first failing line. */
export async function runScript(
  { signal, masker, onSetupOutput }: Host,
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
    signal,
    onOutput: step === 'setup' ? onSetupOutput : undefined,
  });
  signal.throwIfAborted();
  const passed = result.exitCode === 0;
  // The model reads this, so code in it stays as it is. A cut keeps whole words, or half a credential would go unmasked.
  const lines = masker.maskSecrets(result.output).trimEnd().split('\n').slice(-TAIL_LINES).join('\n');
  const tail = lines.length > TAIL_CHARACTERS ? lines.slice(-TAIL_CHARACTERS).replace(/^\S{0,500}/, '') : lines;
  return {
    command: script,
    passed,
    exitCode: result.exitCode,
    seconds: (Date.now() - started) / 1000,
    tail: [tail, whyStopped(result, `${step}-timeout-minutes`)].filter(Boolean).join('\n'),
  };
}

function whyStopped({ stopped, exitCode }: CommandResult, limit: string): string {
  if (stopped === 'timeout') return `[stopped: ${limit} ran out]`;
  if (stopped === 'disk') return '[stopped: the disk is full]';
  if (stopped) return '[stopped: the sandbox died]';
  return exitCode === 137 ? '[killed, probably for passing the memory setting]' : '';
}
