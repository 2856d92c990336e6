import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeDurably } from '../core/durable.ts';
import { unlessMissing } from '../core/errors.ts';
import type { Entry } from './guard/snapshot.ts';
import type { MergeState } from './merge/begin.ts';
import type { Findings, TreeState } from './tree.ts';

/** All that is needed to collect and remove a workspace whose process was killed. It lives and dies with the run. */
export interface WorkspaceState {
  /** A folder from which the repository is found. */
  readonly repository: string;
  readonly name: string;
  readonly branch: string;
  startCommit: string;
  baseCommit: string;
  /** Where the description of the change begins, if not at `baseCommit`. */
  mergeBase?: string;
  /** The task's merge. `startCommit` is then its `start`, which only the private store has. */
  readonly merge?: MergeState;
  /** Both commits were moved to a newer head of the branch. */
  moved?: boolean;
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
  /** Findings that stand for good: the subtasks', and those from before an integration. Absent until there is one. */
  earlier?: Findings[];
}

export async function saveState(dir: string, state: WorkspaceState): Promise<void> {
  await writeDurably(join(dir, 'workspace.json'), JSON.stringify(state));
}

export async function loadState(dir: string): Promise<WorkspaceState | undefined> {
  const text = await unlessMissing(readFile(join(dir, 'workspace.json'), 'utf8'));
  return text === undefined ? undefined : (JSON.parse(text) as WorkspaceState);
}
