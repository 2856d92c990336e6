import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { messageOf, unlessMissing } from '../../core/errors.ts';
import type { ConfigChange } from '../../core/report.ts';
import type { Comparison } from '../../core/workspace.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import { readConfigFiles } from './config-files.ts';
import { masked, mayDiffer, runsPrograms } from './keys.ts';

/** Values are compared by `hash`. `key` and `shown` are masked, so a snapshot holds no credential. */
const entry = z.object({ id: z.string(), key: z.string(), hash: z.string(), shown: z.string() });
export const snapshotSchema = z.object({ version: z.literal(1), entries: z.array(entry) });

export type Entry = z.infer<typeof entry>;
export type Snapshot = z.infer<typeof snapshotSchema>;

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

export function entryFor(key: string, value: string): Entry {
  return { id: sha256(key), key: masked(key), hash: sha256(value), shown: masked(value, key) };
}

/**
 * Everything by which a repository can make git start a program or read other objects. `parser` is git on some other
 * directory, so that nothing under suspicion is obeyed while it is read.
 */
export async function takeSnapshot({ git, commonDir }: Repository, parser: Git): Promise<Snapshot> {
  const worktreeConfigs = new Set([commonDir, git.place.gitDir].map((dir) => join(dir, 'config.worktree')));
  const files = ['info/attributes', 'objects/info/alternates', ...(await hookFiles(commonDir, 'hooks'))];
  const parts = await Promise.all([
    configEntries(parser, join(commonDir, 'config'), ''),
    ...[...worktreeConfigs].map((file, index) =>
      configEntries(parser, file, index === 0 ? 'config.worktree' : "this worktree's config"),
    ),
  ]);
  for (const name of files) parts.push(await fileEntries(name, join(commonDir, name)));
  return { version: 1, entries: parts.flat() };
}

/** Hook managers keep the scripts that a hook runs in folders beside it. */
async function hookFiles(commonDir: string, folder: string): Promise<string[]> {
  const entries = (await unlessMissing(readdir(join(commonDir, folder), { withFileTypes: true }))) ?? [];
  const lists = entries
    .filter(({ name }) => !name.endsWith('.sample'))
    .map(async (item) =>
      item.isDirectory() ? hookFiles(commonDir, `${folder}/${item.name}`) : [`${folder}/${item.name}`],
    );
  return (await Promise.all(lists)).flat();
}

export async function configEntries(parser: Git, file: string, place: string): Promise<Entry[]> {
  return [...(await readConfigFiles(parser, file))].flatMap(([path, keys]) => {
    const where = path === file ? place : basename(path);
    return [...keys]
      .filter(([key]) => !mayDiffer(key))
      .map(([key, values]) => ({
        ...entryFor(where === '' ? key : `${key} (in ${where})`, values.join('\n')),
        // Two included files may share a name.
        id: sha256(`${path === file ? place : path}\0${key}`),
      }));
  });
}

export async function fileEntries(key: string, file: string): Promise<Entry[]> {
  const stats = await unlessMissing(stat(file));
  if (!stats) return [];
  if (!stats.isFile()) return [entryFor(key, 'not a regular file')];
  const hash = sha256(await readFile(file));
  const kind = stats.mode & 0o100 ? 'executable' : 'file';
  return [{ ...entryFor(key, `${kind} ${hash}`), shown: `${kind}, sha256 ${hash.slice(0, 12)}` }];
}

/** Whatever keeps the present state from being read makes the answer `unknown`, never `clean`. */
export async function compare(before: readonly Entry[], present: () => Promise<readonly Entry[]>): Promise<Comparison> {
  let after: readonly Entry[];
  try {
    after = await present();
  } catch (error) {
    return unknown(`The repository's configuration cannot be read (${messageOf(error)}).`);
  }
  const byId = (entries: readonly Entry[]): Map<string, Entry> => new Map(entries.map((item) => [item.id, item]));
  const [old, now, all] = [byId(before), byId(after), byId([...before, ...after])];
  const changes = [...all.values()]
    .filter(({ id }) => old.get(id)?.hash !== now.get(id)?.hash)
    .map(
      ({ id, key }): ConfigChange => ({
        key,
        before: old.get(id)?.shown ?? null,
        after: now.get(id)?.shown ?? null,
        runsPrograms: runsPrograms(key),
      }),
    )
    .sort((a, b) => Number(b.runsPrograms) - Number(a.runsPrograms) || a.key.localeCompare(b.key));
  return { status: changes.length > 0 ? 'changed' : 'clean', keysCompared: all.size, changes, problem: null };
}

export function unknown(problem: string): Comparison {
  return { status: 'unknown', keysCompared: 0, changes: [], problem };
}
