// Scripts of ours, in containers that see no worktree.
import { VibeError } from '../../core/errors.ts';
import { watch } from '../watchdog.ts';
import { Container } from './container.ts';
import type { ContainerPlan } from './flags.ts';

const KEPT_BYTES = 1024 * 1024;

/** The end of a prelude, for a container in which nothing is killed after a script. */
export const NO_SWEEP = 'vibe_sweep() { :; }\n';

/** Starts a container in which, unlike in a sandbox, what a script starts goes on running. */
export function helperContainer(plan: ContainerPlan): Container {
  return new Container(plan, NO_SWEEP);
}

/** An image need not have `cat`. A missing file counts as empty. */
export function printFile(file: string): string {
  return `[ ! -r ${file} ] || while IFS= read -r line || [ -n "$line" ]; do printf '%s\\n' "$line"; done <${file}`;
}

export interface ScriptOptions {
  /** The script is stopped when this folder's disk fills. */
  readonly scratch: string;
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
}

/** Resolves whatever the script's status, with the end of its output. After a throw, remove the container. */
export async function runScript(
  container: Container,
  script: string,
  { scratch, signal = new AbortController().signal, timeoutMs = 120_000 }: ScriptOptions,
): Promise<{ ok: boolean; output: string }> {
  let output = Buffer.alloc(0);
  const running = container.send(`(\n${script}\n) </dev/null 2>&1`, (chunk) => {
    output = Buffer.concat([output, chunk]).subarray(-KEPT_BYTES);
  });
  const ending = await watch(running, { timeoutMs, signal }, scratch);
  signal.throwIfAborted();
  if (typeof ending === 'number') return { ok: ending === 0, output: output.toString() };
  const cause = ending === 'lost' ? container.errorLine : ending === 'disk' ? 'the disk is full' : 'its time ran out';
  throw new VibeError(
    'environment',
    `A container did not answer (${cause}). Check that its image has sh; \`vibe-runner doctor --run\` tries it.`,
  );
}
