import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import * as z from 'zod';
import { messageOf, unlessMissing } from '../../core/errors.ts';
import { isWithin } from '../../core/folders.ts';
import type { ConfigChange } from '../../core/report.ts';
import type { Comparison } from '../../core/workspace.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import { type ConfigKeys, readConfigFiles } from './config-files.ts';
import { type Submodule, submodulesOf, worktreeDirs } from './git-dirs.ts';
import { hookFolders, hooksIn } from './hooks.ts';
import { masked, mayDiffer, runsPrograms } from './keys.ts';
import { pathsNamedBy, userConfig } from './user-config.ts';

/** Values are compared by `hash`. `key` and `shown` are masked, so a snapshot holds no credential. */
const entry = z.object({ id: z.string(), key: z.string(), hash: z.string(), shown: z.string() });
export const snapshotSchema = z.object({
  /** Version 2 adds the files that `core.hooksPath` and `core.attributesFile` name, submodules and other worktrees. */
  version: z.literal([1, 2]),
  entries: z.array(entry),
  /** Changes on the branch to files that git obeys, which a person has accepted. */
  accepted: z.array(z.string()).optional(),
});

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
 * directory, so that nothing under suspicion is obeyed while it is read. An old snapshot is compared with one of its
 * own `version`, so that what it never covered does not look new.
 */
export async function takeSnapshot(
  repository: Repository,
  parser: Git,
  version: Snapshot['version'] = 2,
): Promise<Snapshot> {
  const { git, commonDir, workTree } = repository;
  const sources: ConfigSource[] = [
    [join(commonDir, 'config'), ''],
    [join(commonDir, 'config.worktree'), 'config.worktree'],
  ];
  if (git.place.gitDir !== commonDir)
    sources.push([join(git.place.gitDir, 'config.worktree'), "this worktree's config"]);
  const others = version === 1 ? [] : (await worktreeDirs(commonDir)).filter((dir) => dir !== git.place.gitDir);
  for (const dir of others) sources.push([join(dir, 'config.worktree'), `the config of worktree ${basename(dir)}`]);
  const [own, files, user, submodules] = await Promise.all([
    readSources(parser, sources),
    gitDirEntries(commonDir, ''),
    version === 1 ? [] : userConfig(parser),
    version === 1 ? [] : submodulesOf(repository, parser),
  ]);
  const parts = [own.entries, files];
  if (version === 1) return { version, entries: parts.flat() };
  parts.push(await namedEntries(parser, [...user, ...own.configs], workTree ?? commonDir, ''));
  for (const dir of others) parts.push(await redirectEntries(dir, `worktree ${basename(dir)}`, '../..'));
  for (const submodule of submodules) parts.push(await submoduleEntries(parser, submodule, user));
  return { version, entries: parts.flat() };
}

type ConfigSource = readonly [file: string, place: string];

async function readSources(
  parser: Git,
  sources: readonly ConfigSource[],
): Promise<{ entries: Entry[]; configs: ConfigKeys[] }> {
  const read = await Promise.all(
    sources.map(async ([file, place]) => ({ file, place, found: await readConfigFiles(parser, file) })),
  );
  return {
    entries: read.flatMap(({ file, place, found }) => keyEntries(found, file, place)),
    configs: read.flatMap(({ found }) => [...found.values()]),
  };
}

async function gitDirEntries(gitDir: string, suffix: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const name of ['info/attributes', 'objects/info/alternates', ...(await hookFiles(gitDir, 'hooks'))])
    entries.push(...(await fileEntries(`${name}${suffix}`, join(gitDir, name))));
  return entries;
}

/** The files that the configuration names. A relative path starts at `root`, also in the user's own configuration. */
async function namedEntries(
  parser: Git,
  configs: readonly ConfigKeys[],
  root: string,
  suffix: string,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const named of (await pathsNamedBy(parser, configs, 'core.hookspath')).flatMap(hookFolders)) {
    const folder = resolve(root, named);
    for (const name of await hooksIn(folder, isWithin(root, folder)))
      entries.push(...(await fileEntries(`${join(named, name)} (in core.hooksPath${suffix})`, join(folder, name))));
  }
  for (const named of await pathsNamedBy(parser, configs, 'core.attributesfile'))
    entries.push(...(await fileEntries(`${named} (in core.attributesFile${suffix})`, resolve(root, named))));
  return entries;
}

async function submoduleEntries(
  parser: Git,
  { name, gitDir, workTree }: Submodule,
  user: readonly ConfigKeys[],
): Promise<Entry[]> {
  const sources = ['config', 'config.worktree'].map((file): ConfigSource => [join(gitDir, file), `${name}/${file}`]);
  const { entries, configs } = await readSources(parser, sources);
  return [
    ...entries,
    ...(await gitDirEntries(gitDir, ` (in ${name})`)),
    ...(await namedEntries(parser, [...user, ...configs], workTree ?? gitDir, ` of ${name}`)),
    ...(await redirectEntries(gitDir, name)),
  ];
}

/** A `commondir` file sends git to another directory for its configuration and hooks. */
async function redirectEntries(gitDir: string, name: string, usual?: string): Promise<Entry[]> {
  const file = join(gitDir, 'commondir');
  if ((await unlessMissing(stat(file)))?.isFile() && (await readFile(file, 'utf8')).trim() === usual) return [];
  return fileEntries(`.git pointer of ${name}: commondir`, file);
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
  return (await readSources(parser, [[file, place]])).entries;
}

function keyEntries(found: ReadonlyMap<string, ConfigKeys>, file: string, place: string): Entry[] {
  return [...found].flatMap(([path, keys]) => {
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
