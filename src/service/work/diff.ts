import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../../core/folders.ts';
import { proposalFiles } from '../../core/proposal.ts';
import type { Report } from '../../core/report.ts';
import type { Environment } from '../../core/settings/environment.ts';
import { createBareRepository } from '../../workspace/repository.ts';

const LONGEST_DIFF = 512 * 1024;

interface Folders {
  readonly proposal: string;
  /** Holds the base commit. Only its objects are read, since the guard may have objected to its configuration. */
  readonly mirror: string;
  readonly temporary: string;
}

/** What a Proposal changes, for the dashboard. `undefined` where it has no bundle. */
export async function diffOf(report: Report, folders: Folders, env: Environment): Promise<string | undefined> {
  const [base, head] = [report.task.baseCommit, report.headCommit];
  if (base === null || head === null) return undefined;
  const dir = await mkdtemp(join(folders.temporary, 'diff-'));
  try {
    const { git } = await createBareRepository(dir, env);
    await mkdir(join(dir, 'objects/info'), { recursive: true });
    await writeFile(join(dir, 'objects/info/alternates'), `${join(folders.mirror, 'objects')}\n`);
    await git.run(['bundle', 'unbundle', proposalFiles(folders.proposal).bundle]);
    const chunks: Buffer[] = [];
    let size = 0;
    const onOutput = (chunk: Buffer): void => {
      if (size < LONGEST_DIFF) chunks.push(chunk);
      size += chunk.length;
    };
    const flags = ['-r', '--patch', '--find-renames', '--no-ext-diff', '--no-textconv'];
    await git.run(['diff-tree', ...flags, base, head], { onOutput, config: [['core.quotePath', 'false']] });
    const text = Buffer.concat(chunks).subarray(0, LONGEST_DIFF).toString();
    return size > LONGEST_DIFF ? `${text}\n[The diff is cut here. It has ${size} bytes.]\n` : text;
  } finally {
    await removeFolder(dir);
  }
}
