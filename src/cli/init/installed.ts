import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';
import { ACTION } from './workflow.ts';

export const WORKFLOWS = '.github/workflows';

/** The first workflow of a checkout that uses this action, as a path from its root. */
export async function installedWorkflow(root: string): Promise<string | undefined> {
  const entries = (await unlessMissing(readdir(join(root, WORKFLOWS), { withFileTypes: true }))) ?? [];
  const uses = new RegExp(`^[ \\t-]*uses:[ \\t"']*${ACTION}@`, 'm');
  for (const { name } of entries.filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))) {
    if (uses.test(await readFile(join(root, WORKFLOWS, name), 'utf8'))) return `${WORKFLOWS}/${name}`;
  }
  return undefined;
}
