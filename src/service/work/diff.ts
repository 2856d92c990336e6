import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../../core/folders.ts';
import { proposalFiles } from '../../core/proposal.ts';
import type { Report } from '../../core/report.ts';
import type { Environment } from '../../core/settings/environment.ts';
import { patchBetween } from '../../workspace/changes/diff.ts';
import { adoptObjectFormat, createBareRepository } from '../../workspace/repository.ts';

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
    await adoptObjectFormat(git, head);
    await mkdir(join(dir, 'objects/info'), { recursive: true });
    await writeFile(join(dir, 'objects/info/alternates'), `${join(folders.mirror, 'objects')}\n`);
    await git.run(['bundle', 'unbundle', proposalFiles(folders.proposal).bundle]);
    return await patchBetween(git, base, head, LONGEST_DIFF, []);
  } finally {
    await removeFolder(dir);
  }
}
