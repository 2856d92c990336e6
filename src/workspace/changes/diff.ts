import type { Changes } from '../../core/report.ts';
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

/** The file's text before and after; empty on a side where it does not exist. */
export function bothSides(git: Git, { oldId, newId }: FileChange): Promise<[string, string]> {
  const read = async (id: string): Promise<string> => (/^0+$/.test(id) ? '' : git.run(['cat-file', 'blob', id]));
  return Promise.all([read(oldId), read(newId)]);
}
