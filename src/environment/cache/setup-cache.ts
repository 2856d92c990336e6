// The cache as setup sees it. Nothing here fails a run: every problem is one line in the log, and setup runs.
import { mkdtemp, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, messageOf } from '../../core/errors.ts';
import { info } from '../../core/events.ts';
import { diskSpace, removeFolder } from '../../core/folders.ts';
import type { RunContext } from '../../core/host.ts';
import { LIMITS, mebibytes } from '../../core/limits.ts';
import { parseMounts } from '../../sandbox/container/mounts.ts';
import type { CacheTarget } from './access.ts';
import { pack, requireSafeTar } from './archive.ts';
import { digestOfFiles } from './digest.ts';
import { entryPath, hasExpired, unpackEntry, withEntry, writeEntry } from './entry.ts';
import { DAY_MS, type KeyedSetup, keyFor } from './key.ts';
import { openFolder, wantedFolder } from './location.ts';
import { evict, explainAbsence } from './store.ts';

export interface SetupCache {
  /** The worktree holds an earlier setup's files, so setup must not run. */
  readonly hit: boolean;
  /**
   * Call it after `finishSetup`. It returns at once, and the entry is written while the run goes on. A fallback's result
   * is kept only for a day, since the first setup may have failed by chance.
   */
  save(setup: { isFallback: boolean }): void;
}

interface OpenCache extends KeyedSetup {
  readonly folder: string;
  readonly context: RunContext;
  readonly target: CacheTarget;
}

const OFF: SetupCache = { hit: false, save() {} };

/** Call it before any sandbox has used the worktree. `secrets` are the values of `setup-secrets`. */
export async function restoreFromCache(
  context: RunContext,
  target: CacheTarget,
  secrets: Readonly<Record<string, string>>,
): Promise<SetupCache> {
  const wanted = target.plan.setup === null ? undefined : wantedFolder(context);
  if (wanted === undefined) return OFF;
  const log = (text: string): void => context.emit(info(`Setup cache ${text.replace(/\.$/, '')}.`));
  const cache = await openCache(wanted, context, target, secrets).catch(messageOf);
  context.signal.throwIfAborted();
  if (typeof cache === 'string') {
    log(`off: ${cache}`);
    return OFF;
  }
  const { hit, reason } = await restore(cache);
  context.signal.throwIfAborted();
  log(`${hit ? 'hit' : 'miss'}: ${reason}`);
  const saveAndLog = (isFallback: boolean): Promise<void> =>
    save(isFallback ? { ...cache, key: { ...cache.key, lifetimeMs: DAY_MS } } : cache).then(
      (bytes) => log(`saved: ${mebibytes(bytes)} in ${wanted}`),
      (error: unknown) => log(`not saved: ${messageOf(error)}`),
    );
  return {
    hit,
    save: ({ isFallback }) =>
      target.cacheAccess.inBackground((hit ? tidy(cache) : saveAndLog(isFallback)).catch(() => {})),
  };
}

async function openCache(
  wanted: string,
  context: RunContext,
  target: CacheTarget,
  secrets: Readonly<Record<string, string>>,
): Promise<OpenCache> {
  const { settings, env } = context;
  if (settings.runner === 'host') throw new Error('with runner: host, the agent could write to it');
  if (context.cache?.shared && Object.keys(secrets).length > 0)
    throw new Error("setup uses setup-secrets, and a fork's pull request can read the Actions cache");
  if (!target.workspace.restoreSetup) throw new Error('the workspace provider cannot restore a setup');
  const mounts = await parseMounts(settings.mounts, [], env);
  const folder = await openFolder(wanted, context, target.cacheAccess, mounts);
  await requireSafeTar(context);
  return { ...(await keyFor(context, target, { mounts, secrets })), folder, context, target };
}

async function restore({ folder, key, context, target }: OpenCache): Promise<{ hit: boolean; reason: string }> {
  const path = entryPath(folder, key);
  const miss = (reason: string) => ({ hit: false, reason });
  let unpacked: string | undefined;
  try {
    return await withEntry(path, async (record, file) => {
      if (record.id !== key.id) throw new Error('it belongs to another setup');
      if (hasExpired({ ...record, lifetimeMs: Math.min(record.lifetimeMs, key.lifetimeMs) }))
        return miss('the entry has expired');
      unpacked = await mkdtemp(join(target.cacheAccess.scratch, 'cached-'));
      await unpackEntry(file, record, unpacked, context);
      const written = `${new Date(record.writtenAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
      if (!(await target.workspace.restoreSetup?.(unpacked))) return miss("the entry does not fit this commit's files");
      // Eviction goes by this time.
      await utimes(path, new Date(), new Date()).catch(() => {});
      return { hit: true, reason: `nothing that setup depends on has changed since ${written}, so it is skipped` };
    });
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || unpacked) return miss(`the entry cannot be used: ${messageOf(error)}`);
    return miss(await explainAbsence(folder, key).catch(messageOf));
  } finally {
    if (unpacked) await removeFolder(unpacked).catch(() => {});
  }
}

async function save(cache: OpenCache): Promise<number> {
  const { folder, key, submodules, context, target } = cache;
  const { setupFiles } = target.workspace;
  if (context.task.setupCommit !== context.task.trustedCommit)
    throw new Error('setup ran on a commit other than the trusted one');
  if (setupFiles === undefined) throw new Error("the workspace provider keeps no copy of setup's files");
  for (const [path, before] of submodules) {
    if ((await digestOfFiles(join(setupFiles, 'tree', path), 'content')) !== before)
      throw new Error(`setup wrote in the submodule ${path}, whose files are never cached`);
  }
  await evict(folder, LIMITS.cacheBytes);
  // The run may be on the same disk, and needs room more than the cache does.
  const room = Math.min(LIMITS.cacheBytes, (await diskSpace(folder)).free) / 2;
  const omitted = [...submodules.keys()].map((path) => `tree/${path}`);
  const bytes = await writeEntry(folder, key, pack(setupFiles, omitted, context), room);
  await tidy(cache).catch(() => {});
  return bytes;
}

/** Every job downloads the whole of a shared folder, so it keeps only the entry in use. */
function tidy({ folder, key, context }: OpenCache): Promise<void> {
  return evict(folder, context.cache?.shared ? 0 : LIMITS.cacheBytes, entryPath(folder, key));
}
