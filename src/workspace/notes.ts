// Sentences for the log, the model and the reviewer, about how the files differ from those of the checkout.
import { access } from 'node:fs/promises';
import { join } from 'node:path';
import type { CheckedOut } from './conversion/check-out.ts';
import { LFS } from './filters.ts';
import { readable } from './raw-paths.ts';
import type { Repository } from './repository.ts';

const MOST_NAMED = 5;

/** Raw names that a repository chose, each quoted on one short line. */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, MOST_NAMED).map((name) => JSON.stringify(readable(name).slice(0, 100)));
  return shown.join(', ') + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '');
}

export function conversionNotes({ filtered, refused, unnormalised }: CheckedOut): string[] {
  const notes = filtered.slice(0, MOST_NAMED).map(([filter, count]) => {
    const files = count === 1 ? '1 file is' : `${count} files are`;
    return filter === LFS
      ? `${files} in Git LFS. The workspace has only the pointers, so a test that needs the content cannot pass.`
      : `${files} under the git filter ${listed([filter])}, which is not run. The workspace has the stored bytes.`;
  });
  if (refused)
    notes.push(
      'Git refuses the attributes in .gitattributes, so no line ending or encoding was converted on checkout.',
    );
  const hidden = unnormalised.filter(({ asStored }) => !asStored).map(({ path }) => path);
  if (hidden.length > 0) {
    notes.push(
      `What is stored for ${listed(hidden)} does not follow .gitattributes. In the sandbox, git status and git diff show no change there, but edits are committed.`,
    );
  }
  return notes;
}

export async function sparseNotes({ git }: Repository): Promise<string[]> {
  const hasPatterns = await access(join(git.place.gitDir, 'info/sparse-checkout')).then(
    () => true,
    () => false,
  );
  if (!hasPatterns) return [];
  const { stdout } = await git.attempt(['config', '--type=bool', '--get', 'core.sparseCheckout']);
  return stdout.toString().trim() === 'true'
    ? ['The checkout is sparse. The workspace is not: it has every file of the commit.']
    : [];
}
