// The run made these checks too, but it ran beside the agent's code. The publisher takes nothing on its word.
import { VibeError } from '../core/errors.ts';
import { LIMITS, mebibytes } from '../core/limits.ts';
import { pathMatcher } from '../core/path-patterns.ts';
import type { Git } from '../workspace/git.ts';
import { commitsHold } from '../workspace/secret-scan.ts';
import { refusal } from './bundle.ts';
import type { PublishContext } from './context.ts';
import { type ChangedEntry, checkGrowth, type Commit, entriesBetween, isFolder, isMerge, MODES } from './objects.ts';
import type { ProposedMerge } from './proposed-merge.ts';

/** The secret scan's refusal, which makes the conclusion `blocked`. */
export class SecretFound extends VibeError {}

/** Looks at each commit and not only at the result, since what one commit adds and the next removes is pushed too. */
export async function inspect(
  git: Git,
  commits: readonly Commit[],
  merge: ProposedMerge | undefined,
  publishing: PublishContext,
): Promise<void> {
  const { settings, masker } = publishing;
  const base = commits[0]?.parents[0] ?? '';
  let entries: ChangedEntry[] = [];
  for (const commit of commits) {
    const { id, parents } = commit;
    await checkGrowth(git, merge?.report.commit ?? base, id);
    entries = entries.concat(await entriesBetween(git, (isMerge(commit) ? merge?.tree : parents[0]) ?? '', id));
    if (new Set(entries.filter((entry) => !isFolder(entry)).map(({ path }) => path)).size > LIMITS.changedFiles)
      throw refusal(`it changes more than ${LIMITS.changedFiles} files`);
  }
  const forbidden = forbiddenChange(entries, settings.protectedFiles);
  if (forbidden) throw refusal(forbidden);
  const blobs = entries.filter((entry) => !isFolder(entry) && entry.mode !== MODES.absent);
  await checkSizes(git, blobs);

  if (await commitsHold(git, base, commits.at(-1)?.id ?? '', masker.spellings(), merge?.report.commit))
    throw new SecretFound('refused', "The commits hold one of the publisher's own secrets. Replace that secret.");
}

export function forbiddenChange(
  entries: readonly ChangedEntry[],
  protectedFiles: readonly string[],
): string | undefined {
  const isProtected = pathMatcher(protectedFiles);
  for (const entry of entries) {
    if (entry.mode === MODES.gitlink || entry.oldMode === MODES.gitlink)
      return `it changes the submodule \`${entry.path}\``;
    if (!isFolder(entry) && isProtected(entry.path))
      return `it changes \`${entry.path}\`, which is in \`protected-files\``;
  }
  return undefined;
}

async function checkSizes(git: Git, blobs: readonly ChangedEntry[]): Promise<void> {
  const input = blobs.map(({ id }) => `${id}\n`).join('');
  const sizes = (await git.run(['cat-file', '--batch-check=%(objectsize)'], { input })).split('\n').map(Number);
  const large = blobs.find((_, index) => !((sizes[index] ?? 0) <= LIMITS.fileBytes));
  if (large) throw refusal(`\`${large.path}\` is over ${mebibytes(LIMITS.fileBytes)}`);
  if (sizes.reduce((sum, size) => sum + size, 0) > LIMITS.changedBytes)
    throw refusal(`its files are over ${mebibytes(LIMITS.changedBytes)} in all`);
}
