import { lstat, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { unlessMissing } from '../core/errors.ts';
import { pathMatcher } from '../core/path-patterns.ts';
import type { Remark } from '../core/report.ts';
import type { SandboxFolders } from '../core/runner.ts';
import { type Collected, collect, IN_SETUP_FOLDER, REFUSED_NAME } from './collect.ts';
import { type CheckedOut, checkOut } from './conversion/check-out.ts';
import type { Filters } from './filters.ts';
import type { Git } from './git.ts';
import type { History } from './history/history.ts';
import { GITLINK } from './index-entries.ts';
import type { LeftOutFiles } from './left-out/files.ts';
import { IGNORED, ignoredAmong } from './left-out/ignored.ts';
import type { Stashes } from './left-out/stashes.ts';
import { inQuarantine, type Quarantined } from './quarantine.ts';
import { lineage, onDisk, readable } from './raw-paths.ts';
import { buildSandboxGit, inspectSandboxGit, readShown, type View } from './sandbox-git.ts';
import { refusalOf } from './selection.ts';
import type { Store } from './store.ts';
import { withCopiesOf } from './untrusted-files.ts';
import { editsBetween, fingerprint, listSubmodule } from './submodules/edits.ts';
import { emptySubmodules, fillSubmodules } from './submodules/files.ts';
import type { Modules, SubmoduleSources } from './submodules/sources.ts';
import { isRealFolder } from './walk.ts';

/** One worktree's folders. A sandbox is given `root`, `home` and `sandboxGit`, and never their parent. */
export interface TreePaths {
  readonly root: string;
  readonly home: string;
  readonly sandboxGit: string;
  readonly index: string;
  readonly aside: string;
  /** Records of what the sandbox's git directory was built from, and of the files in submodules. */
  readonly shown: string;
  readonly submoduleFiles: string;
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
    shown: join(dir, 'shown.json'),
    submoduleFiles: join(dir, 'submodule-files'),
    pristine: join(scratch, 'pristine'),
    startIndex: join(scratch, 'start-index'),
  };
}

/** Plain data, so that the work of a killed process can still be collected. */
export interface TreeState {
  head: string;
  /** A fingerprint for each gitlink's raw path. */
  submodules: Record<string, string>;
  /** Absent until the files are first written. */
  checkedOut?: CheckedOut;
}

export interface TreeRules {
  readonly branch: string;
  readonly startCommit: string;
  readonly protectedFiles: readonly string[];
  /** The raw paths that setup left. */
  readonly leftovers: readonly string[];
}

/** What a checkpoint could not take. Plain data, like `TreeState`. */
export interface Findings extends LeftOutFiles, Pick<Collected, 'leftOut' | 'generated' | 'output'> {
  /** Configuration, hooks and repositories that the sandbox wrote. */
  readonly discarded: Remark[];
}

/** What a task's worktrees share. */
export interface Shared {
  readonly store: Store;
  readonly history: History;
  readonly filters: Filters;
  readonly stashes: Stashes;
  readonly submodules: SubmoduleSources;
}

const IN_SUBMODULE = 'edits inside a submodule';
/** `.git`, and what Windows would take for it. */
const GIT_NAME = /(^|[/\\])(\.git|git~1)[. ]*($|[/\\:])/i;

/** A folder of files with an index in the private store. */
export class Tree {
  readonly git: Git;
  readonly paths: TreePaths;
  readonly state: TreeState;
  /** The submodules whose files are in the folder. */
  modules: Modules = new Map();
  readonly #shared: Shared;
  readonly #rules: TreeRules;
  /** The raw paths that the agent wrote by name, where git ignores them or setup made the folder. */
  readonly #ignored = new Set<string>();
  #gitlinks: readonly string[] = [];

  constructor(shared: Shared, paths: TreePaths, state: TreeState, rules: TreeRules) {
    this.git = shared.store.gitFor(paths.root, paths.index);
    this.paths = paths;
    this.state = state;
    this.#shared = shared;
    this.#rules = rules;
  }

  /** Makes the tracked files, and the submodules' files, those of `commit`. */
  async moveTo(commit: string, signal?: AbortSignal): Promise<void> {
    const { submodules } = this.#shared;
    const { root, index } = this.paths;
    if (this.modules.size > 0) await emptySubmodules(root, this.modules, await submodules.of(commit));
    const { checkedOut, entries } = await checkOut(this.git, commit, this.state.checkedOut, signal);
    this.#gitlinks = entries.filter(({ mode }) => mode === GITLINK).map(({ path }) => path);
    const modules: Modules = this.#gitlinks.length > 0 ? await submodules.of(commit) : new Map();
    await fillSubmodules(root, `${index}-submodule`, this.modules, modules);
    this.modules = modules;
    this.state.checkedOut = checkedOut;
    this.state.head = commit;
  }

  /** Notes the submodules as they are now, so that later edits beneath them can be reported. */
  async noteSubmodules(): Promise<void> {
    const gitlinks = this.#gitlinks;
    const listings = await Promise.all(gitlinks.map((path) => listSubmodule(this.paths.root, path)));
    this.state.submodules = Object.fromEntries(gitlinks.map((path, index) => [path, fingerprint(listings[index])]));
    if (gitlinks.length > 0)
      await writeFile(this.paths.submoduleFiles, listings.flatMap((lines) => lines ?? []).join('\0'));
  }

