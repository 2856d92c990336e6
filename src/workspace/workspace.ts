import { copyFile, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../core/folders.ts';
import type { Remark } from '../core/report.ts';
import type { SandboxFolders } from '../core/runner.ts';
import type { SecretMasker } from '../core/secrets.ts';
import type { Comparison, Description, Workspace, WorkspaceRequest, Worktree } from '../core/workspace.ts';
import { describeChanges } from './changes/describe.ts';
import { patchBetween } from './changes/diff.ts';
import { pointerTo } from './guard/watch.ts';
import { mergeCommits } from './merge-tree.ts';
import { commitsHold, purgeSecrets } from './secret-scan.ts';
import { copySetupFiles, findSetupFiles, saveSetupFiles } from './setup-files.ts';
import { saveState } from './state.ts';
import { writeBundle } from './store.ts';
import { copySubmodules } from './submodules.ts';
import { type Parts, TaskBranch } from './task-branch.ts';
import { type Checkpoint, commitTree, Tree, treePaths } from './tree.ts';

/** So many paths are named in a report. */
const MOST_REMARKS = 1000;

/** The task's worktree. Its files pass through the private store; the real repository sees only the finished commit. */
export class GitWorkspace implements Workspace {
  readonly #parts: Parts;
  readonly #main: Tree;
  readonly #branch: TaskBranch;
  /** Checkpoints whose findings stand for good: the subtasks', and those from before an integration. */
  readonly #earlier: Checkpoint[] = [];
  readonly #discarded: Remark[] = [];
  #latest: Checkpoint | undefined;
  #committed: { tree: string; id: string } | undefined;

  constructor(parts: Parts) {
    const { store, scratch, state } = parts;
    this.#parts = parts;
    this.#main = new Tree(store, treePaths(join(scratch, 'main'), state.name), state.main, state);
    this.#branch = new TaskBranch(parts, this.#main.paths);
  }

  get ready(): boolean {
    return this.#parts.state.ready;
  }

  async register(): Promise<void> {
    // First, so that the next start finds the branch and the entry if this process is killed.
    await this.#save();
    await this.#branch.register();
  }

  async populate({ signal, meanwhile }: WorkspaceRequest): Promise<void> {
    const { repository, state } = this.#parts;
    await mkdir(this.#main.paths.sandboxGit);
    const checkout = this.#main.moveTo(state.main.head, signal);
    meanwhile?.(this.#main.places());
    await checkout;
    await this.#main.noteSubmodules();
    await copySubmodules(repository, this.#main.paths.root, Object.keys(state.main.submodules));
  }

  async finishSetup({ ran, ignore, secrets }: Parameters<Workspace['finishSetup']>[0]): Promise<string[]> {
    const { state, store } = this.#parts;
    const { root, home, index, startIndex } = this.#main.paths;
    const purge = (folder: string): Promise<string[]> => purgeSecrets(folder, ran ? secrets : []);
    const purged = [...(await purge(root)), ...(await purge(home)).map((path) => `~/${path}`)];
    if (ran) state.leftovers = await findSetupFiles(this.#main);
    const gitlinks = Object.keys(state.main.submodules);
    if (ran || gitlinks.length > 0) await saveSetupFiles(this.#main.paths, [...state.leftovers, ...gitlinks]);
    const moved = state.main.head !== state.startCommit;
    if (moved) await this.#main.guarded(() => this.#main.moveTo(state.startCommit));
    if (moved || gitlinks.length > 0) await this.#main.noteSubmodules();
    await writeFile(join(store.dir, 'info/exclude'), ignore.map((pattern) => `${pattern}\n`).join(''));
    await copyFile(index, startIndex);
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
    await copySetupFiles(tree.paths);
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
    // The same files keep the same commit, and with it the results of verify and the review.
    if (this.#committed?.tree !== tree)
      this.#committed = { tree, id: await commitTree(store, tree, state.startCommit, message) };
    state.main.head = this.#committed.id;
    return state.main.head === state.startCommit ? null : state.main.head;
  }

  guard(): Promise<Comparison> {
    return this.#branch.guard();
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
    return patchBetween(this.#parts.store.git, this.#parts.state.startCommit, commit);
  }

  holdsSecret(commit: string, masker: SecretMasker): Promise<boolean> {
    return commitsHold(this.#parts.store.git, this.#parts.state.baseCommit, commit, masker.spellings());
  }

  writeBundle(commit: string, file: string): Promise<void> {
    return writeBundle(this.#parts.store, this.#parts.state.baseCommit, commit, file);
  }

  deliver(commit: string, { held }: { held: boolean }): Promise<void> {
    return this.#branch.deliver(commit, held);
  }

  close(): Promise<void> {
    return this.#branch.close();
  }

  #save(): Promise<void> {
    return saveState(this.#parts.scratch, this.#parts.state);
  }
}

function distinct(remarks: readonly Remark[]): Remark[] {
  const all = [...new Map(remarks.map((remark) => [`${remark.path}\0${remark.reason}`, remark])).values()];
  if (all.length <= MOST_REMARKS) return all;
  return [...all.slice(0, MOST_REMARKS), { path: '…', reason: `and ${all.length - MOST_REMARKS} more` }];
}
