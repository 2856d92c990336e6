// Git's own merge of a pull request and its base branch. It needs no worktree and no history.
import { VibeError } from '../../core/errors.ts';
import { type BegunMerge, type Conflict, type MergeSides, SIDE_LABELS } from '../../core/merge.ts';
import { pathMatcher } from '../../core/path-patterns.ts';
import { type Git, records } from '../git.ts';
import { GITLINK } from '../index-entries.ts';
import { OLD_GIT, standInsFor } from '../merge-tree.ts';

export interface ConflictedPath extends Pick<Conflict, 'path' | 'kind'> {
  /** The object that each side has there. */
  readonly ours?: string;
  readonly theirs?: string;
  readonly isSubmodule: boolean;
}

/** Plain data, so that the work of a killed process can still be collected. */
export interface AutomaticMerge extends MergeSides {
  /** Its conflicted text files hold markers. */
  readonly tree: string;
  readonly conflicts: readonly ConflictedPath[];
  readonly details: readonly string[];
}

interface Message {
  readonly paths: readonly string[];
  /** Unlike the text, it is the same in every release of git. */
  readonly type: string;
  readonly text: string;
}

const KINDS: readonly (readonly [RegExp, Conflict['kind']])[] = [
  [/file\/directory|distinct modes|submodule/, 'other'],
  [/rename/, 'renamed'],
  [/modify\/delete/, 'deleted'],
  [/binary/, 'binary'],
  [/contents/, 'text'],
];

/** `git` must be one of our own directories, which know no merge driver. */
export async function mergeAutomatically(git: Git, sides: MergeSides): Promise<AutomaticMerge> {
  const [ours, theirs] = await standInsFor(git, sides.ancestor, sides.ours, sides.theirs);
  // The markers name each side as the command does.
  const labels = [SIDE_LABELS.ours, SIDE_LABELS.theirs];
  const input = `update refs/${SIDE_LABELS.ours} ${ours}\nupdate refs/${SIDE_LABELS.theirs} ${theirs}\n`;
  await git.run(['update-ref', '--stdin'], { input });
  const config = [['merge.conflictStyle', 'diff3'] as const];
  const { status, stdout, stderr } = await git.attempt(['merge-tree', '--write-tree', '-z', ...labels], { config });
  await git.run(['update-ref', '--stdin'], { input: labels.map((label) => `delete refs/${label}\n`).join('') });
  if (status === 129) throw new VibeError('environment', OLD_GIT);
  const [tree = '', ...fields] = stdout.toString().split('\0');
  if (tree === '' || status > 1) throw new VibeError('git', `The merge failed: ${stderr.trim()}`);

  const end = fields.indexOf('');
  const messages = readMessages(fields.slice(end + 1)).filter(({ type }) => type.startsWith('CONFLICT'));
  const details = messages.filter(({ type }) => !/contents|binary/.test(type)).map(({ text }) => text.trim());
  return { ...sides, tree, details, conflicts: status === 0 ? [] : conflictsOf(fields.slice(0, end), messages) };
}

/** Each is a count, that many paths, a type and a text. */
function readMessages(fields: readonly string[]): Message[] {
  const messages: Message[] = [];
  for (let at = 0; /^\d+$/.test(fields[at] ?? ''); ) {
    const end = at + 1 + Number(fields[at]);
    messages.push({ paths: fields.slice(at + 1, end), type: fields[end] ?? '', text: fields[end + 1] ?? '' });
    at = end + 2;
  }
  return messages;
}

function conflictsOf(entries: readonly string[], messages: readonly Message[]): ConflictedPath[] {
  const found = new Map<string, Omit<ConflictedPath, 'path' | 'kind'>>();
  for (const entry of entries) {
    const [mode, id, stage] = entry.split(/[ \t]/, 3);
    const path = entry.slice(entry.indexOf('\t') + 1);
    const known = found.get(path);
    const isSubmodule = mode === GITLINK || known?.isSubmodule === true;
    found.set(path, {
      ...known,
      isSubmodule,
      ...(stage === '2' && { ours: id }),
      ...(stage === '3' && { theirs: id }),
    });
  }
  const types = new Map<string, string>();
  for (const { paths, type } of messages) {
    for (const path of paths) types.set(path, `${types.get(path) ?? ''} ${type}`);
    // A folder that was split in two conflicts, although no file does.
    if (!paths.some((path) => found.has(path))) found.set(paths[0] ?? '', { isSubmodule: false });
  }
  return Array.from(found, ([path, sides]) => {
    const kind = KINDS.find(([pattern]) => pattern.test(types.get(path) ?? ''))?.[1] ?? 'other';
    return { ...sides, path, kind };
  });
}

/** The paths that only a person may merge. A protected file that git merges by itself is none of them. */
export async function pathsForPeople(
  git: Git,
  { ours, theirs, ancestor, tree, conflicts }: AutomaticMerge,
  protectedFiles: readonly string[],
): Promise<BegunMerge['forPeople']> {
  const isProtected = pathMatcher(protectedFiles);
  const reasons = new Map<string, string>();
  // A merge follows renames, which can carry the pull request's change into a protected file.
  const [before, after] = await Promise.all([pathsBetween(git, ancestor, ours), pathsBetween(git, theirs, tree)]);
  const changed = new Set(before);
  for (const path of after) if (isProtected(path) && !changed.has(path)) reasons.set(path, 'a protected file');
  for (const { path, isSubmodule } of conflicts) {
    if (isSubmodule) reasons.set(path, 'a submodule');
    else if (isProtected(path)) reasons.set(path, 'a protected file');
  }
  return Array.from(reasons, ([path, reason]) => ({ path, reason }));
}

export async function pathsBetween(git: Git, from: string, to: string, ...flags: string[]): Promise<string[]> {
  return records(await git.run(['diff-tree', '-r', '-z', '--name-only', '--no-renames', ...flags, from, to]));
}
