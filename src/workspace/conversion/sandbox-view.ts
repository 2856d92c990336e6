// Keeps `git status` in the sandbox clean where git would store an untouched file differently.
import { copyFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from '../git.ts';
import { lines } from '../history/packs.ts';
import { indexEntries } from '../index-entries.ts';
import { rawInput } from '../raw-paths.ts';
import { NO_CONVERSION } from '../store.ts';
import { quoted } from './attributes.ts';
import type { CheckedOut } from './check-out.ts';

/** Writes the index and `info/attributes` of the sandbox's git directory `dir`. */
export async function showConversions(
  git: Git,
  index: string,
  checkedOut: CheckedOut | undefined,
  dir: string,
): Promise<void> {
  const known = checkedOut?.unnormalised ?? [];
  const ids = new Map(known.length > 0 ? (await indexEntries(git)).map(({ path, id }) => [path, id]) : []);
  const files = known.filter(({ path, id }) => ids.get(path) === id);
  const patterns = files
    .filter(({ asStored }) => asStored)
    .map(({ path }) => quoted(`/${path.replace(/[*?[\\]/g, '\\$&')}`));
  const rules = (checkedOut?.refused ? ['*'] : patterns).map((pattern) => `${pattern} ${NO_CONVERSION}`);
  await writeFile(join(dir, 'info/attributes'), lines(rules));

  // No attribute turns these files' bytes back into the stored ones.
  const hidden = files.filter(({ asStored }) => !asStored).map(({ path }) => path);
  if (hidden.length === 0) return copyFile(index, join(dir, 'index'));
  const copy = `${index}-shown`;
  await copyFile(index, copy);
  await git.run(['update-index', '--assume-unchanged', '-z', '--stdin'], {
    input: rawInput(hidden),
    variables: { GIT_INDEX_FILE: copy },
  });
  await copyFile(copy, join(dir, 'index'));
  await rm(copy);
}
