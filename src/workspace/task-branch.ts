import { mkdir, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { VibeError } from '../core/errors.ts';
import type { Comparison } from '../core/workspace.ts';
import { addWorktree, adminDirOf, advanceBranch, deleteBranch, removeWorktreeEntry } from './branch.ts';
import { baselineFiles } from './guard/baseline.ts';
import type { Snapshot } from './guard/snapshot.ts';
import { checkGuard, type Watched, worktreeEntries } from './guard/watch.ts';
import type { History } from './history/history.ts';
import { withRepositoryLock } from './lock.ts';
import type { Repository } from './repository.ts';
import type { WorkspaceState } from './state.ts';
import { type Store, writeBundle } from './store.ts';
import type { SubmoduleSources } from './submodules/sources.ts';
import type { TreePaths } from './tree.ts';

export interface Parts {
  readonly repository: Repository;
  readonly scratch: string;
  readonly store: Store;
  readonly history: History;
  readonly submodules: SubmoduleSources;
  readonly state: WorkspaceState;
  readonly snapshot: Snapshot | undefined;
}

/** All that a task does to the real repository: its branch, its worktree's entry, and the guard over both. */
export class TaskBranch {
  readonly #parts: Parts;
  readonly #watched: Watched;
  #suspect = false;
  #delivered = false;

  constructor(parts: Parts, { root, sandboxGit }: TreePaths) {
    const { repository, store } = parts;
    this.#parts = parts;
    this.#watched = { repository, parser: store.git, root, sandboxGit, adminDir: adminDirOf(repository, root) };
  }

  get #start(): string {
    const { merge, startCommit } = this.#parts.state;
    return merge?.ours ?? startCommit;
  }

  async register(): Promise<void> {
    const { repository, state } = this.#parts;
    // A branch of that name in a job's checkout is not ours to move, so the worktree is then detached.
    const branch = state.keepBranch || state.createdBranch ? state.branch : undefined;
    await withRepositoryLock(repository, () => addWorktree(repository, this.#watched.root, this.#start, branch));
    state.worktreeEntries = await worktreeEntries(this.#watched);
  }

  async guard(): Promise<Comparison> {
    const { state, snapshot } = this.#parts;
    const comparison = await checkGuard(this.#watched, state.snapshotFile, snapshot, state.worktreeEntries);
    this.#suspect = comparison.status !== 'clean';
    return comparison;
  }

  async deliver(commit: string, held: boolean): Promise<void> {
    const { repository, scratch, store, state } = this.#parts;
    if (!state.keepBranch) return;
    const waiting = baselineFiles(repository, state.branch).held;
    const bundle = held ? waiting : join(scratch, 'branch.bundle');
    await mkdir(dirname(bundle), { recursive: true });
    await writeBundle(store, state.baseCommit, commit, bundle);
    if (!held) {
      if (!(await advanceBranch(repository, state.branch, bundle))) {
        const cure = "Fetch the work from the Proposal's changes.bundle.";
        throw new VibeError('git', `The branch ${state.branch} has moved since the run began. ${cure}`);
      }
      // What an earlier run left waiting no longer fits on the branch, and would stop every merge.
      await rm(waiting, { force: true });
    }
    this.#delivered = true;
  }

  async close(): Promise<void> {
    const { repository, state } = this.#parts;
    await removeWorktreeEntry(repository, this.#watched.root);
    // An empty branch that the guard objected to stays, with its snapshot, for `guard diff`.
    if (!state.createdBranch || this.#delivered || this.#suspect) return;
    // Another run that started at the same moment may have won the branch.
    if (!(await withRepositoryLock(repository, () => deleteBranch(repository, state.branch, this.#start)))) return;
    await rm(state.snapshotFile, { force: true });
    if (!state.keepBranch) return;
    const guardFolder = dirname(state.snapshotFile);
    for (const folder of [guardFolder, dirname(guardFolder)]) await rmdir(folder).catch(() => {});
  }
}
