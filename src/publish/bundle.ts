import { lstat, readFile } from 'node:fs/promises';
import { unlessMissing, VibeError } from '../core/errors.ts';
import { LIMITS, mebibytes } from '../core/limits.ts';
import { BUNDLE_REF } from '../core/proposal.ts';
import type { Git } from '../workspace/git.ts';
import { DEPTHS, type Mirror } from './mirror.ts';
import { type Commit, isMerge, readCommit } from './objects.ts';

/** A run adds one commit, so only work that was continued many times has more. */
const MOST_COMMITS = 100;

/** Trees, commits and the pack's framing come on top of the files. */
const LARGEST_BUNDLE = LIMITS.changedBytes + 32 * 1024 * 1024;

export function refusal(cause: string): VibeError {
  return new VibeError('refused', `The Proposal was refused, and nothing was pushed: ${cause}.`);
}

/**
 * Takes in the bundle's objects, and gives its commits, oldest first. Their first parents must lead from `base` to
 * `head`, and one of them may be a merge.
 */
export async function importBundle(
  mirror: Mirror,
  file: string,
  { base, head, baseTip }: { base: string; head: string; baseTip: string | undefined },
  signal?: AbortSignal,
): Promise<Commit[]> {
  const stats = await unlessMissing(lstat(file));
  if (!stats?.isFile()) throw refusal('changes.bundle is missing');
  if (stats.size > LARGEST_BUNDLE) throw refusal(`changes.bundle is over ${mebibytes(LARGEST_BUNDLE)}`);
  const { pack, prerequisites } = partsOf(await readFile(file), head);
  // A merge also needs its second parent. Like the base, that is looked for on our own branch, and not fetched by its id.
  const [merged] = prerequisites.filter((id) => id !== base);
  if (merged && !(await mirror.holder(merged, [baseTip], DEPTHS.all)))
    throw refusal(`it merges ${merged.slice(0, 12)}, which is not on the base branch`);
  if (merged && merged === baseTip) await mirror.fetch(merged, DEPTHS.recent[0]);
  await importPack(mirror, pack, merged ? [base, merged] : [base], signal);
  return lineOfCommits(mirror.git, base, head);
}

async function importPack(mirror: Mirror, input: Buffer, bases: readonly string[], signal?: AbortSignal) {
  for (const deeper of [...DEPTHS.all, undefined]) {
    // Fetching from a bundle does not check its objects. This does, and refuses a tree that holds `.git` or `..`.
    const { status, stderr } = await mirror.git.attempt(['index-pack', '--stdin', '--strict', '--fix-thin'], {
      input,
      signal,
    });
    if (status === 0) return;
    // A bundle may leave out all that the base's history holds, such as the old content of a file that it reverts.
    if (deeper === undefined || !/did not receive expected object|unresolved delta/.test(stderr))
      throw refusal(`git rejects the objects in changes.bundle (${stderr.trim().slice(0, 300)})`);
    for (const base of bases) await mirror.fetch(base, deeper);
  }
}

function partsOf(bundle: Buffer, head: string): { pack: Buffer; prerequisites: string[] } {
  const end = bundle.subarray(0, 1024 * 1024).indexOf('\n\n');
  const [signature = '', ...lines] = bundle.subarray(0, Math.max(end, 0)).toString().split('\n');
  if (!/^# v[23] git bundle$/.test(signature)) throw refusal('changes.bundle is not a git bundle');
  const refs = lines.filter((line) => !/^[-@]/.test(line));
  if (refs.join('\n') !== `${head} ${BUNDLE_REF}`)
    throw refusal('changes.bundle does not hold the reported commit alone');
  const prerequisites = lines.flatMap((line) => /^-([0-9a-f]{40,64})\b/.exec(line)?.[1] ?? []);
  return { pack: bundle.subarray(end + 2), prerequisites };
}

async function lineOfCommits(git: Git, base: string, head: string): Promise<Commit[]> {
  const commits: Commit[] = [];
  for (let id = head; id !== base; ) {
    if (commits.length === MOST_COMMITS) throw refusal(`it holds more than ${MOST_COMMITS} commits`);
    const commit = await readCommit(git, id).catch(() => undefined);
    const [parent, ...others] = commit?.parents ?? [];
    if (!commit || !parent) throw refusal('its commits do not follow its base in one line');
    if (others.length > (commits.some(isMerge) ? 0 : 1)) throw refusal('it merges more than one commit');
    commits.unshift(commit);
    id = parent;
  }
  if (commits.length === 0) throw refusal('it holds no commit');
  return commits;
}
