import { lstat, readFile } from 'node:fs/promises';
import { unlessMissing, VibeError } from '../core/errors.ts';
import { LIMITS, mebibytes } from '../core/limits.ts';
import { BUNDLE_REF } from '../core/proposal.ts';
import type { Git } from '../workspace/git.ts';
import { DEPTHS, type Mirror } from './mirror.ts';
import { type Commit, readCommit } from './objects.ts';

/** A run adds one commit, so only work that was continued many times has more. */
const MOST_COMMITS = 100;

/** Trees, commits and the pack's framing come on top of the files. */
const LARGEST_BUNDLE = LIMITS.changedBytes + 32 * 1024 * 1024;

export function refusal(cause: string): VibeError {
  return new VibeError('refused', `The Proposal was refused, and nothing was pushed: ${cause}.`);
}

/** Takes in the bundle's objects, and gives its commits, oldest first. They must lead from `base` to `head` in a line. */
export async function importBundle(
  mirror: Mirror,
  file: string,
  { base, head }: { base: string; head: string },
  signal?: AbortSignal,
): Promise<Commit[]> {
  const stats = await unlessMissing(lstat(file));
  if (!stats?.isFile()) throw refusal('changes.bundle is missing');
  if (stats.size > LARGEST_BUNDLE) throw refusal(`changes.bundle is over ${mebibytes(LARGEST_BUNDLE)}`);
  await importPack(mirror, packOf(await readFile(file), head), base, signal);
  return lineOfCommits(mirror.git, base, head);
}

async function importPack(mirror: Mirror, input: Buffer, base: string, signal?: AbortSignal): Promise<void> {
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
    await mirror.fetch(base, deeper);
  }
}

function packOf(bundle: Buffer, head: string): Buffer {
  const end = bundle.subarray(0, 1024 * 1024).indexOf('\n\n');
  const [signature = '', ...lines] = bundle.subarray(0, Math.max(end, 0)).toString().split('\n');
  if (!/^# v[23] git bundle$/.test(signature)) throw refusal('changes.bundle is not a git bundle');
  const refs = lines.filter((line) => !/^[-@]/.test(line));
  if (refs.join('\n') !== `${head} ${BUNDLE_REF}`)
    throw refusal('changes.bundle does not hold the reported commit alone');
  return bundle.subarray(end + 2);
}

async function lineOfCommits(git: Git, base: string, head: string): Promise<Commit[]> {
  const commits: Commit[] = [];
  for (let id = head; id !== base; ) {
    if (commits.length === MOST_COMMITS) throw refusal(`it holds more than ${MOST_COMMITS} commits`);
    const commit = await readCommit(git, id).catch(() => undefined);
    const [parent, ...others] = commit?.parents ?? [];
    if (!commit || !parent || others.length > 0) throw refusal('its commits do not follow its base in one line');
    commits.unshift(commit);
    id = parent;
  }
  if (commits.length === 0) throw refusal('it holds no commit');
  return commits;
}
