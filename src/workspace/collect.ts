import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { diskSpace } from '../core/folders.ts';
import type { Remark } from '../core/report.ts';
import { isAttributesFile } from './conversion/attributes.ts';
import { addFiles, forgetStat, keepUntouched } from './conversion/check-in.ts';
import type { CheckedOut } from './conversion/check-out.ts';
import { type FilterNames, type Filters, LFS } from './filters.ts';
import type { Git } from './git.ts';
import { ABSENT, isRegularFile, type RawChange, stagedChanges, unstage } from './index-entries.ts';
import { type LeftOutFile, MOST_FILES } from './left-out/files.ts';
import { IGNORED, ignoredAmong, movedToIgnored, stillThere } from './left-out/ignored.ts';
import { type Destinations, findMoves } from './left-out/moves.ts';
import { lineage, onDisk, rawInput, rawPaths, readable } from './raw-paths.ts';
import { BLOCKED, type Candidate, type Rules, select } from './selection.ts';
import { regainAccess } from './walk.ts';
import { editedSetupFiles, newIgnoredFiles } from './left-out/unnamed.ts';

export interface CollectRules extends Pick<Rules, 'isProtected' | 'gitlinks'> {
  readonly startCommit: string;
  /** The last checkpoint. */
  readonly head: string;
  readonly checkedOut: CheckedOut | undefined;
  readonly filters: Filters;
  /** The raw paths that were written inside submodules. */
  readonly inSubmodules: readonly string[];
  /** The raw paths that the agent wrote by name, where git ignores them or setup made the folder. */
  readonly ignored: readonly string[];
  /** The file or folder left by setup that this raw path is, or lies in. */
  readonly setupFileOf: (path: string) => string | undefined;
  readonly leftovers: readonly string[];
}

interface Places {
  readonly root: string;
  readonly pristine: string;
  /** Written when setup was finished. */
  readonly marker: string;
}

export interface Collected {
  readonly tree: string;
  /** The agent's work that the tree lacks. */
  readonly leftOut: Remark[];
  readonly files: LeftOutFile[];
  /** Left out too, but most likely written by a build. */
  readonly generated: Remark[];
  /** Build output beyond doubt, or nearly. */
  readonly output?: Remark[];
}

export const REFUSED_NAME = 'a name that git refuses';
export const IN_SETUP_FOLDER = 'in a file or folder that setup made';

/**
 * Brings the index up to date with the worktree, file by named file. `git add -A` is avoided because it looks into
 * submodules and cannot leave a path out.
 */
