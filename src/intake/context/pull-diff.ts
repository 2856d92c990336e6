import { shorten } from './discussion.ts';
import { askMergeBase } from '../../forge/github/pinned-pull.ts';
import type { Forge } from '../../forge/github/client.ts';
import type { Project } from '../project.ts';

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
  const parted = mergeBase || (await local()) || (await askMergeBase(forge, base, head));
  const from =
    parted &&
    (await project.fetch([parted]).then(
      () => parted,
      () => undefined,
    ));

  const chunks: Buffer[] = [];
  let bytes = 0;
  const onOutput = (chunk: Buffer): void => {
    if (bytes <= 4 * DIFF_CHARACTERS) chunks.push(chunk);
    bytes += chunk.length;
  };
  const flags = ['--no-ext-diff', '--no-textconv', '--find-renames', '--patch', '--stat=200', '--stat-count=200'];
  await git.run(['diff-tree', '-r', ...flags, from || base, head], { onOutput, config: [['core.quotePath', 'false']] });
  const caveat = from
    ? ''
    : 'This is against the head of the base branch, so it may show newer work there as undone.\n';
  return caveat + shorten(Buffer.concat(chunks).toString().trimEnd(), DIFF_CHARACTERS);
}
