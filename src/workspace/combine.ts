import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Replacement } from '../core/workspace.ts';
import { ABSENT } from './index-entries.ts';
import { filesAt } from './repository.ts';
import type { Store } from './store.ts';
import { commitTree } from './tree.ts';

/** A commit on `commit`, with these paths replaced. It touches no worktree. */
export async function combine(store: Store, commit: string, replacements: readonly Replacement[]): Promise<string> {
  const entries = new Map<string, string>();
  for (const from of new Set(replacements.flatMap((each) => ('from' in each ? each.from : []))))
    for (const { path, mode, id } of (await filesAt(store, from)).entries?.() ?? [])
      entries.set(`${from} ${path}`, `${mode} ${id}`);
  const lines: string[] = [];
  for (const each of replacements) {
    const entry =
      'from' in each
        ? entries.get(`${each.from} ${each.path}`)
        : `100644 ${await store.git.run(['hash-object', '-w', '--stdin'], { input: each.text })}`;
    lines.push(`${entry ?? `${ABSENT} ${'0'.repeat(commit.length)}`}\t${each.path}\0`);
  }
  const index = join(store.dir, `index-${crypto.randomUUID()}`);
  const git = store.gitFor(store.dir, index);
  try {
    await git.run(['read-tree', commit]);
    await git.run(['update-index', '--replace', '-z', '--index-info'], { input: lines.join('') });
    return await commitTree(store, await git.run(['write-tree']), commit, 'Source and tests of two commits');
  } finally {
    await rm(index, { force: true });
  }
}
