import { createHash } from 'node:crypto';
import type { Changes } from '../core/report.ts';
import { changedFiles, patchBetween } from '../workspace/changes/diff.ts';
import type { Mirror } from './mirror.ts';
import type { ProposedCommits } from './proposed-commits.ts';
import { mergeBaseIn } from './proposed-merge.ts';

/** What a pull request changes once it has this work: from its merge base, and so with the work of earlier runs. */
export interface WholeChange {
  readonly files: Changes['files'];
  readonly patch: string;
  readonly mergeBase?: string;
}

export async function wholeChange(mirror: Mirror, work: ProposedCommits, into: string): Promise<WholeChange> {
  const { git } = mirror;
  const head = work.commits.at(-1)?.id ?? work.base;
  const onBase = work.merge?.commit ?? (work.continues ? undefined : work.base);
  const mergeBase = onBase ?? (await mergeBaseIn(mirror, work.base, mirror.tip(into) ?? work.base));
  const from = mergeBase ?? work.base;
  const changed = from === work.base ? work.files : await changedFiles(git, from, head);
  const files = changed.map(({ path, status, added, removed }) => ({ path, status, added, removed }));
  return { files, mergeBase, patch: patchId(await patchBetween(git, from, head, undefined, [])) };
}

/** The same for the same edits. Unlike git's patch id, it stays the same when only the lines around them change. */
export function patchId(diff: string): string {
  const hash = createHash('sha256');
  // Only its id shows what a binary file holds.
  const text = diff.replace(/^index \w+\.\.(\w{7}).*\n(?=Binary files )/gm, '+$1\n');
  for (const [line] of text.matchAll(/^(?:[-+[]|diff --git |new mode )[^\n]*/gm)) hash.update(`${line}\n`);
  return hash.digest('hex').slice(0, 20);
}
