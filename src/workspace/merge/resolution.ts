// What became of each conflict, and what else differs from git's own merge.
import { type Conflict, type MergeReport, SIDE_LABELS } from '../../core/merge.ts';
import { readBlobs } from '../changes/diff.ts';
import type { Git } from '../git.ts';
import { filesAt } from '../repository.ts';
import { type AutomaticMerge, type ConflictedPath, pathsBetween } from './automatic.ts';

/** A conflict inside a renamed file has markers of eight characters. */
const ANY_MARKER = /^(?:(?:<{7,8}|>{7,8}|\|{7,8})(?: .*)?|={7,8})$/gm;
const OWN_MARKER = `^(<{7,8} ${SIDE_LABELS.ours}|>{7,8} ${SIDE_LABELS.theirs})`;
/** Git moves a file to such a name when the other side has put a folder or a link in its place. */
const MOVED_ASIDE = new RegExp(`~(${SIDE_LABELS.ours}|${SIDE_LABELS.theirs})(_\\d+)?$`);

export async function describeResolution(git: Git, merge: AutomaticMerge, commit: string): Promise<MergeReport> {
  const [differing, marked, files] = await Promise.all([
    pathsBetween(git, merge.tree, commit),
    // The agent may have moved or copied a file with its markers.
    pathsBetween(git, merge.tree, commit, '--diff-filter=d', `-G${OWN_MARKER}`),
    merge.conflicts.length > 0 ? filesAt({ git }, commit) : undefined,
  ]);
  const [touched, ids] = [new Set(differing), new Map(files?.entries?.().map(({ path, id }) => [path, id]))];
  const conflicts: Conflict[] = [];
  for (const conflict of merge.conflicts) {
    const { path, kind, ours, theirs } = conflict;
    // The old name of a file that both sides renamed is rightly gone.
    const untouched = !touched.has(path) && (ours ?? theirs) !== undefined;
    conflicts.push({ path, kind, result: await resultOf(git, conflict, ids.get(path)), untouched });
  }
  const conflicted = new Set(conflicts.map(({ path }) => path));
  for (const path of marked.filter((each) => !conflicted.has(each)))
    conflicts.push({ path, kind: 'text', result: 'unresolved', untouched: false });
  return { commit: merge.theirs, conflicts, edited: differing.filter((path) => !conflicted.has(path)) };
}

async function resultOf(
  git: Git,
  { path, ours = '', theirs = '' }: ConflictedPath,
  id: string | undefined,
): Promise<Conflict['result']> {
  if (id === undefined) return 'deleted';
  if (MOVED_ASIDE.test(path)) return 'unresolved';
  if (id === ours) return 'ours';
  if (id === theirs) return 'theirs';
  const texts = await readBlobs(git, [id, ours, theirs].filter(Boolean));
  const markersIn = (blob: string): number => texts.get(blob)?.match(ANY_MARKER)?.length ?? 0;
  // A side may have such lines of its own, as under a heading.
  const isMarked = markersIn(id) > markersIn(ours) + markersIn(theirs);
  return isMarked || new RegExp(OWN_MARKER, 'm').test(texts.get(id) ?? '') ? 'unresolved' : 'edited';
}
