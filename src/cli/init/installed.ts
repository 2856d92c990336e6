import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';

const GITHUB_FOLDER = '.github/workflows';
const GITEA_FOLDER = '.gitea/workflows';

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

/** Gitea reads GitHub's folder only in a repository that lacks its own. */
export function workflowFolder(root: string, isOnGitea: boolean): string {
  return isOnGitea && existsSync(join(root, GITEA_FOLDER)) ? GITEA_FOLDER : GITHUB_FOLDER;
}

/** The first workflow of a checkout that uses this action. */
export async function installedWorkflow(
  root: string,
  folders: readonly string[] = [GITHUB_FOLDER, GITEA_FOLDER],
): Promise<InstalledWorkflow | undefined> {
  for (const folder of folders) {
    const entries = (await unlessMissing(readdir(join(root, folder), { withFileTypes: true }))) ?? [];
    for (const { name } of entries.filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))) {
      const text = await readFile(join(root, folder, name), 'utf8');
      const uses = OURS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
      if (uses) return { path: `${folder}/${name}`, uses };
    }
  }
  return undefined;
}
