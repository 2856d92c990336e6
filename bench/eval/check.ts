// Runs a task's hidden check. The files go in as an archive on standard input, so the container has no mount, and
// nothing that a model wrote is unpacked or run on the host.
import { join } from 'node:path';
import { execa } from 'execa';
import type { EvalTask } from './tasks.ts';

const SECONDS = 300;
const STARTED = 'The check starts.';
const SCRIPT = `mkdir /tmp/work && cd /tmp/work && tar -xi && echo '${STARTED}' && timeout -s KILL ${SECONDS} sh check.sh`;
const FLAGS = `
  --rm --interactive --network=none --cap-drop=ALL --security-opt=no-new-privileges --read-only --user=65532:65532
  --tmpfs=/tmp:exec,mode=1777,size=1g --memory=2g --pids-limit=512 --ulimit=nofile=4096:4096 --ulimit=nproc=4096:4096
  --env=HOME=/tmp --env=GOPATH=/tmp/go --env=CARGO_HOME=/tmp/cargo --entrypoint=sh`;

export interface Verdict {
  readonly passed: boolean;
  readonly output: string;
}

/** Unpacks `layers` over each other, with the check on top. Throws where the check could not even start. */
export async function runCheck(task: EvalTask, layers: readonly Uint8Array[], engine: string): Promise<Verdict> {
  const name = `vibe-eval-${crypto.randomUUID()}`;
  const input = Buffer.concat([...layers, await archive(join(task.folder, 'check'))]);
  const args = ['run', `--name=${name}`, ...FLAGS.trim().split(/\s+/), task.image, '-c', SCRIPT];
  const run = await execa(engine, args, {
    input,
    all: true,
    reject: false,
    maxBuffer: 10_000_000,
    timeout: (SECONDS + 60) * 1000,
  });
  if (run.timedOut || run.isMaxBuffer) await execa(engine, ['rm', '--force', name], { reject: false });
  if (!run.stdout?.startsWith(STARTED)) {
    throw new Error(`The check of ${task.name} could not start: ${run.stderr || run.shortMessage}`);
  }
  return { passed: !run.failed, output: run.all };
}

export async function archive(folder: string): Promise<Uint8Array> {
  return (await execa('tar', ['-C', folder, '-cf', '-', '.'], { encoding: 'buffer', stripFinalNewline: false })).stdout;
}

/** A check is worth something only if the task as given fails it and the reference solution passes. */
export async function proveCheck(task: EvalTask, engine: string): Promise<{ before: Verdict; after: Verdict }> {
  const [repo, solution] = await Promise.all([
    archive(join(task.folder, 'repo')),
    archive(join(task.folder, 'solution')),
  ]);
  return { before: await runCheck(task, [repo], engine), after: await runCheck(task, [repo, solution], engine) };
}