  async folders(): Promise<SandboxFolders> {
    await buildSandboxGit(this.#shared.store, this.#shared.history, this.#view());
    return this.places();
  }

  places(): SandboxFolders {
    return {
      root: this.paths.root,
      home: this.paths.home,
      git: { dir: this.paths.sandboxGit, objects: this.#shared.history.folders },
    };
  }

  /** Runs host git on files that a sandbox has written. Only setup's nested repositories survive it. */
  guarded<T>(action: () => Promise<T>): Promise<Quarantined<T>> {
    const setupFileOf = this.#setupFileFinder();
    return inQuarantine({ ...this.paths, keep: (path) => setupFileOf(path) !== undefined }, action);
  }

  async checkpoint(message: string): Promise<Findings> {
    const { store, filters } = this.#shared;
    const { startCommit, protectedFiles } = this.#rules;
    const stashesTaken = await this.takeStashes();
    const { result, discarded, tooDeep } = await this.guarded(async () => {
      const edits = await this.#submoduleEdits();
      const collected = await collect(
        this.git,
        { ...this.paths, marker: this.paths.startIndex },
        {
          startCommit,
          filters,
          ignored: [...this.#ignored],
          head: this.state.head,
          checkedOut: this.state.checkedOut,
          gitlinks: Object.keys(this.state.submodules),
          inSubmodules: [...edits.values()].flat(),
          isProtected: pathMatcher(protectedFiles),
          setupFileOf: this.#setupFileFinder(),
          leftovers: this.#rules.leftovers,
        },
      );
      return { ...collected, edited: [...edits.keys()] };
    });
    const { tree, leftOut, files, generated, output, edited } = result;
    for (const path of tooDeep) leftOut.push({ path: `${readable(path).slice(0, 200)}…`, reason: 'nested too deep' });
    for (const path of edited) leftOut.push({ path: readable(path), reason: IN_SUBMODULE });
    if (!stashesTaken) leftOut.push({ path: '.git', reason: "the agent's stashes and branches could not be saved" });
    const written = await inspectSandboxGit(store, this.#view());
    this.state.head = await commitTree(store, tree, this.state.head, message);
    const nested = discarded.slice(0, 100).map((path) => ({ path: readable(path), reason: 'nested repository' }));
    return { root: this.paths.root, files, leftOut, generated, output, discarded: [...written, ...nested] };
  }

  /** Saves what only the sandbox's git directory holds, and tells whether that worked. No sandbox may be open. */
  async takeStashes(): Promise<boolean> {
    const { stashes, filters } = this.#shared;
    const { root, sandboxGit } = this.paths;
    try {
      const shown = await readShown(this.paths.shown);
      if (shown) await stashes.takeFrom(sandboxGit, shown, (paths) => filters.besideWorktree(root, paths));
      return true;
    } catch {
      // A directory that the sandbox has wrecked must not cost the work in the worktree too.
      return false;
    }
  }

  /** Runs no git on the worktree and changes nothing in it, so a sandbox may be open. */
  async uncommittable(paths: readonly string[]): Promise<Remark[]> {
    const { root } = this.paths;
    const rules = { isProtected: pathMatcher(this.#rules.protectedFiles) };
    const setupFileOf = this.#setupFileFinder();
    const inside = paths
      .map((given) => ({ given, path: Buffer.from(posix.normalize(given).replace(/\/$/, '')).toString('latin1') }))
      .filter(({ path }) => !/^(\/|\.?$|\.\.(\/|$))|\0/.test(path));
    const filters = await this.#shared.filters.besideWorktree(
      root,
      inside.map(({ path }) => path),
    );
    const reasonFor = async (path: string): Promise<string | undefined> => {
      if (GIT_NAME.test(path)) return REFUSED_NAME;
      if (lineage(path).some((part) => Object.hasOwn(this.state.submodules, part))) return IN_SUBMODULE;
      const reachable = await isRealFolder(root, posix.dirname(path)).catch(() => false);
      const stats = reachable ? await lstat(onDisk(root, path)).catch(() => undefined) : undefined;
      const refusal = refusalOf({ path, filter: filters.get(path), size: stats?.size ?? 0 }, rules);
      return refusal ?? (setupFileOf(path) === undefined ? undefined : IN_SETUP_FOLDER);
    };
    const remarks: Remark[] = [];
    for (const { given, path } of inside) {
      const reason = (await reasonFor(path)) ?? ((await this.#noteIfIgnored(path)) ? IGNORED : undefined);
      if (reason === IN_SETUP_FOLDER) this.#ignored.add(path);
      if (reason !== undefined) remarks.push({ path: given, reason });
    }
    return remarks;
  }

  async #noteIfIgnored(path: string): Promise<boolean> {
    const { root, index } = this.paths;
    const [ignored] = await withCopiesOf('.gitignore', { root, paths: [path], prefix: index }, (copy) =>
      ignoredAmong(this.#shared.store.gitFor(copy, index), [path]),
    );
    if (ignored !== undefined) this.#ignored.add(path);
    return ignored !== undefined;
  }

  /** For each submodule that was edited, the raw paths that were written in it. */
  async #submoduleEdits(): Promise<Map<string, string[]>> {
    const edits = new Map<string, string[]>();
    for (const [gitlink, noted] of Object.entries(this.state.submodules)) {
      const now = await listSubmodule(this.paths.root, gitlink);
      if (fingerprint(now) === noted) continue;
      const lines = (await unlessMissing(readFile(this.paths.submoduleFiles, 'utf8')))?.split('\0') ?? [];
      const written = await editsBetween(
        this.git,
        lines.filter((line) => line.startsWith(`${gitlink}/`)),
        now,
      );
      if (written) edits.set(gitlink, written);
    }
    return edits;
  }

  #view(): View {
    const { sandboxGit, index, shown } = this.paths;
    const { head, checkedOut } = this.state;
    return { dir: sandboxGit, index, git: this.git, checkedOut, record: shown, head, branch: this.#rules.branch };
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
