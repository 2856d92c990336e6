// New files that are seldom meant: large ones, binary ones, and names that another system cannot check out.
import { mebibytes } from '../../core/limits.ts';
import type { Remark } from '../../core/report.ts';
import { type Git, records } from '../git.ts';
import { lineage } from '../raw-paths.ts';
import type { FileChange } from './diff.ts';

const LARGE_BYTES = 1024 * 1024;
const NOT_ON_WINDOWS = /[<>:"|?*\\\p{Cc}]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.[^/]*)?(\/|$)/iu;

export async function unusualFiles(git: Git, commit: string, changes: readonly FileChange[]): Promise<Remark[]> {
  const added = changes.filter(({ status }) => status === 'added');
  if (added.length === 0) return [];
  const [sizes, listing] = await Promise.all([
    git.run(['cat-file', '--batch-check=%(objectsize)'], { input: added.map(({ newId }) => `${newId}\n`).join('') }),
    git.run(['ls-tree', '-r', '-t', '-z', '--name-only', commit]),
  ]);
  const twinOf = twinsIn(records(listing));
  const moved = new Set(changes.filter(({ status }) => status === 'deleted').map(({ oldId }) => oldId));
  return sizes.split('\n').flatMap((size, index) => {
    const file = added[index];
    if (!file) return [];
    const twin = lineage(file.path).map(twinOf).find(Boolean);
    const content = [
      Number(size) > LARGE_BYTES && `large (${mebibytes(Number(size))})`,
      file.added === null && 'binary',
    ];
    const reasons = [
      ...(moved.has(file.newId) ? [] : content),
      twin && `has the same name as ${twin} on macOS and Windows`,
      NOT_ON_WINDOWS.test(file.path) && 'has a name that Windows refuses',
    ].filter(Boolean);
    return reasons.length > 0 ? [{ path: file.path, reason: reasons.join(', ') }] : [];
  });
}

/** Finds another path that differs only in letter case, or in how an accent is encoded. */
function twinsIn(paths: readonly string[]): (path: string) => string | undefined {
  const fold = (path: string): string => path.normalize('NFC').toLowerCase();
  const spellings = new Map<string, string[]>();
  for (const path of paths) spellings.set(fold(path), [path, ...(spellings.get(fold(path)) ?? []).slice(0, 1)]);
  return (path) => spellings.get(fold(path))?.find((other) => other !== path);
}
