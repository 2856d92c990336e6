import type { Changes } from '../../core/report.ts';
import { decodeText } from '../../core/text-file.ts';
import { type Git, records } from '../git.ts';

export type FileChange = Changes['files'][number] & {
  readonly oldMode: string;
  readonly newMode: string;
  readonly oldId: string;
  readonly newId: string;
};

const STATUS: Readonly<Record<string, FileChange['status']>> = { A: 'added', D: 'deleted' };

export async function changedFiles(git: Git, base: string, commit: string): Promise<FileChange[]> {
  // Two records for each file, then one of line counts for each, in the same order.
  const fields = records(await git.run(['diff-tree', '-r', '-z', '--raw', '--numstat', '--no-renames', base, commit]));
  const total = fields.length / 3;
  const count = (text = '-'): number | null => (text === '-' ? null : Number(text));
  return Array.from({ length: total }, (_, index) => {
    const [oldMode = '', newMode = '', oldId = '', newId = '', letter = ''] =
      fields[index * 2]?.slice(1).split(' ') ?? [];
    const [added, removed] = fields[total * 2 + index]?.split('\t') ?? [];
    const path = fields[index * 2 + 1] ?? '';
    return {
      path,
      status: STATUS[letter] ?? 'modified',
      added: count(added),
      removed: count(removed),
      oldMode,
      newMode,
      oldId,
      newId,
    };
  });
}

/** The text of these blobs by id, from one process. Ids of anything else, such as an absent side's, are passed over. */
export async function readBlobs(git: Git, ids: readonly string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  if (ids.length === 0) return texts;
  const output = await git.bytes(['cat-file', '--batch'], { input: `${[...new Set(ids)].join('\n')}\n` });
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf('\n', at) + 1;
    const [id = '', type, size] = output.toString('latin1', at, start - 1).split(' ');
    at = size === undefined ? start : start + Number(size) + 1;
    if (type === 'blob') texts.set(id, decodeText(output.subarray(start, at - 1)));
  }
  return texts;
}

/** No model reads more of a patch than this. */
const PATCH_BYTES = 4 * 1024 * 1024;

export async function patchBetween(git: Git, base: string, commit: string, most = PATCH_BYTES, flags = ['--stat']) {
  const chunks: Buffer[] = [];
  let size = 0;
  const onOutput = (chunk: Buffer): void => {
    if (size < most) chunks.push(chunk);
    size += chunk.length;
  };
  const args = [
    'diff-tree',
    '-r',
    '--patch',
    '--find-renames',
    '--no-ext-diff',
    '--no-textconv',
    ...flags,
    base,
    commit,
  ];
  await git.bytes(args, { onOutput, config: [['core.quotePath', 'false']] });
  const patch = Buffer.concat(chunks).toString('utf8', 0, most);
  return size > most ? `${patch}\n[The diff is cut here. It has ${size} bytes.]\n` : patch;
}
