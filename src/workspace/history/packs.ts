// Packs that hold exactly the objects asked for. A sandbox reads its packs whole, so hiding a ref would hide nothing.
import { chmod, mkdir, open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from '../git.ts';

export interface Pack {
  /** The pack and its index. Empty when there was nothing to pack. */
  readonly files: readonly string[];
  readonly objectCount: number;
  /** Some objects were not there, as in a partial clone. */
  readonly partial: boolean;
}

/** Stored deltas are reused and no new ones are sought, so packing costs little more than copying. */
const PACK = ['pack-objects', '--quiet', '--non-empty', '--delta-base-offset', '--window=0', '--compression=1'];

/** A run's packs die with it, and waiting for a busy disk takes longer than making them. A kept one is flushed later. */
const config = [['core.fsync', 'none'] as const];

/** The container's user need not be ours, whatever the umask. The folder above keeps other users out. */
export async function makeObjectFolder(folder: string): Promise<void> {
  await mkdir(join(folder, 'pack'), { recursive: true });
  await Promise.all([folder, join(folder, 'pack')].map((path) => chmod(path, 0o755)));
}

/** Packs what `commits` reach and `except` do not into the object folder. */
export async function packHistory(
  git: Git,
  folder: string,
  { commits, except }: { commits: readonly string[]; except: readonly string[] },
  signal?: AbortSignal,
): Promise<Pack> {
  const wanted = commits.filter((commit) => !except.includes(commit));
  if (wanted.length === 0) return { files: [], objectCount: 0, partial: false };
  const input = lines([...wanted, ...except.map((commit) => `^${commit}`)]);
  const { status, stdout } = await git.attempt([...PACK, '--revs', join(folder, 'pack/pack')], {
    input,
    config,
    signal,
  });
  if (status === 0) return { ...(await written(folder, stdout)), partial: false };
  // Only rev-list can pass over a missing tree.
  const present = await git.bytes(['rev-list', '--objects', '--missing=allow-any', '--stdin'], { input, signal });
  return { ...(await packObjects(git, folder, present, signal)), partial: true };
}

/** Packs the objects that `list` names, one a line, and none that they refer to. */
export async function packObjects(
  git: Git,
  folder: string,
  list: string | Buffer,
  signal?: AbortSignal,
): Promise<Omit<Pack, 'partial'>> {
  return written(folder, await git.bytes([...PACK, join(folder, 'pack/pack')], { input: list, config, signal }));
}

/** The type of each of these objects that the folders hold. */
export async function typesIn(
  git: Git,
  folders: readonly string[],
  ids: readonly string[],
): Promise<Map<string, string>> {
  const [first = '', ...others] = folders;
  const variables = { GIT_OBJECT_DIRECTORY: first, GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates(others) };
  const output = await git.run(['cat-file', '--batch-check', '--buffer'], { input: lines(ids), variables });
  const found = output.matchAll(/^([0-9a-f]+) (\w+) \d+$/gm);
  return new Map([...found].map(([, id = '', type = '']) => [id, type]));
}

/** Object folders, as `GIT_ALTERNATE_OBJECT_DIRECTORIES` takes them. */
export function alternates(folders: readonly string[]): string {
  return folders.map((folder) => JSON.stringify(folder)).join(process.platform === 'win32' ? ';' : ':');
}

export function lines(items: readonly string[]): string {
  return items.map((item) => `${item}\n`).join('');
}

async function written(folder: string, output: Buffer): Promise<Omit<Pack, 'partial'>> {
  const name = output.toString().trim();
  if (name === '') return { files: [], objectCount: 0 };
  const stem = `pack-${name}.`;
  const names = (await readdir(join(folder, 'pack'))).filter((file) => file.startsWith(stem));
  const files = names.map((file) => join(folder, 'pack', file));
  await Promise.all(files.map((file) => chmod(file, 0o444)));
  const pack = await open(join(folder, 'pack', `${stem}pack`));
  try {
    const { buffer } = await pack.read(Buffer.alloc(12), 0, 12, 0);
    return { files, objectCount: buffer.readUInt32BE(8) };
  } finally {
    await pack.close();
  }
}
