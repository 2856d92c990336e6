// A merge of the base branch into a pull request. The run and the publisher each work out its report from the commits.
import * as z from 'zod';

/** The commits of a merge. */
export interface MergeSides {
  /** The pull request's head, which becomes the first parent. */
  readonly ours: string;
  /** A commit of the base branch, which becomes the second parent. */
  readonly theirs: string;
  /** The last commit that both have. */
  readonly ancestor: string;
}

/** What the conflict markers call the two sides. */
export const SIDE_LABELS = { ours: 'pull-request', theirs: 'base-branch' } as const;

const conflict = z.object({
  path: z.string(),
  kind: z.enum(['text', 'binary', 'deleted', 'renamed', 'other']),
  /** What the merge commit has at the path. `ours` and `theirs` are that side's version, whole. */
  result: z.enum(['unresolved', 'edited', 'ours', 'theirs', 'deleted']),
  /** The path is as git left it. Where no marker can show a conflict, that may be a choice or an oversight. */
  untouched: z.boolean(),
});

export const mergeSchema = z.object({
  /** The second parent. */
  commit: z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/),
  conflicts: z.array(conflict),
  /** The paths that had no conflict, and differ from git's own merge. */
  edited: z.array(z.string()),
  /** The run had no other task than this merge. */
  alone: z.boolean().optional(),
});

export type MergeReport = z.infer<typeof mergeSchema>;
export type Conflict = z.infer<typeof conflict>;

/** A merge as git made it, before any agent has worked on it. */
export interface BegunMerge {
  readonly conflicts: readonly Pick<Conflict, 'path' | 'kind'>[];
  /** Git's own sentences on renames and deletions. They hold file names, so they are untrusted. */
  readonly details: readonly string[];
  /** The paths that no run may resolve, each with the reason. */
  readonly forPeople: readonly { readonly path: string; readonly reason: string }[];
}

/**
 * The paths that keep a merge from being pushed. Once it is pushed the forge shows no conflict, so a file that nobody
 * touched counts as decided only when the run finished its work.
 */
export function openConflicts(merge: MergeReport | undefined, finished: boolean): string[] {
  const isOpen = ({ result, untouched }: Conflict): boolean => result === 'unresolved' || (untouched && !finished);
  return (merge?.conflicts ?? []).filter(isOpen).map(({ path }) => path);
}

/** A few paths for a sentence. */
export function namePaths(paths: readonly string[]): string {
  const named = paths.slice(0, 10).map((path) => `\`${path.slice(0, 200)}\``);
  return named.join(', ') + (paths.length > named.length ? ` and ${paths.length - named.length} more` : '');
}
