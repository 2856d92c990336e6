// What a sandbox left in its git directory, read as plain untrusted files. Git is never run on that directory.
import { lstat, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { VibeError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Git } from '../git.ts';
import { onDisk, readable } from '../raw-paths.ts';
import { readUntrusted } from '../untrusted-files.ts';
import { isRealFolder, walk } from '../walk.ts';

export interface Tip {
  readonly id: string;
  /** `stash@{0}`, or a branch's name. */
  readonly name: string;
  readonly stash: boolean;
}

const ID = /^[0-9a-f]{40}([0-9a-f]{24})?$/;
const REF_BYTES = 16 * 1024 * 1024;
const MOST_FILES = 100_000;

/** The stashes and branches, and the commit that is checked out. */
export async function readTips(dir: string): Promise<{ head: string | undefined; tips: Tip[] }> {
  const text = async (path: string): Promise<string> =>
    (await readUntrusted(dir, path, REF_BYTES))?.toString('latin1').trim() ?? '';
  const branches = new Map<string, string>();
  const packed = await text('packed-refs');
  for (const [, id = '', ref = ''] of packed.matchAll(/^(\w+) (refs\/heads\/.+)$/gm)) branches.set(ref, id);
  for (const ref of await filesUnder(dir, 'refs/heads')) branches.set(ref, await text(ref));
  const log = (await text('logs/refs/stash')).split('\n').map((line) => line.split(' ')[1] ?? '');
  const newest = (await text('refs/stash')) || (/^(\w+) refs\/stash$/m.exec(packed)?.[1] ?? '');
  const stashes = [...new Set([newest, ...log.reverse()])].filter((id) => ID.test(id));
  const pointer = await text('HEAD');
  const head = branches.get(pointer.replace(/^ref: /, '')) ?? pointer;
  const tips = [
    ...stashes.map((id, index) => ({ id, name: `stash@{${index}}`, stash: true })),
    ...[...branches].map(([ref, id]) => ({ id, name: readable(ref.slice('refs/heads/'.length, 200)), stash: false })),
  ];
  return { head: ID.test(head) ? head : undefined, tips: tips.filter(({ id }) => ID.test(id)) };
}

/** Copies loose objects and packs into the git directory of `git`, and nothing that could point elsewhere. */
export async function importObjects(dir: string, git: Git, signal: AbortSignal): Promise<void> {
  let room = 2 * LIMITS.changedBytes;
  for (const path of await filesUnder(dir, 'objects')) {
    if (!/^objects\/([0-9a-f]{2}\/[0-9a-f]{38,62}|pack\/[\w-]+\.pack)$/.test(path)) continue;
    signal.throwIfAborted();
    room -= (await lstat(onDisk(dir, path))).size;
    if (room < 0) throw new VibeError('git', "The sandbox's git directory is too large.");
    const bytes = await readUntrusted(dir, path, 2 * LIMITS.changedBytes);
    if (!bytes) continue;
    const target = join(git.place.gitDir, path);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, bytes);
    if (path.endsWith('.pack')) await git.attempt(['index-pack', target], { signal });
  }
}

async function filesUnder(dir: string, folder: string): Promise<string[]> {
  const files: string[] = [];
  const note = (path: string, entry: { isFile(): boolean }): boolean => {
    if (entry.isFile() && files.length < MOST_FILES) files.push(path);
    return files.length < MOST_FILES && path.length < 1000;
  };
  if (await isRealFolder(dir, folder).catch(() => false)) await walk(dir, note, folder);
  return files;
}
