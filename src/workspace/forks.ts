// Further worktrees of a task, each with a copy of what setup left.
import { mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { removeLargeFolders } from '../core/folders.ts';
import type { Reuse, Worktree } from '../core/workspace.ts';
import { pointerTo } from './guard/watch.ts';
import { indexEntries } from './index-entries.ts';
import { ignoreUntracked } from './prepared-files.ts';
import { lineage } from './raw-paths.ts';
import { copySetupFiles } from './setup-files.ts';
import type { WorkspaceState } from './state.ts';
import type { Modules } from './submodules/sources.ts';
import { type Findings, type Shared, Tree, type TreePaths, treePaths } from './tree.ts';
import { type SetupLayout, UsedCopy } from './used-copy.ts';

interface Host {
  readonly shared: Shared;
  readonly scratch: string;
  readonly state: WorkspaceState;
  /** Setup's own pristine copy. */
  readonly pristine: string;
  /** Takes what a fork's checkpoint left out, before the fork goes. */
  readonly keep: (findings: Findings) => Promise<void>;
}

export class Forks {
  readonly #host: Host;
  /** The submodules in the pristine copy. */
  #modules: Modules = new Map();
  /** Undefined while setup has left nothing. */
  #layout: SetupLayout | undefined;
  #used: (Reuse & { readonly copy: UsedCopy }) | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  noteSetup(modules: Modules, layout: SetupLayout | undefined): void {
    this.#modules = modules;
    this.#layout = layout;
  }

  async checkOut(commit: string, pristine = this.#host.pristine, used?: UsedCopy): Promise<Tree> {
    const { shared, scratch, state } = this.#host;
    const dir = await mkdtemp(join(scratch, 'fork-'));
    const tree = new Tree(shared, treePaths(dir, 'workspace'), { head: commit, submodules: {} }, state);
    // Setup's files go in first, while the folder is empty: the commit may hold links that a copy would follow.
    if (!used || !(await restore(used, tree.paths))) await copySetupFiles({ ...tree.paths, pristine });
    tree.modules = this.#modules;
    await writeFile(join(tree.paths.root, '.git'), pointerTo(join(dir, 'none')));
    await tree.moveTo(commit);
    await tree.noteSubmodules();
    return tree;
  }

  async open(commit: string, pristine: string, wanted?: Reuse): Promise<Worktree> {
    const reuse = pristine === this.#host.pristine && process.platform === 'linux' ? wanted : undefined;
    const tree = await this.checkOut(commit, pristine, reuse && (await this.#takeUsed(reuse)));
    let copy: UsedCopy | undefined;
    return {
      folders: () => tree.folders(),
      uncommittable: (paths) => tree.uncommittable(paths),
      checkpoint: async (message) => {
        await this.#host.keep(await tree.checkpoint(message));
        return tree.state.head;
      },
      ignoreNewFiles: async () => {
        await tree.guarded(() => ignoreUntracked(tree, this.#host.shared.store));
      },
      beforeCommands: async () => {
        if (reuse && this.#layout && !(await overlapsSetup(tree, this.#layout)))
          copy = await UsedCopy.of(tree.paths, this.#layout).catch(() => undefined);
      },
      close: async () => {
        if (reuse && copy) await this.#keepUsed(copy, reuse);
        await removeLargeFolders(dirname(tree.paths.root));
      },
    };
  }

  /**
   * Code that sets out to can change a file in memory and leave its times alone. So a copy in which unreviewed work
   * has run serves only that same work again.
   */
  async #takeUsed({ unreviewed }: Reuse): Promise<UsedCopy | undefined> {
    const used = this.#used;
    this.#used = undefined;
    if (used?.unreviewed === undefined || used.unreviewed === unreviewed) return used?.copy;
    await used.copy.discard();
    return undefined;
  }

  async #keepUsed(copy: UsedCopy, reuse: Reuse): Promise<void> {
    try {
      await copy.setAside();
      this.#used = { ...reuse, copy };
    } catch {
      await copy.discard();
    }
  }
}

async function restore(used: UsedCopy, paths: TreePaths): Promise<boolean> {
  try {
    await used.restoreInto(paths);
    return true;
  } catch {
    await Promise.all([used.discard(), removeLargeFolders(paths.root, paths.home)]);
    return false;
  }
}

/** Whether the commit has a file in or above one of setup's, so that the checkout has already changed the copy. */
async function overlapsSetup({ git }: Tree, { leftovers }: SetupLayout): Promise<boolean> {
  const [own, above] = [new Set(leftovers), new Set(leftovers.flatMap(lineage))];
  return (await indexEntries(git)).some(({ path }) => above.has(path) || lineage(path).some((part) => own.has(part)));
}
