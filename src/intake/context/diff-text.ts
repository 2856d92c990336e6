// A change as the model reads it: every file by name, then as much of the patch as fits, source first.
import { changedFiles, patchBetween } from '../../workspace/changes/diff.ts';
import type { Git } from '../../workspace/git.ts';
import { shorten } from './sections.ts';

const DIFF_CHARACTERS = 60_000;
const LIST_CHARACTERS = 30_000;
const READ_BYTES = 32 * 1024 * 1024;
/** Less than this of a file's patch tells nothing. */
const SMALLEST_SHARE = 600;
const GENERATED =
  /(\.lock|\.lockb|-lock\.(json|yaml)|shrinkwrap\.json|\/go\.sum|\.lockfile|\.min\.(js|css)|\.map|\.snap)"?$|\/(dist|vendor|node_modules)\//;

/** It comes from git, since the API's diff follows the branch and not the pinned head. */
export async function diffText(git: Git, base: string, head: string): Promise<string> {
  const [files, patch] = await Promise.all([
    changedFiles(git, base, head),
    patchBetween(git, base, head, READ_BYTES, []),
  ]);
  if (files.length === 0) return '';
  const rows = files.map(
    ({ path, status, added, removed }) =>
      `${JSON.stringify(path).slice(1, -1)} (${status}, ${added === null ? 'binary' : `+${added} -${removed}`})`,
  );
  const list = shorten(rows.join('\n'), LIST_CHARACTERS);
  const whole = `\`git diff ${base.slice(0, 12)} ${head.slice(0, 12)}\` shows all of it.`;
  return `${list}\n${whole}\n\n${fitDiff(patch, DIFF_CHARACTERS - list.length)}`;
}

export function fitDiff(patch: string, most: number): string {
  const files = patch.split(/^(?=diff --git )/m).map((text) => text.trimEnd());
  const isGenerated = (text: string): boolean => GENERATED.test(/^.*/.exec(text)?.[0] ?? '');
  const source = shared(
    files.filter((text) => !isGenerated(text)),
    most,
  );
  const generated = files.filter(isGenerated);
  const rest = shared(generated, Math.min(most - source.join('\n').length, generated.length * 4 * SMALLEST_SHARE));
  const missing = files.length - source.length - rest.length;
  return [...source, ...rest, ...(missing > 0 ? [`[The patch of ${missing} more files is left out.]`] : [])].join('\n');
}

/** Small patches stay whole, and the large ones share what is left. */
function shared(all: readonly string[], most: number): string[] {
  let room = most;
  const texts = all.filter((text) => (room -= Math.min(text.length, SMALLEST_SHARE) + 20) >= 0);
  let [left, share] = [most - 20 * texts.length, Infinity];
  for (const [index, size] of texts
    .map(({ length }) => length)
    .sort((a, b) => a - b)
    .entries()) {
    share = Math.floor(left / (texts.length - index));
    if (size > share) break;
    [left, share] = [left - size, Infinity];
  }
  return texts.map((text) => shorten(text, share));
}