export async function collect(git: Git, places: Places, rules: CollectRules): Promise<Collected> {
  const { root, pristine } = places;
  const { committed, withdrawn } = await unstageFiltered(git, root, rules);
  await refreshIndex(git);
  const list = async (command: string, ...args: string[]): Promise<string[]> =>
    rawPaths(await git.bytes([command, '-z', ...args]));
  const [tracked, untracked] = await Promise.all([
    list('diff-files', '--name-status', '--no-renames', '--ignore-submodules=all'),
    list('ls-files', '--others', '--exclude-standard'),
  ]);
  const kinds = new Map<string, Candidate['kind']>(
    untracked.filter((path) => rules.setupFileOf(path) === undefined).map((path) => [path, 'new']),
  );
  for (let index = 0; index < tracked.length; index += 2) {
    kinds.set(tracked[index + 1] ?? '', tracked[index] === 'D' ? 'deleted' : 'changed');
  }
  const changed = [...kinds].filter(([, kind]) => kind === 'changed').map(([path]) => path);
  for (const path of await keepUntouched(git, root, rules.checkedOut, changed)) kinds.delete(path);
  const generated = await addedToSetupFolders(join(pristine, 'tree'), untracked, rules);
  const isSetups = (path: string): boolean => rules.setupFileOf(path) !== undefined;
  const written = await stillThere(root, rules.ignored);
  const named = [...new Set([...written.filter(isSetups), ...(await ignoredAmong(git, written))])];
  const unnamed = await Promise.all([newIgnoredFiles(git, isSetups), editedSetupFiles(places, rules.leftovers)]);
  const ignored = [...new Set([...named, ...unnamed.flatMap(({ work }) => work)])];
  const renamed = tracked.includes('D') ? await movedToIgnored(git, root, isSetups) : [];
  const filters = await rules.filters.inWorktree(root, [
    ...kinds.keys(),
    ...rules.inSubmodules,
    ...generated,
    ...ignored,
    ...renamed,
  ]);
  const candidates: Candidate[] = [];
  for (const [path, kind] of kinds) {
    const size = kind === 'deleted' ? 0 : (await regainAccess(onDisk(root, path))).size;
    candidates.push({ path, kind, size, filter: filters.get(path) });
  }
  const spent = await weigh(
    root,
    committed.filter((path) => !kinds.has(path)),
  );

  const { taken, leftOut } = select(candidates, { ...rules, spent, freeBytes: (await diskSpace(root)).free });
  const unstored = await stage(git, taken, await storedUnderOldAttributes(git, rules, taken, kinds));
  const staged = new Set(taken);
  const refused = candidates.filter((item) => item.kind !== 'deleted' && !staged.has(item)).map(({ path }) => path);
  const paths = [...unstored, ...refused, ...rules.inSubmodules, ...ignored];
  const moves = await keepMovesWhole(
    git,
    root,
    rules,
    { leftOut: paths, generated: [...generated, ...renamed] },
    withdrawn,
  );
  // Files that are named one by one come before a folder of build output that was too large.
  const listed = new Set(leftOut.map(({ path }) => path));
  const first = [...moves.files, ...unstored, ...refused.filter((path) => listed.has(readable(path)))];
  const tree = await git.run(['write-tree']);
  // Beside other work an ignored file is most likely a scratch file. Alone, it is the work.
  const remarkOn = (path: string): Remark => ({
    path: readable(path),
    reason: isSetups(path) ? IN_SETUP_FOLDER : IGNORED,
  });
  const ignoredRemarks = ignored.map(remarkOn);
  const alone = named.length > 0 && tree === (await git.run(['rev-parse', `${rules.startCommit}^{tree}`]));
  return {
    tree,
    leftOut: [
      ...unstored.map((path) => ({ path: readable(path), reason: REFUSED_NAME })),
      ...leftOut,
      ...moves.leftOut,
      ...(alone ? ignoredRemarks : []),
    ],
    files: [...new Set([...first, ...rules.inSubmodules, ...ignored, ...refused])]
      .slice(0, MOST_FILES)
      .map((path) => ({ path, confidential: (filters.get(path) ?? LFS) !== LFS })),
    generated: [...new Set(generated.map((path) => rules.setupFileOf(path) ?? path))]
      .map((path) => ({
        path: readable(path),
        reason: IN_SETUP_FOLDER,
      }))
      .concat(alone ? [] : ignoredRemarks),
    output: unnamed.flatMap(({ output }) => output.filter((path) => !ignored.includes(path))).map(remarkOn),
  };
}

/** A path can get its filter after a checkpoint took it. Returns the raw paths that stay staged, and the others. */
async function unstageFiltered(
  git: Git,
  root: string,
  { startCommit, filters }: CollectRules,
): Promise<{ committed: string[]; withdrawn: FilterNames }> {
  const changes = await stagedChanges(git, startCommit);
  const filtered = await filters.inWorktree(
    root,
    changes.map(({ path }) => path),
  );
  await unstage(
    git,
    changes.filter(({ path }) => filtered.has(path)),
  );
  return { committed: changes.map(({ path }) => path).filter((path) => !filtered.has(path)), withdrawn: filtered };
}

