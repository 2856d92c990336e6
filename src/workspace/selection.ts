// Decides which of a worktree's changes go into a commit.
import { LIMITS, mebibytes } from '../core/limits.ts';
import type { Remark } from '../core/report.ts';
import { LFS } from './filters.ts';
import { lineage, readable } from './raw-paths.ts';

export interface Candidate {
  /** Raw. */
  readonly path: string;
  readonly kind: 'new' | 'changed' | 'deleted';
  readonly size: number;
  /** The name of its `filter` attribute. */
  readonly filter?: string;
}

export interface Rules {
  isProtected(path: string): boolean;
  readonly gitlinks: readonly string[];
  readonly freeBytes: number;
  /** What earlier checkpoints took. The limits are on the whole change. */
  readonly spent: { readonly files: number; readonly bytes: number };
}

export interface Selection {
  readonly taken: Candidate[];
  readonly leftOut: Remark[];
}

const FILE_LIMIT = `over the limit of ${mebibytes(LIMITS.fileBytes)} for one file`;

export const BLOCKED = 'would replace a submodule or a file that must stay';

/** Why this file cannot be committed, whatever else has changed. */
export function refusalOf(
  { path, filter, size }: Omit<Candidate, 'kind'>,
  rules: Pick<Rules, 'isProtected'>,
): string | undefined {
  if (rules.isProtected(readable(path))) return 'protected file';
  if (filter !== undefined)
    return filter === LFS ? 'Git LFS path' : `path with the git filter ${readable(filter).slice(0, 40)}`;
  return size > LIMITS.fileBytes ? FILE_LIMIT : undefined;
}

export function select(candidates: readonly Candidate[], rules: Rules): Selection {
  const refused = new Map<Candidate, string>();
  for (const candidate of candidates) {
    const reason = refusalOf(candidate, rules);
    if (reason !== undefined) refused.set(candidate, reason);
  }
  // Putting a file where a folder was, or the reverse, would remove an entry that has to stay.
  const staying = [
    ...rules.gitlinks,
    ...[...refused.keys()].filter(({ kind }) => kind !== 'new').map(({ path }) => path),
  ];
  const [entries, folders] = [new Set(staying), new Set(staying.flatMap(lineage))];
  for (const candidate of candidates.filter((item) => !refused.has(item))) {
    if (folders.has(candidate.path) || lineage(candidate.path).some((path) => entries.has(path))) {
      refused.set(candidate, BLOCKED);
    }
  }
  const fitting = fit(
    candidates.filter((item) => !refused.has(item)),
    rules,
  );
  return {
    taken: fitting.taken,
    leftOut: [...[...refused].map(([{ path }, reason]) => ({ path: readable(path), reason })), ...fitting.leftOut],
  };
}

/** Too much is nearly always one folder of build output, so the largest groups go first and the real work stays. */
function fit(candidates: Candidate[], { freeBytes, spent }: Rules): Selection {
  // The work is stored three times: as objects, in the bundle, and on the branch.
  const room = Math.min(LIMITS.changedBytes, spent.bytes + freeBytes / 3);
  const diskLimit = room < LIMITS.changedBytes ? 'over what the disk still has room for' : undefined;
  const bounds = [
    {
      most: LIMITS.changedFiles - spent.files,
      weigh: () => 1,
      reason: `over the limit of ${LIMITS.changedFiles} changed files`,
    },
    {
      most: room - spent.bytes,
      weigh: ({ size }: Candidate) => size,
      reason: diskLimit ?? `over the limit of ${mebibytes(room)} of changes`,
    },
  ];
  const groups = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    const name = `${candidate.kind === 'new' ? '+' : ' '}${candidate.path.replace(/\/.*/s, '/')}`;
    const group = groups.get(name) ?? [];
    group.push(candidate);
    groups.set(name, group);
  }
  const leftOut: Remark[] = [];
  for (const { most, weigh, reason } of bounds) {
    const weights = [...groups].map(([name, group]) => ({
      name,
      weight: group.reduce((sum, item) => sum + weigh(item), 0),
    }));
    let total = weights.reduce((sum, { weight }) => sum + weight, 0);
    for (const { name, weight } of weights.sort((a, b) => b.weight - a.weight || a.name.localeCompare(b.name))) {
      if (total <= most) break;
      total -= weight;
      groups.delete(name);
      leftOut.push({ path: readable(name.slice(1)), reason });
    }
  }
  return { taken: [...groups.values()].flat(), leftOut };
}
