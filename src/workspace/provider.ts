import { mkdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { VibeError } from '../core/errors.ts';
import type { Remote } from '../core/remote.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { RepositoryFiles, WorkspaceProvider, WorkspaceRequest } from '../core/workspace.ts';
import { branchTip } from './branch.ts';
import { baselineFiles, loadSnapshot, saveSnapshot } from './guard/baseline.ts';
import { takeSnapshot } from './guard/snapshot.ts';
import { History } from './history/history.ts';
import { beginMerge } from './merge/begin.ts';
import { checkBranchName, filesAt, findRepository, isAncestor, type Repository } from './repository.ts';
import { loadState, type WorkspaceState } from './state.ts';
import { layOutConverting, layOutStore, openStore } from './store.ts';
import { SubmoduleSources } from './submodules/sources.ts';
import { GitWorkspace } from './workspace.ts';

export interface GitWorkspaceOptions {
  readonly repository: Repository;
  /** The run's private folder, outside the checkout. */
  readonly scratch: string;
  /** The work stays on a local branch, whose snapshot then outlives the run. */
  readonly keepBranch: boolean;
  /** Where to fetch the history, tags and submodules that the repository lacks. Without it, nothing is fetched. */
  readonly remote?: Remote;
  /** Where there is no `remote`, history alone may come from here. */
  readonly historyRemote?: Remote;
  /** The token is the repository's own, so it may be sent for submodules in other repositories of the forge. */
  readonly tokenReadsSubmodules?: boolean;
}

/** The built-in provider: git worktrees on this machine. */
export function gitWorkspaces(options: GitWorkspaceOptions): WorkspaceProvider {
  const listings = new Map<string, Promise<RepositoryFiles>>();
  return {
    filesAt(commit) {
      const listing = listings.get(commit) ?? filesAt(options.repository, commit);
      listings.set(commit, listing);
      return listing;
    },
    open: (request) => openWorkspace(options, request),
  };
}

/** The workspace that a dead process left in `scratch`, if it got that far. */
export async function reopenWorkspace(scratch: string, env: Environment): Promise<GitWorkspace | undefined> {
  const state = await loadState(scratch);
  const repository = state && (await findRepository(state.repository, env));
  if (!state || !repository) return undefined;
  const store = openStore(join(scratch, 'store'), repository);
  // It stays unfilled, since no sandbox is opened again.
  const history = new History(repository, store, scratch, { baseBranch: '', base: state.baseCommit, commits: [] });
  const submodules = new SubmoduleSources(repository, store, join(scratch, 'submodules'), {
    trustedCommit: state.baseCommit,
    signal: new AbortController().signal,
  });
  const snapshot = await loadSnapshot(state.snapshotFile);
  // An earlier release laid out less.
  await layOutConverting(store.dir, state.startCommit);
  return new GitWorkspace({ repository, scratch, store, history, submodules, state, snapshot });
}

async function openWorkspace(
  { repository, scratch, keepBranch, remote, historyRemote = remote, tokenReadsSubmodules }: GitWorkspaceOptions,
  request: WorkspaceRequest,
): Promise<GitWorkspace> {
  const { branch, baseBranch, startCommit, baseCommit, setupCommit, baseBranchCommit = setupCommit } = request.task;
  await checkBranchName(repository, branch);
  const store = openStore(join(scratch, 'store'), repository, request.task.commitEmail);
  const [tip] = await Promise.all([
    branchTip(repository, branch),
    layOutStore(join(scratch, 'store'), startCommit, repository.commonDir),
  ]);
  const reopening = keepBranch && tip !== undefined;
  if (reopening && !(await isAncestor(repository, tip, startCommit))) {
    throw new VibeError(
      'git',
      `The branch ${branch} holds other work. Delete it, or choose another with the branch setting.`,
    );
  }
  const { merge: wanted } = request.task;
  const sides = wanted && { ours: startCommit, theirs: wanted.commit, ancestor: wanted.ancestor };
  const merge = sides && (await beginMerge(store, sides, request.protectedFiles));
  const baseline = baselineFiles(repository, branch);
  const state: WorkspaceState = {
    repository: repository.workTree ?? repository.commonDir,
    name: basename(scratch),
    branch,
    startCommit: merge?.start ?? startCommit,
    baseCommit,
    mergeBase: request.task.mergeBase,
    merge,
    protectedFiles: request.protectedFiles,
    keepBranch,
    createdBranch: tip === undefined,
    snapshotFile: keepBranch ? baseline.snapshot : join(scratch, 'guard.json'),
    worktreeEntries: [],
    leftovers: [],
    ready: false,
    main: { head: setupCommit, submodules: {} },
  };
  const commits = [startCommit, baseCommit, setupCommit];
  const history = new History(repository, store, scratch, {
    baseBranch,
    base: baseBranchCommit,
    commits,
    remote: historyRemote,
  });
  const submodules = new SubmoduleSources(repository, store, join(scratch, 'submodules'), {
    trustedCommit: request.task.trustedCommit,
    remote,
    tokenReadsSubmodules,
    signal: request.signal,
  });
  const [snapshot] = await Promise.all([
    // A snapshot is never retaken for a branch that exists: that would excuse what an earlier run changed.
    reopening ? loadSnapshot(state.snapshotFile) : takeSnapshot(repository, store.git),
    history.locate(),
  ]);
  const workspace = new GitWorkspace({ repository, scratch, store, history, submodules, state, snapshot });
  try {
    await mkdir(join(scratch, 'main/home'), { recursive: true });
    await workspace.register();
    if (snapshot && !reopening) await saveSnapshot(state.snapshotFile, snapshot);
    if (keepBranch && !reopening) await rm(baseline.held, { force: true });
    await workspace.populate(request);
    return workspace;
  } catch (error) {
    await workspace.close();
    throw error;
  }
}
