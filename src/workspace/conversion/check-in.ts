// Stores files as git would. Changes are found without conversion, so no attribute can make an untouched file differ.
import { lstat, readFile } from 'node:fs/promises';
import { type Git, gitFailure } from '../git.ts';
import { indexEntries, stagedChanges, unstage } from '../index-entries.ts';
import { onDisk, rawInput } from '../raw-paths.ts';
import { converting } from '../store.ts';
import { regainAccess } from '../walk.ts';
import { attributesOf, converts, ENCODING, isAttributesFile } from './attributes.ts';
import type { CheckedOut } from './check-out.ts';
import { withCopies } from './copies.ts';

const ADD = ['update-index', '--add', '--replace', '-z', '--stdin'];
/** After so many failed calls, the remaining files are stored as they are. */
const MOST_FAILURES = 200;

/** Those of the raw paths that have the bytes and mode that the checkout gave them. The index gets their entries back. */
export async function keepUntouched(
  git: Git,
  root: string,
  checkedOut: CheckedOut | undefined,
  paths: readonly string[],
): Promise<Set<string>> {
  const untouched = new Set<string>();
  if (!checkedOut?.converted || paths.length === 0) return untouched;
  const compare = async (folder: string, copied: string[]): Promise<void> => {
    for (const path of copied) if (await isSameFile(onDisk(root, path), onDisk(folder, path))) untouched.add(path);
  };
  // On a full disk the copies cannot be made, and the work must be saved all the same.
  await withCopies(git, checkedOut.commit, paths, converts, compare).catch(() => {});
  if (untouched.size === 0) return untouched;
  const undone = (await stagedChanges(git, checkedOut.commit)).filter(({ path }) => untouched.has(path));
  await unstage(git, undone);
  return untouched;
}

async function isSameFile(file: Buffer, copy: Buffer): Promise<boolean> {
  const [now, then] = await Promise.all([regainAccess(file), lstat(copy)]);
  if (!now.isFile() || now.size !== then.size || (now.mode & 0o100) !== (then.mode & 0o100)) return false;
  return (await readFile(file)).equals(await readFile(copy));
}

/**
 * Adds the raw paths to the index, and tells whether git had a remark. A file keeps its bytes where git cannot convert
 * it, and where its encoding comes from a file that is not committed, since no checkout would convert it back.
 */
export async function addFiles(git: Git, paths: readonly string[]): Promise<boolean> {
  const converter = converting(git);
  const inWorktree = await attributesOf(converter, paths, 'worktree');
  // Git reads the stored form of a `.gitattributes`, so that is never re-encoded.
  const remarked = await add(
    git,
    paths.filter(isAttributesFile),
    (path) => converts(inWorktree.get(path)) && !inWorktree.get(path)?.[ENCODING],
  );
  const others = paths.filter((path) => !isAttributesFile(path));
  const encoded = others.filter((path) => inWorktree.get(path)?.[ENCODING]);
  const committed = await attributesOf(converter, encoded, 'index');
  const agree = (path: string): boolean =>
    converts(inWorktree.get(path)) && committed.get(path)?.[ENCODING] === inWorktree.get(path)?.[ENCODING];
  return (await add(git, others, agree)) || remarked;
}

/** One file that git cannot convert fails the whole call, so a group that fails is tried again in halves. */
async function add(git: Git, paths: readonly string[], convert: (path: string) => boolean): Promise<boolean> {
  const plain = paths.filter((path) => !convert(path));
  const waiting = plain.length < paths.length ? [paths.filter(convert)] : [];
  let remarked = false;
  let failures = 0;
  for (let group = waiting.pop(); group; group = waiting.pop()) {
    const result =
      failures < MOST_FAILURES ? await converting(git).attempt(ADD, { input: rawInput(group) }) : undefined;
    const half = Math.floor(group.length / 2);
    if (result?.status === 0) remarked ||= result.stderr !== '';
    else if (++failures >= MOST_FAILURES || half === 0) for (const path of group) plain.push(path);
    else waiting.push(group.slice(0, half), group.slice(half));
  }
  return (await addAsTheyAre(git, plain)) || remarked;
}

/** Makes git read these files again, though they have not changed since it stored them. */
export async function forgetStat(git: Git, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  const wanted = new Set(paths);
  const entries = (await indexEntries(git)).filter(({ path }) => wanted.has(path));
  const input = rawInput(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`));
  await git.run(['update-index', '-z', '--index-info'], { input });
}

async function addAsTheyAre(git: Git, paths: readonly string[]): Promise<boolean> {
  if (paths.length === 0) return false;
  const { status, stderr } = await git.attempt(ADD, { input: rawInput(paths) });
  if (status !== 0) throw gitFailure('update-index', stderr);
  return stderr !== '';
}
