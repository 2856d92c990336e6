// The folder of entries as a whole: what it holds, and what must go.
import { lstat, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';
import { ENTRY_NAME, type EntryRecord, hasExpired, PARTIAL_NAME, prefixOf, withEntry } from './entry.ts';
import type { CacheKey } from './key.ts';

/** A write that has added nothing for this long was killed. */
const ABANDONED_MS = 15 * 60_000;

interface Listed {
  readonly path: string;
  readonly size: number;
  readonly usedAt: number;
  /** `undefined` where the file is no readable entry. */
  readonly record: EntryRecord | undefined;
}

/** The most recently used first. */
async function list(folder: string, wanted: (name: string) => boolean): Promise<Listed[]> {
  const listed: Listed[] = [];
  for (const name of (await readdir(folder)).filter(wanted)) {
    const path = join(folder, name);
    const stats = await unlessMissing(lstat(path));
    const record = await withEntry(path, (read) => read).catch(() => undefined);
    if (stats) listed.push({ path, size: stats.size, usedAt: stats.mtimeMs, record });
  }
  return listed.sort((a, b) => b.usedAt - a.usedAt);
}

/** Why there is no entry for `key`, going by the repository's most recently used one. */
export async function explainAbsence(folder: string, key: CacheKey): Promise<string> {
  const others = await list(folder, (name) => name.startsWith(prefixOf(key)));
  const last = others.find(({ record }) => record)?.record;
  const changed = Object.keys(key.parts).filter((name) => last && last.parts[name] !== key.parts[name]);
  return changed.length > 0
    ? `${new Intl.ListFormat('en-GB').format(changed)} changed`
    : 'this repository has no entry yet';
}

/**
 * Removes what killed runs left, what is damaged or expired, and then the least recently used entries until the rest
 * fits `mostBytes`. The entry at `kept` stays in any case. Files that are not ours by name are left alone.
 */
export async function evict(folder: string, mostBytes: number, kept?: string): Promise<void> {
  const remove = (path: string): Promise<void> => rm(path, { force: true, recursive: true });
  for (const { path, usedAt } of await list(folder, (name) => PARTIAL_NAME.test(name)))
    if (Date.now() - usedAt > ABANDONED_MS) await remove(path);
  const entries = await list(folder, (name) => ENTRY_NAME.test(name));
  let total = entries.find(({ path }) => path === kept)?.size ?? 0;
  for (const { path, size, record } of entries.filter((entry) => entry.path !== kept)) {
    const usable = record !== undefined && !hasExpired(record);
    if (usable) total += size;
    if (!usable || total > mostBytes) await remove(path);
  }
}
