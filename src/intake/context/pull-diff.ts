import type { Forge } from '../../forge/forge.ts';
import { patchBetween } from '../../workspace/changes/diff.ts';
import type { Project } from '../project.ts';
import { shorten } from './discussion.ts';

const DIFF_CHARACTERS = 60_000;

interface Range {
  readonly base: string;
  readonly head: string;
  readonly mergeBase?: string;
}

/** What a pull request changes. It comes from git, since the API's diff follows the branch and not the pinned head. */
export async function pullDiff(project: Project, forge: Forge, { base, head, mergeBase }: Range): Promise<string> {
  const { git } = project.repository;
  const local = async (): Promise<string> => (await git.attempt(['merge-base', base, head])).stdout.toString().trim();
  // A shallow repository cannot tell where two branches parted.
  const parted = mergeBase || (await local()) || (await forge.mergeBase(base, head));
  const from =
    parted &&
    (await project
      .fetch([parted])
      .then(() => parted)
      .catch(() => undefined));
  const patch = await patchBetween(git, from || base, head, 4 * DIFF_CHARACTERS, ['--stat=200', '--stat-count=200']);
  const caveat = from
    ? ''
    : 'This is against the head of the base branch, so it may show newer work there as undone.\n';
  return caveat + shorten(patch.trimEnd(), DIFF_CHARACTERS);
}
