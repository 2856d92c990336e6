// The run made these checks too, but it ran beside the agent's code. The publisher takes nothing on its word.
import { VibeError } from '../core/errors.ts';
import { LIMITS, mebibytes } from '../core/limits.ts';
import { pathMatcher } from '../core/path-patterns.ts';
import type { Changes } from '../core/report.ts';
import { type Git, records } from '../workspace/git.ts';
import { refusal } from './bundle.ts';
import { checkGrowth, type Commit, type ChangedEntry, entriesBetween, isFolder, MODES } from './objects.ts';
import type { PublishContext } from './context.ts';

/** The secret scan's refusal, which makes the conclusion `blocked`. */
export class SecretFound extends VibeError {}

/** Looks at each commit and not only at the result, since what one commit adds and the next removes is pushed too. */
export async function inspect(git: Git, commits: readonly Commit[], publishing: PublishContext): Promise<void> {
  const { settings, masker, signal } = publishing;
  let entries: ChangedEntry[] = [];
  for (const { id, parents } of commits) {
    await checkGrowth(git, commits[0]?.parents[0] ?? '', id);
    entries = entries.concat(await entriesBetween(git, parents[0] ?? '', id));
    if (new Set(entries.filter((entry) => !isFolder(entry)).map(({ path }) => path)).size > LIMITS.changedFiles)
      throw refusal(`it changes more than ${LIMITS.changedFiles} files`);
  }
  const forbidden = forbiddenChange(entries, settings.protectedFiles);
  if (forbidden) throw refusal(forbidden);
  const blobs = entries.filter((entry) => !isFolder(entry) && entry.mode !== MODES.absent);
  await checkSizes(git, blobs);

  const secrets = masker.spellings();
  const named = entries.some(({ path }) => secrets.some((secret) => path.includes(secret)));
  const objects = [...commits, ...blobs].map(({ id }) => id);
  if (named || (await holdsAny(git, objects, secrets, signal)))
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

/** The changed files as git counts them, in place of the Proposal's own list. */
export async function changedFiles(git: Git, base: string, head: string): Promise<Changes['files']> {
  const entries = (await entriesBetween(git, base, head)).filter((entry) => !isFolder(entry));
  const counts = records(await git.run(['diff-tree', '-r', '-z', '--no-renames', '--numstat', base, head]));
  return entries.map(({ path, mode, oldMode }, index) => {
    const [added = null, removed = null] =
      /^(\d+)\t(\d+)/
        .exec(counts[index] ?? '')
        ?.slice(1)
        .map(Number) ?? [];
    const status = oldMode === MODES.absent ? 'added' : mode === MODES.absent ? 'deleted' : 'modified';
    return { path, status, added, removed };
  });
}

async function checkSizes(git: Git, blobs: readonly ChangedEntry[]): Promise<void> {
  const input = blobs.map(({ id }) => `${id}\n`).join('');
  const sizes = (await git.run(['cat-file', '--batch-check=%(objectsize)'], { input })).split('\n').map(Number);
  const large = blobs.find((_, index) => !((sizes[index] ?? 0) <= LIMITS.fileBytes));
  if (large) throw refusal(`\`${large.path}\` is over ${mebibytes(LIMITS.fileBytes)}`);
  if (sizes.reduce((sum, size) => sum + size, 0) > LIMITS.changedBytes)
    throw refusal(`its files are over ${mebibytes(LIMITS.changedBytes)} in all`);
}

async function holdsAny(git: Git, objects: readonly string[], secrets: readonly string[], signal?: AbortSignal) {
  const needles = secrets.map((secret) => Buffer.from(secret));
  const overlap = Math.max(1, ...needles.map((needle) => needle.length));
  let tail: Buffer = Buffer.alloc(0);
  let found = false;
  const onOutput = (chunk: Buffer): void => {
    // A secret can lie across two chunks.
    const window = Buffer.concat([tail, chunk]);
    found ||= needles.some((needle) => window.includes(needle));
    tail = window.subarray(-overlap);
  };
  await git.bytes(['cat-file', '--batch'], { input: objects.map((id) => `${id}\n`).join(''), onOutput, signal });
  return found;
}
