import type { Git } from './git.ts';
import { rawInput, rawPaths } from './raw-paths.ts';

/** One path's line of `git diff --raw`. The side on which it is absent has the mode `000000`. */
export interface RawChange {
  /** Raw. */
  readonly path: string;
  readonly oldMode: string;
  readonly newMode: string;
  readonly oldId: string;
  readonly newId: string;
}

export const ABSENT = '000000';

export const GITLINK = '160000';

export interface IndexEntry {
  /** Raw. */
  readonly path: string;
  readonly mode: string;
  readonly id: string;
}

export async function indexEntries(git: Git): Promise<IndexEntry[]> {
  return rawPaths(await git.bytes(['ls-files', '-z', '--stage'])).map((line) => {
    const tab = line.indexOf('\t');
    const [mode = '', id = ''] = line.slice(0, tab).split(' ');
    return { path: line.slice(tab + 1), mode, id };
  });
}

export function isRegularFile({ mode }: Pick<IndexEntry, 'mode'>): boolean {
  return mode.startsWith('100');
}

export function rawChanges(output: Buffer): RawChange[] {
  const fields = rawPaths(output);
  return Array.from({ length: fields.length / 2 }, (_, index) => {
    const [oldMode = '', newMode = '', oldId = '', newId = ''] = fields[index * 2]?.slice(1).split(' ') ?? [];
    return { path: fields[index * 2 + 1] ?? '', oldMode, newMode, oldId, newId };
  });
}

/** How the index differs from `commit`. */
export async function stagedChanges(git: Git, commit: string): Promise<RawChange[]> {
  return rawChanges(
    await git.bytes(['diff-index', '-z', '--cached', '--no-renames', '--ignore-submodules=all', commit, '--']),
  );
}

/** Takes these changes back in the index, and leaves the files alone. */
export async function unstage(git: Git, changes: readonly RawChange[]): Promise<void> {
  if (changes.length === 0) return;
  const input = rawInput(changes.map(({ oldMode, oldId, path }) => `${oldMode} ${oldId}\t${path}`));
  await git.run(['update-index', '-z', '--index-info'], { input });
}
