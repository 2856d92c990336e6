// Setup's files as one archive. The system's tar is used because it keeps absolute links, such as a virtual
// environment's, and names that are not UTF-8, and is several times quicker than one in JavaScript.
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { unlessMissing } from '../../core/errors.ts';
import type { Host } from '../../core/host.ts';
import { requireSuccess, runProgram, runProgramFast, spawn } from '../../core/process.ts';

export type TarContext = Pick<Host, 'env' | 'signal'>;

/** Nothing else is passed on: `TAR_OPTIONS` could turn off tar's checks. */
function optionsFor({ env, signal }: TarContext) {
  return { env: { PATH: env.PATH, SystemRoot: env.SystemRoot }, signal };
}

/** These two refuse `..`, absolute names and writing through a link of the archive. Others may not. */
export async function requireSafeTar(context: TarContext): Promise<void> {
  const result = await runProgramFast('tar', ['--version'], optionsFor(context)).catch(() => undefined);
  if (!/GNU tar|bsdtar/.test(result?.stdout.toString() ?? '')) throw new Error('it needs GNU tar or bsdtar on PATH');
}

/** The archive of `folder`, less the `omitted` paths in it. It throws at its end if tar missed anything. */
export async function* pack(folder: string, omitted: readonly string[], context: TarContext): AsyncGenerator<Buffer> {
  const members = await membersOf(
    folder,
    '.',
    omitted.map((path) => Buffer.from(`./${path}`).toString('latin1')),
  );
  // The pax format keeps fractions of a second, which build tools compare.
  const child = spawn('tar', ['-c', '--format=pax', '-f', '-', '--null', '-T', '-'], {
    ...optionsFor(context),
    cwd: folder,
  });
  const closed = once(child, 'close');
  const ended = closed.catch(() => {});
  let stderr = '';
  child.stderr.on('data', (chunk: Buffer) => (stderr ||= chunk.toString()));
  child.stdin.on('error', () => {}).end(members.map((path) => `${path}\0`).join(''), 'latin1');
  try {
    yield* child.stdout as AsyncIterable<Buffer>;
    await closed;
    requireSuccess({ status: child.exitCode ?? 128, stdout: Buffer.alloc(0), stderr });
  } finally {
    child.kill();
    await ended;
  }
}

/** The fewest paths that cover all but the omitted ones. One character is one byte. */
async function membersOf(root: string, from: string, omitted: readonly string[]): Promise<string[]> {
  const folder = Buffer.concat([Buffer.from(`${root}/`), Buffer.from(from, 'latin1')]);
  const members: string[] = [];
  for (const entry of (await unlessMissing(readdir(folder, { withFileTypes: true, encoding: 'latin1' }))) ?? []) {
    const path = `${from}/${entry.name}`;
    if (omitted.includes(path)) continue;
    const holdsOmitted = entry.isDirectory() && omitted.some((each) => each.startsWith(`${path}/`));
    members.push(...(holdsOmitted ? await membersOf(root, path, omitted) : [path]));
  }
  return members;
}

/** `target` must be empty: tar would follow a link that was there before it. */
export async function unpack(descriptor: number, target: string, context: TarContext): Promise<void> {
  const args = ['-x', '-f', '-', '--no-same-owner', '--no-same-permissions'];
  requireSuccess(await runProgram('tar', args, { ...optionsFor(context), cwd: target, stdin: descriptor }));
}
