import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { pathMatcher } from '../core/path-patterns.ts';
import type { Remark } from '../core/report.ts';
import type { SandboxFolders } from '../core/runner.ts';
import { collect } from './collect.ts';
import type { Git } from './git.ts';
import { inQuarantine, type Quarantined } from './quarantine.ts';
import { lineage, readable } from './raw-paths.ts';
import { buildSandboxGit, inspectSandboxGit, type View } from './sandbox-git.ts';
import type { Store } from './store.ts';
import { fingerprint, gitlinksOf } from './submodules.ts';

/** One worktree's folders. A sandbox is given `root`, `home` and `sandboxGit`, and never their parent. */
export interface TreePaths {
  readonly root: string;
  readonly home: string;
  readonly sandboxGit: string;
  readonly index: string;
  readonly aside: string;
  /** Shared by a task's worktrees: what setup left, and the index as it was before any agent. */
  readonly pristine: string;
  readonly startIndex: string;
}

/** `dir` lies directly in the run's private folder. */
export function treePaths(dir: string, name: string): TreePaths {
  const scratch = dirname(dir);
  return {
    root: join(dir, name),
    home: join(dir, 'home'),
    sandboxGit: join(dir, 'git'),
    index: join(dir, 'index'),
    aside: join(dir, 'aside'),
    pristine: join(scratch, 'pristine'),
    startIndex: join(scratch, 'start-index'),
  };
}

/** Plain data, so that the work of a killed process can still be collected. */
export interface TreeState {
  head: string;
  /** A fingerprint for each gitlink's raw path. */
  submodules: Record<string, string>;
}

export interface TreeRules {
  readonly branch: string;
  readonly startCommit: string;
  readonly protectedFiles: readonly string[];
  /** The raw paths that setup left. */
  readonly leftovers: readonly string[];
}

export interface Checkpoint {
  readonly tree: string;
  readonly leftOut: Remark[];
  /** Configuration, hooks and repositories that the sandbox wrote. */
  readonly discarded: Remark[];
  readonly overLimit?: string;
}

/** A folder of files with an index in the private store. */
export class Tree {
  readonly git: Git;
  readonly paths: TreePaths;
  readonly state: TreeState;
  readonly #store: Store;
  readonly #rules: TreeRules;

  constructor(store: Store, paths: TreePaths, state: TreeState, rules: TreeRules) {
    this.git = store.gitFor(paths.root, paths.index);
    this.paths = paths;
    this.state = state;
    this.#store = store;
    this.#rules = rules;
  }

  /** Makes the tracked files those of `commit`. Git replaces a link that is in its way, and never writes through one. */
  async moveTo(commit: string, signal?: AbortSignal): Promise<void> {
    // One core is left to the container's start and the loading of the model's SDK.
    const workers = String(Math.max(availableParallelism() - 1, 1));
    await this.git.run(['read-tree', '--reset', '-u', commit], { config: [['checkout.workers', workers]], signal });
    this.state.head = commit;
  }

  /** Notes the submodules as they are now, so that later edits beneath them can be reported. */
  async noteSubmodules(): Promise<void> {
    const prints = (await gitlinksOf(this.git)).map(
      async (path) => [path, await fingerprint(this.paths.root, path)] as const,
    );
    this.state.submodules = Object.fromEntries(await Promise.all(prints));
  }

  async folders(): Promise<SandboxFolders> {
    await buildSandboxGit(this.#store, this.#view());
    return this.places();
  }

  places(): SandboxFolders {
    return {
      root: this.paths.root,
      home: this.paths.home,
      git: { dir: this.paths.sandboxGit, objects: this.#store.objects },
    };
  }

  /** Runs host git on files that a sandbox has written. Only setup's nested repositories survive it. */
  guarded<T>(action: () => Promise<T>): Promise<Quarantined<T>> {
    const setupFileOf = this.#setupFileFinder();
    return inQuarantine({ ...this.paths, keep: (path) => setupFileOf(path) !== undefined }, action);
  }

  async checkpoint(message: string): Promise<Checkpoint> {
    const { root } = this.paths;
    const gitlinks = Object.keys(this.state.submodules);
    const { startCommit, protectedFiles } = this.#rules;
    const rules = {
      gitlinks,
      startCommit,
      isProtected: pathMatcher(protectedFiles),
      setupFileOf: this.#setupFileFinder(),
    };
    const { result, discarded, tooDeep } = await this.guarded(() => collect(this.git, this.paths, rules));
    const { tree, leftOut, overLimit } = result;
    for (const path of tooDeep) leftOut.push({ path: `${readable(path).slice(0, 200)}…`, reason: 'nested too deep' });
    for (const path of gitlinks) {
      const edited = (await fingerprint(root, path)) !== this.state.submodules[path];
      if (edited) leftOut.push({ path: readable(path), reason: 'edits inside a submodule' });
    }
    const written = await inspectSandboxGit(this.#store, this.#view());
    this.state.head = await commitTree(this.#store, tree, this.state.head, message);
    const nested = discarded.slice(0, 100).map((path) => ({ path: readable(path), reason: 'nested repository' }));
    return { tree, leftOut, overLimit, discarded: [...written, ...nested] };
  }

  #view(): View {
    return { dir: this.paths.sandboxGit, index: this.paths.index, head: this.state.head, branch: this.#rules.branch };
  }

  #setupFileFinder(): (path: string) => string | undefined {
    const leftovers = new Set(this.#rules.leftovers);
    return (path) => (leftovers.size > 0 ? lineage(path).find((part) => leftovers.has(part)) : undefined);
  }
}

/** A commit of `tree` on `parent`, or `parent` itself when it has that tree already. */
export async function commitTree({ git }: Store, tree: string, parent: string, message: string): Promise<string> {
  if (tree === (await git.run(['rev-parse', `${parent}^{tree}`]))) return parent;
  return git.run(['commit-tree', tree, '-p', parent], { input: `${message.replaceAll('\0', '').trim()}\n` });
}
