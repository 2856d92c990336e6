import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../core/errors.ts';
import type { Entry } from './guard/snapshot.ts';
import type { TreeState } from './tree.ts';

/** All that is needed to collect and remove a workspace whose process was killed. It lives and dies with the run. */
export interface WorkspaceState {
  /** A folder from which the repository is found. */
  readonly repository: string;
  readonly name: string;
  readonly branch: string;
  readonly startCommit: string;
  readonly baseCommit: string;
  readonly protectedFiles: readonly string[];
  readonly keepBranch: boolean;
  /** We made the branch, so we remove it unless it ends up holding work. */
  createdBranch: boolean;
  readonly snapshotFile: string;
  worktreeEntries: Entry[];
  leftovers: string[];
  /** Setup is over, so whatever changes from here on is the agent's work. */
  ready: boolean;
  readonly main: TreeState;
}

export async function saveState(dir: string, state: WorkspaceState): Promise<void> {
  await writeFile(join(dir, 'workspace.partial'), JSON.stringify(state));
  await rename(join(dir, 'workspace.partial'), join(dir, 'workspace.json'));
}

export async function loadState(dir: string): Promise<WorkspaceState | undefined> {
  const text = await unlessMissing(readFile(join(dir, 'workspace.json'), 'utf8'));
  return text === undefined ? undefined : (JSON.parse(text) as WorkspaceState);
}