/** Puts back into the index each file that was moved to where it cannot be committed, in this round or an earlier one. */
async function keepMovesWhole(
  git: Git,
  root: string,
  { head, startCommit }: CollectRules,
  destinations: Destinations,
  withdrawn: FilterNames,
): Promise<{ leftOut: Remark[]; files: string[] }> {
  const result = { leftOut: [] as Remark[], files: [] as string[] };
  if (destinations.leftOut.length + destinations.generated.length === 0) return result;
  for (const commit of new Set([head, startCommit])) {
    const changes = (await stagedChanges(git, commit)).filter(({ path }) => !withdrawn.has(path));
    const added = changes.filter(({ oldMode }) => oldMode === ABSENT);
    // What was moved to a path that the commit has is not lost, though a copy of it may be left out.
    const arrived = new Set(added.map(({ newId }) => newId));
    const deleted = changes.filter(({ newMode, oldId }) => newMode === ABSENT && !arrived.has(oldId));
    const moves = await findMoves(git, root, deleted, destinations);
    const sources = new Set([...moves.keys()].map(({ path }) => path));
    const folders = new Set([...sources].flatMap(lineage));
    const inTheWay = ({ path }: RawChange): boolean =>
      folders.has(path) || lineage(path).some((part) => sources.has(part));
    const blocked = added.filter(inTheWay);
    await unstage(git, [...blocked, ...moves.keys()]);
    for (const [{ path }, destination] of moves) {
      result.leftOut.push({
        path: readable(path),
        reason: `not deleted: it was moved to ${readable(destination)}, which is left out`,
      });
      result.files.push(destination);
    }
    for (const { path } of blocked) {
      result.leftOut.push({ path: readable(path), reason: BLOCKED });
      result.files.push(path);
    }
  }
  return result;
}

/** Handing the files to the container's user changes their stat data, which would make every one look modified. */
export async function refreshIndex(git: Git): Promise<void> {
  await git.run(['update-index', '-q', '--ignore-submodules', '--refresh']);
}

/** The raw paths that an earlier checkpoint took and that have not changed since, if the attributes have. */
async function storedUnderOldAttributes(
  git: Git,
  { checkedOut }: CollectRules,
  taken: readonly Candidate[],
  changed: ReadonlyMap<string, unknown>,
): Promise<string[]> {
  if (!checkedOut || !taken.some(({ path }) => isAttributesFile(path))) return [];
  return (await stagedChanges(git, checkedOut.commit))
    .filter(({ path, newMode }) => isRegularFile({ mode: newMode }) && !changed.has(path))
    .map(({ path }) => path);
}

/** Returns the files that git passes over, because another file system would take their names for `.git`. */
async function stage(git: Git, taken: readonly Candidate[], again: readonly string[]): Promise<string[]> {
  const pathsOf = (deleted: boolean): string[] =>
    taken
      .filter(({ kind }) => (kind === 'deleted') === deleted)
      .map(({ path }) => path)
      .sort();
  const [removed, added] = [pathsOf(true), pathsOf(false)];
  if (removed.length > 0)
    await git.run(['update-index', '--force-remove', '-z', '--stdin'], { input: rawInput(removed) });
  await forgetStat(git, again);
  if (!(await addFiles(git, [...added, ...again]))) return [];
  const stored = new Set(rawPaths(await git.bytes(['ls-files', '-z'])));
  return added.filter((path) => !stored.has(path));
}

/** A file that is added to one of setup's folders stays out with the folder. It may be real work, so that is said. */
async function addedToSetupFolders(
  kept: string,
  untracked: readonly string[],
  { setupFileOf }: CollectRules,
): Promise<string[]> {
  const added: string[] = [];
  for (const path of untracked) {
    if (setupFileOf(path) !== undefined && !(await lstat(onDisk(kept, path)).catch(() => undefined))) added.push(path);
  }
  return added;
}

async function weigh(root: string, paths: readonly string[]): Promise<Rules['spent']> {
  let bytes = 0;
  for (const path of paths) bytes += (await lstat(onDisk(root, path)).catch(() => undefined))?.size ?? 0;
  return { files: paths.length, bytes };
}
