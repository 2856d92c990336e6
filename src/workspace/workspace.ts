import { copyFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BegunMerge } from '../core/merge.ts';
import type { Remark } from '../core/report.ts';
import type { SandboxFolders } from '../core/runner.ts';
import type { SecretMasker } from '../core/secrets.ts';
import type {
  Comparison,
  Description,
  Replacement,
  RepositoryFiles,
  Reuse,
  Saved,
  SaveOptions,
  Workspace,
  WorkspaceRequest,
  Worktree,
} from '../core/workspace.ts';
import { describeChanges } from './changes/describe.ts';
import { patchBetween } from './changes/diff.ts';
import { combine } from './combine.ts';
import { Filters } from './filters.ts';
import { Forks } from './forks.ts';
import { changedGitFiles } from './guard/tracked.ts';
import { GitInstallations } from './installations.ts';
import { copyLeftOut, saveLeftOut, type SaveRules } from './left-out/files.ts';
import { distinct, leftOutReport } from './left-out/report.ts';
import { Stashes } from './left-out/stashes.ts';
import { finishMerge } from './merge/begin.ts';
import { describeResolution } from './merge/resolution.ts';
import { mergeCommits, mergeTrees } from './merge-tree.ts';
import { setAsidePreparedFiles } from './prepared-files.ts';
import { conversionNotes, sparseNotes } from './notes.ts';
import { readable } from './raw-paths.ts';
import { filesAt, isAncestor, subjectsUpTo } from './repository.ts';
import { commitsHold, purgeSecrets } from './secret-scan.ts';
import { discardSetupFiles, findSetupFiles, restoreSetupFiles, saveSetupFiles } from './setup-files.ts';
import { saveState } from './state.ts';
import { writeBundle } from './store.ts';
import { type Parts, TaskBranch } from './task-branch.ts';
import { commitTree, type Findings, type Shared, Tree, treePaths } from './tree.ts';

/** The task's worktree. Its files pass through the private store; the real repository sees only the finished commit. */
export class GitWorkspace implements Workspace {
  readonly installations: GitInstallations;
  readonly #parts: Parts;
  readonly #main: Tree;
  readonly #branch: TaskBranch;
  readonly #shared: Shared;
  readonly #forks: Forks;
  readonly #discarded: Remark[] = [];
  #repositoryNotes: string[] = [];
  #latest: Findings | undefined;
  #committed: { tree: string; id: string } | undefined;

