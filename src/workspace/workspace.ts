import { mkdtemp, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { removeFolder } from '../core/folders.ts';
import type { Remark } from '../core/report.ts';
import type { SandboxFolders } from '../core/runner.ts';
import type { Scrubber } from '../core/secrets.ts';
import type { Comparison, Description, Workspace, Worktree } from '../core/workspace.ts';
import { addWorktree, adminDirOf, advanceBranch, refuseCheckedOut, removeWorktreeEntry } from './branch.ts';
import { describeChanges } from './changes/describe.ts';
import { baselineFiles } from './guard/baseline.ts';
import type { Snapshot } from './guard/snapshot.ts';
import { checkGuard, pointerTo, type Watched, worktreeEntries } from './guard/watch.ts';
import { mergeCommits } from './merge-tree.ts';
import { findLeftovers, handOut, setAside } from './pristine.ts';
import type { Repository } from './repository.ts';
import { commitsHold, purgeSecrets } from './secret-scan.ts';
import { saveState, type WorkspaceState } from './state.ts';
import { type Store, writeBundle } from './store.ts';
import { copySubmodules } from './submodules.ts';
import { type Checkpoint, commitTree, Tree, treePaths } from './tree.ts';

interface Parts {
  readonly repository: Repository;
  readonly scratch: string;
  readonly store: Store;
  readonly state: WorkspaceState;
  readonly snapshot: Snapshot | undefined;
}

/** The task's worktree. Its files pass through the private store; the real repository sees only the finished commit. */
export class GitWorkspace implements Workspace {
  readonly #parts: Parts;
  readonly #main: Tree;
  readonly #pristine: string;
  /** Checkpoints whose findings stand for good: the subtasks', and those from before an integration. */
  readonly #earlier: Checkpoint[] = [];
  readonly #discarded: Remark[] = [];
  #latest: Checkpoint | undefined;
  #comparison: Comparison | undefined;
  #delivered = false;

  constructor(parts: Parts) {
    const { store, scratch, state } = parts;
    this.#parts = parts;
    this.#main = new Tree(store, treePaths(join(scratch, 'main'), state.name), state.main, state);
    this.#pristine = join(scratch, 'pristine');
  }

  get ready(): boolean {
    return this.#parts.state.ready;
  }

  async register(onBranch: boolean): Promise<void> {
    const { repository, state } = this.#parts;
    await this.#save();
    await addWorktree(repository, this.#main.paths.root, state.startCommit, onBranch ? state.branch : undefined);
  }

  async populate(signal: AbortSignal): Promise<void> {
    const { repository, state } = this.#parts;
    [state.worktreeEntries] = await Promise.all([
      worktreeEntries(this.#watched()),
      this.#main.moveTo(state.main.head, signal),
    ]);
    await this.#main.noteSubmodules();
    if (repository.workTree)
      await copySubmodules(repository.workTree, this.#main.paths.root, Object.keys(state.main.submodules));
  }

  async finishSetup({ ran, ignore, secrets }: Parameters<Workspace['finishSetup']>[0]): Promise<string[]> {
    const { state, store } = this.#parts;
    const { root, home } = this.#main.paths;
    const purged: string[] = [];
    if (ran && secrets.length > 0) {
      purged.push(
        ...(await purgeSecrets(root, secrets)),
        ...(await purgeSecrets(home, secrets)).map((path) => `~/${path}`),
      );
    }
    if (ran) state.leftovers = await findLeftovers(this.#main);
    const gitlinks = Object.keys(state.main.submodules);
    if (ran || gitlinks.length > 0) await setAside(this.#pristine, this.#main.paths, [...state.leftovers, ...gitlinks]);
    const moved = state.main.head !== state.startCommit;
    if (moved) await this.#main.guarded(() => this.#main.moveTo(state.startCommit));
    if (moved || gitlinks.length > 0) await this.#main.noteSubmodules();
    await writeFile(join(store.dir, 'info/exclude'), ignore.map((pattern) => `${pattern}\n`).join(''));
    state.ready = true;
    await this.#save();
    return purged;
  }

  folders(): Promise<SandboxFolders> {
    return this.#main.folders();
  }

  async checkpoint(message: string): Promise<string> {
    this.#latest = await this.#main.checkpoint(message);
    this.#discarded.push(...this.#latest.discarded);
    return this.#main.state.head;
  }

  async fork(commit: string): Promise<Worktree> {
    const { scratch, store, state } = this.#parts;
    const dir = await mkdtemp(join(scratch, 'fork-'));
    const tree = new Tree(store, treePaths(dir, 'workspace'), { head: commit, submodules: {} }, state);
    // Setup's files go in first, while the folder is empty: the commit may hold links that a copy would follow.
    await handOut(this.#pristine, tree.paths);
    await writeFile(join(tree.paths.root, '.git'), pointerTo(join(dir, 'none')));
    await tree.moveTo(commit);
    await tree.noteSubmodules();
    return {
      folders: () => tree.folders(),
      checkpoint: async (message) => {
        const checkpoint = await tree.checkpoint(message);
        this.#earlier.push(checkpoint);
        this.#discarded.push(...checkpoint.discarded);
        return tree.state.head;
      },
      close: () => removeFolder(dir),
    };
  }

  async integrate(commit: string, message: string): Promise<{ head: string; conflicts: readonly string[] }> {
    const merge = await mergeCommits(this.#parts.store.git, this.#main.state.head, commit, message);
    if (merge.conflicts) return { head: this.#main.state.head, conflicts: merge.conflicts };
    if (this.#latest) this.#earlier.push(this.#latest);
    await this.#main.guarded(() => this.#main.moveTo(merge.commit));
    return { head: merge.commit, conflicts: [] };
  }

  async commit(message: string): Promise<string | null> {
    const { store, state } = this.#parts;
    const tree = await store.git.run(['rev-parse', `${await this.checkpoint(message)}^{tree}`]);
    state.main.head = await commitTree(store, tree, state.startCommit, message);
    return state.main.head === state.startCommit ? null : state.main.head;
  }

  async guard(): Promise<Comparison> {
    const { state, snapshot } = this.#parts;
    this.#comparison = await checkGuard(this.#watched(), state.snapshotFile, snapshot, state.worktreeEntries);
    return this.#comparison;
  }

  async describe(commit: string | null): Promise<Description> {
    const { store, state } = this.#parts;
    const { toolFiles, ...changes } = await describeChanges(store.git, state.baseCommit, commit ?? state.baseCommit);
    const checkpoints = [...this.#earlier, ...(this.#latest ? [this.#latest] : [])];
    return {
      changes: { ...changes, leftOut: distinct(checkpoints.flatMap(({ leftOut }) => leftOut)) },
      toolFiles,
      sandboxGit: distinct(this.#discarded),
      overLimit: checkpoints.find(({ overLimit }) => overLimit)?.overLimit,
    };
  }

  diff(commit: string): Promise<string> {
    return this.#parts.store.git.run([
      'diff-tree',
      '-r',
      '--stat',
      '--patch',
      '--find-renames',
      this.#parts.state.startCommit,
      commit,
    ]);
  }

  holdsSecret(commit: string, scrubber: Scrubber): Promise<boolean> {
    return commitsHold(this.#parts.store.git, this.#parts.state.baseCommit, commit, scrubber.spellings());
  }

  writeBundle(commit: string, file: string): Promise<void> {
    return writeBundle(this.#parts.store, this.#parts.state.baseCommit, commit, file);
  }

  async deliver(commit: string, { held }: { held: boolean }): Promise<void> {
    const { repository, scratch, state } = this.#parts;
    if (!state.keepBranch) return;
    const bundle = held ? baselineFiles(repository, state.branch).held : join(scratch, 'branch.bundle');
    await this.writeBundle(commit, bundle);
    if (!held) await advanceBranch(repository, state.branch, bundle, true);
    this.#delivered = true;
  }

  async close(): Promise<void> {
    const { repository, state } = this.#parts;
    await removeWorktreeEntry(repository, this.#main.paths.root);
    // An empty branch that the guard objected to stays, with its snapshot, for `guard diff`.
    const suspect = this.#comparison !== undefined && this.#comparison.status !== 'clean';
    if (state.createdBranch && !this.#delivered && !suspect) await this.#removeBranch();
  }

  async #removeBranch(): Promise<void> {
    const { repository, state } = this.#parts;
    try {
      // Another run that started at the same moment may have won the branch.
      await refuseCheckedOut(repository, state.branch);
      await repository.git.run(['update-ref', '-d', `refs/heads/${state.branch}`, state.startCommit]);
    } catch {
      return;
    }
    await rm(state.snapshotFile, { force: true });
    if (!state.keepBranch) return;
    for (const folder of [dirname(state.snapshotFile), dirname(dirname(state.snapshotFile))])
      await rmdir(folder).catch(() => {});
  }

  #watched(): Watched {
    const { repository, store } = this.#parts;
    const { root, sandboxGit } = this.#main.paths;
    return { repository, parser: store.git, root, sandboxGit, adminDir: adminDirOf(repository, root) };
  }

  #save(): Promise<void> {
    return saveState(this.#parts.scratch, this.#parts.state);
  }
}

function distinct(remarks: readonly Remark[]): Remark[] {
  return [...new Map(remarks.map((remark) => [`${remark.path}\0${remark.reason}`, remark])).values()];
}
