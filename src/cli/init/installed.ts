import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';

export const WORKFLOWS = '.github/workflows';

export interface InstalledWorkflow {
  /** From the checkout's root. */
  readonly path: string;
  /** `OWNER/NAME@REF`, on Gitea after the server's address. */
  readonly uses: string;
}

/** A copy may have any name. Then the step's own name tells, which `init` writes. */
const OURS = [
  /^[ \t-]*uses:[ \t"']*((?:https?:\/\/\S+\/)?[\w.-]+\/[\w.-]*vibe-runner[\w.-]*@[^\s"']+)/im,
  /^[ \t-]*name: Vibe Runner\s+uses:[ \t"']*([^\s"']+@[^\s"']+)/m,
];

/** The first workflow of a checkout that uses this action. */
export async function installedWorkflow(root: string): Promise<InstalledWorkflow | undefined> {
  const entries = (await unlessMissing(readdir(join(root, WORKFLOWS), { withFileTypes: true }))) ?? [];
  for (const { name } of entries.filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))) {
    const text = await readFile(join(root, WORKFLOWS, name), 'utf8');
    const uses = OURS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    if (uses) return { path: `${WORKFLOWS}/${name}`, uses };
  }
  return undefined;
}