  constructor(parts: Parts) {
    const { repository, store, history, submodules, scratch, state } = parts;
    const paths = treePaths(join(scratch, 'main'), state.name);
    const start = {
      get commit() {
        return state.startCommit;
      },
      index: paths.startIndex,
    };
    const filters = new Filters(repository, store, start, join(scratch, 'attributes'));
    this.#parts = parts;
    this.#shared = { store, history, submodules, filters, stashes: new Stashes(store, join(scratch, 'stashes')) };
    this.#main = new Tree(this.#shared, paths, state.main, state);
    this.#branch = new TaskBranch(parts, this.#main.paths);
    const keep = async (findings: Findings): Promise<void> => {
      await this.#keepForGood(findings);
      this.#discarded.push(...findings.discarded);
    };
    this.#forks = new Forks({ shared: this.#shared, scratch, state, pristine: paths.pristine, keep });
    const checkOut = (commit: string): Promise<Tree> => this.#forks.checkOut(commit);
    this.installations = new GitInstallations({ main: this.#main, state, checkOut, save: () => this.#save() });
  }

  get ready(): boolean {
    return this.#parts.state.ready;
  }

  get notes(): string[] {
    const { history, submodules, state } = this.#parts;
    const files = state.main.checkedOut ? conversionNotes(state.main.checkedOut) : [];
    return [...this.#repositoryNotes, ...history.notes, ...submodules.notes, ...files];
  }

  async register(): Promise<void> {
    // First, so that the next start finds the branch and the entry if this process is killed.
    await this.#save();
    await this.#branch.register();
  }

  async populate({ signal, meanwhile }: WorkspaceRequest): Promise<void> {
    const { repository, history, submodules, state } = this.#parts;
    await mkdir(this.#main.paths.sandboxGit);
    const work = Promise.allSettled([this.#main.moveTo(state.main.head, signal), history.fill(signal)]);
    meanwhile?.(this.#main.places());
    // Both settle first, so that no git is still writing when the caller starts to clean up.
    for (const result of await work) if (result.status === 'rejected') throw result.reason;
    await this.#main.noteSubmodules();
    // Now, so that the notes cover the commit that the agent starts on.
    if (state.startCommit !== state.main.head) await submodules.of(state.startCommit);
    this.#repositoryNotes = await sparseNotes(repository);
  }

  async finishSetup({ ran, ignore, secrets }: Parameters<Workspace['finishSetup']>[0]): Promise<string[]> {
    const { state, store } = this.#parts;
    const { root, home, index, startIndex } = this.#main.paths;
    const purge = (folder: string): Promise<string[]> => purgeSecrets(folder, ran ? secrets : []);
    const purged = [...(await purge(root)), ...(await purge(home)).map((path) => `~/${path}`)];
    if (ran) state.leftovers = await findSetupFiles(this.#main);
    const gitlinks = Object.keys(state.main.submodules);
    if (ran || gitlinks.length > 0) await saveSetupFiles(this.#main.paths, [...state.leftovers, ...gitlinks]);
    this.#forks.noteSetup(this.#main.modules, ran ? { leftovers: state.leftovers, submodules: gitlinks } : undefined);
    const moved = state.main.head !== state.startCommit;
    if (moved) await this.#main.guarded(() => this.#main.moveTo(state.startCommit));
    if (moved || gitlinks.length > 0) await this.#main.noteSubmodules();
    await writeFile(join(store.dir, 'info/exclude'), ignore.map((pattern) => `${pattern}\n`).join(''));
    await copyFile(index, startIndex);
    // What setup stashed is not the agent's work.
    await rm(this.#main.paths.shown, { force: true });
    state.ready = true;
    await this.#save();
    return purged;
  }

  discardSetup(): Promise<void> {
    return discardSetupFiles(this.#main);
  }

  finishPrepare(): Promise<string[]> {
    return setAsidePreparedFiles(this.#main, this.#parts.store);
  }

  get setupFiles(): string {
    return this.#main.paths.pristine;
  }

  get setupPaths(): string[] {
    return this.#parts.state.leftovers.map(readable);
  }

  filesAt(commit: string): Promise<RepositoryFiles> {
    return filesAt(this.#parts.store, commit);
  }

  subjectsUpTo(commit: string): Promise<string[]> {
    return subjectsUpTo(this.#parts.store, commit);
  }

  combine(commit: string, replacements: readonly Replacement[]): Promise<string> {
    return combine(this.#parts.store, commit, replacements);
  }

  restoreSetup(dir: string): Promise<boolean> {
    return restoreSetupFiles(this.#main, dir);
  }

  async folders(): Promise<SandboxFolders> {
    if (this.ready) await this.#main.takeStashes();
    return this.#main.folders();
  }

  uncommittable(paths: readonly string[]): Promise<Remark[]> {
    return this.#main.uncommittable(paths);
  }

  async checkpoint(message: string): Promise<string> {
    this.#latest = await this.#main.checkpoint(message);
    this.#discarded.push(...this.#latest.discarded);
    return this.#main.state.head;
  }

  async fork(commit: string, reuse?: Reuse): Promise<Worktree> {
    return this.#forks.open(commit, await this.installations.pristineFor(commit), reuse);
  }

  async integrate(commit: string, message: string): Promise<{ head: string; conflicts: readonly string[] }> {
    const merge = await mergeCommits(this.#parts.store.git, this.#main.state.head, commit, message);
    if (merge.conflicts) return { head: this.#main.state.head, conflicts: merge.conflicts };
    if (this.#latest) await this.#keepForGood(this.#latest);
    this.#latest = undefined;
    await this.#main.guarded(() => this.#main.moveTo(merge.commit));
    // Recovery must know which commit the files were checked out from.
    await this.#save();
    return { head: merge.commit, conflicts: [] };
  }

  async applyBundle(file: string, base: string, head: string): Promise<boolean> {
    const { store, state } = this.#parts;
    if ((await store.git.attempt(['bundle', 'unbundle', file])).status !== 0) return false;
    const parents = await store.git.run(['rev-parse', `${head}^@`]);
    const isSameMerge = parents === `${state.merge?.ours}\n${state.merge?.theirs}`;
    // The files of another merge would bring the base branch's work in as the agent's.
    if (parents.includes('\n') && !isSameMerge) return false;
    const follows = isSameMerge || (await isAncestor(store, state.main.head, head));
    const tree = await mergeTrees(store.git, follows ? state.main.head : base, state.main.head, head);
    if (!tree) return false;
    const commit = await commitTree(store, tree, state.main.head, 'Work of an interrupted attempt');
    await this.#main.guarded(() => this.#main.moveTo(commit));
    await this.#save();
    return true;
  }

  async begunMerge(): Promise<BegunMerge> {
    const { conflicts = [], details = [], forPeople = [] } = this.#parts.state.merge ?? {};
    const paths = conflicts.map(({ path }) => Buffer.from(path).toString('latin1'));
    const filters = await this.#shared.filters.besideWorktree(this.#main.paths.root, paths);
    const filtered = Array.from(filters.keys(), (path) => ({ path: readable(path), reason: 'under a git filter' }));
    return { conflicts, details, forPeople: [...forPeople, ...filtered] };
  }

  async moveOnto(commit: string): Promise<boolean> {
    const { history, store, state } = this.#parts;
    if (state.startCommit !== state.baseCommit) return false;
    await history.follow(commit);
    const tree = await mergeTrees(store.git, state.startCommit, commit, state.main.head);
    if (!tree) return false;
    const moved = await commitTree(store, tree, commit, 'Work on top of newer commits');
    await this.#main.guarded(() => this.#main.moveTo(moved));
    await store.gitFor(this.#main.paths.root, this.#main.paths.startIndex).run(['read-tree', commit]);
    await this.#main.noteSubmodules();
    state.mergeBase ??= state.baseCommit;
    [state.startCommit, state.baseCommit, state.moved, this.#committed] = [commit, commit, true, undefined];
    await this.#save();
    return true;
  }

  async commit(message: string): Promise<string | null> {
    const { store, state } = this.#parts;
    const tree = await store.git.run(['rev-parse', `${await this.checkpoint(message)}^{tree}`]);
    const { merge, startCommit } = state;
    // The same files keep the same commit, and with it the results of verify and the review.
    if (this.#committed?.tree !== tree) {
      const id = merge ? finishMerge(store, merge, tree, message) : commitTree(store, tree, startCommit, message);
      this.#committed = { tree, id: await id };
    }
    state.main.head = this.#committed.id;
    return state.main.head === state.startCommit ? null : state.main.head;
  }

  guard(): Promise<Comparison> {
    return this.#branch.guard();
  }

  async describe(commit: string | null): Promise<Description> {
    const { store, state } = this.#parts;
    const head = commit ?? state.baseCommit;
    const base = commit ? (state.mergeBase ?? state.baseCommit) : head;
    const [{ toolFiles, ...changes }, usedByGit] = await Promise.all([
      describeChanges(store.git, base, head),
      this.#gitFiles(base, head),
    ]);
    const flagged = new Set(usedByGit.map(({ path }) => path));
    const stashes = await this.#shared.stashes.missingFrom(state.main.head);
    const { leftOut, ignored, incomplete } = leftOutReport(this.#findings(), stashes);
    return {
      changes: { ...changes, leftOut, ignored, ...(commit && base !== state.baseCommit && { sinceMergeBase: true }) },
      toolFiles: [...usedByGit, ...toolFiles.filter(({ path }) => !flagged.has(path))],
      sandboxGit: distinct(this.#discarded),
      incomplete,
      ...(state.moved && { movedOnto: state.baseCommit }),
      ...(state.merge && { merge: await describeResolution(store.git, state.merge, commit ?? state.startCommit) }),
    };
  }

  saveLeftOut(dir: string, masker: SecretMasker, options?: SaveOptions): Promise<Saved> {
    return saveLeftOut(this.#findings().reverse(), this.#parts.scratch, dir, this.#saveRules(masker, options));
  }

  async saveStashes(dir: string, masker: SecretMasker, options?: SaveOptions): Promise<Saved> {
    if (this.ready) await this.#main.takeStashes();
    return this.#shared.stashes.save(this.#main.state.head, dir, this.#saveRules(masker, options));
  }

  diff(commit: string): Promise<string> {
    return patchBetween(this.#parts.store.git, this.#parts.state.startCommit, commit);
  }

  holdsSecret(commit: string, masker: SecretMasker): Promise<boolean> {
    const { store, state } = this.#parts;
    return commitsHold(store.git, state.baseCommit, commit, masker.spellings(), state.mergeBase);
  }

  writeBundle(commit: string, file: string): Promise<void> {
    const { store, state } = this.#parts;
    return writeBundle(store, state.baseCommit, commit, file, state.mergeBase);
  }

  deliver(commit: string, { held }: { held: boolean }): Promise<void> {
    return this.#branch.deliver(commit, held);
  }

  async close(): Promise<void> {
    await this.#parts.history.close();
    await this.#branch.close();
  }

  /** The oldest first. */
  #findings(): Findings[] {
    return [...(this.#parts.state.earlier ?? []), ...(this.#latest ? [this.#latest] : [])];
  }

  /** The files are about to be removed with a subtask's worktree, or to be reset by an integration. */
  async #keepForGood(findings: Findings): Promise<void> {
    const { scratch, state } = this.#parts;
    if (findings.leftOut.length + findings.generated.length === 0) return;
    const root = await mkdtemp(join(scratch, 'left-out-'));
    await copyLeftOut([findings], root);
    (state.earlier ??= []).push({ ...findings, root });
    await this.#save();
  }

  async #gitFiles(base: string, head: string): Promise<Description['toolFiles']> {
    const { repository, store } = this.#parts;
    const gits = { parser: store.git, objects: store.git };
    // Configuration that cannot be read makes the guard's status `unknown`, and must not keep the work from being saved.
    const changes = await changedGitFiles(repository, gits, base, head).catch(() => []);
    return changes.map(({ path, reason }) => ({ path: readable(path), reason, usedByGit: true }));
  }

  #saveRules(masker: SecretMasker, options?: SaveOptions): SaveRules {
    return { secrets: masker.spellings(), includeFiltered: options?.includeFiltered ?? this.#parts.state.keepBranch };
  }

  #save(): Promise<void> {
    return saveState(this.#parts.scratch, this.#parts.state);
  }
}
