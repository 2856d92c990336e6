// A copy of setup's files that a round of checks has used. Putting back what the round changed costs a small part of
// a new copy. This needs GNU's find and cp; where they fail, the caller makes a new copy.
import { rename } from 'node:fs/promises';
import { dirname, join, posix, relative } from 'node:path';
import { removeLargeFolders } from '../core/folders.ts';
import { requireSuccess, runProgramFast } from '../core/process.ts';
import { lineage, rawInput, rawPaths } from './raw-paths.ts';
import { moveSetupFiles } from './setup-files.ts';
import type { TreePaths } from './tree.ts';

/** A write to a file moves its change time, which no command can set back. A folder's content speaks for itself. */
const LISTING = ['-type', 'd', '-printf', String.raw`%p\0%m\0`, '-o', '-printf', String.raw`%p\0%i %s %T@ %C@\0`];

export interface SetupLayout {
  /** The raw paths that setup left in the worktree. */
  readonly leftovers: readonly string[];
  /** A checkout may rewrite these, so they are always copied anew. */
  readonly submodules: readonly string[];
}

export class UsedCopy {
  readonly #paths: TreePaths;
  readonly #layout: SetupLayout;
  readonly #before: Buffer;
  /** Laid out like the pristine copy. It lies beside the fork's folder, which goes sooner. */
  readonly #folder: string;

  /** Call it while the fork's files are still untouched, and already belong to the sandbox's user. */
  static async of(paths: TreePaths, layout: SetupLayout): Promise<UsedCopy> {
    const dir = dirname(paths.root);
    return new UsedCopy(paths, layout, await list(dir, [relative(dir, paths.root), 'home']));
  }

  private constructor(paths: TreePaths, layout: SetupLayout, before: Buffer) {
    this.#paths = paths;
    this.#layout = layout;
    this.#before = before;
    this.#folder = `${dirname(paths.root)}-used`;
  }

  /** Takes setup's files out of the fork. No sandbox may be open on it. */
  setAside(): Promise<void> {
    return moveSetupFiles({ ...this.#paths, pristine: this.#folder }, this.#layout.leftovers);
  }

  /** Makes the files those of the pristine copy again, and moves them to a fork that has no folders yet. */
  async restoreInto({ root, home, pristine }: TreePaths): Promise<void> {
    const { added, lost } = this.#differences(await list(this.#folder, ['tree', 'home']));
    const submodules = this.#layout.submodules.map((path) => `tree/${path}`);
    await forEach(added, ['rm', '-rf', '--'], this.#folder);
    await forEach([...lost, ...submodules], ['cp', '-a', '--parents', '-t', this.#folder, '--'], pristine);
    await rename(join(this.#folder, 'tree'), root);
    await rename(join(this.#folder, 'home'), home);
    await this.discard();
  }

  discard(): Promise<void> {
    return removeLargeFolders(this.#folder);
  }

  /** A path that changed is in both lists. What lies beneath a listed path is not listed. */
  #differences(listing: Buffer): { added: string[]; lost: string[] } {
    const roots = new Set(['home', ...this.#layout.leftovers.map((path) => `tree/${path}`)]);
    const isSetups = (path: string): boolean => lineage(path).some((part) => roots.has(part));
    const before = new Map<string, string>();
    for (const [path, state] of pairs(this.#before)) before.set(path.replace(/^(?!home(\/|$))[^/]+/, 'tree'), state);
    const added = new Set<string>();
    for (const [path, state] of pairs(listing)) {
      if (before.get(path) === state) before.delete(path);
      else if (isSetups(path)) added.add(path);
    }
    const outermost = (paths: ReadonlySet<string>): string[] =>
      [...paths].filter((path) => !lineage(posix.dirname(path)).some((part) => paths.has(part)));
    return { added: outermost(added), lost: outermost(new Set([...before.keys()].filter(isSetups))) };
  }
}

async function list(cwd: string, folders: readonly string[]): Promise<Buffer> {
  const result = await runProgramFast('find', [...folders, ...LISTING], { cwd });
  requireSuccess(result);
  return result.stdout;
}

function* pairs(listing: Buffer): Generator<[path: string, state: string]> {
  const fields = rawPaths(listing);
  for (let index = 0; index < fields.length; index += 2) yield [fields[index] ?? '', fields[index + 1] ?? ''];
}

/** Through xargs, because a name need not be UTF-8 and there may be many. */
async function forEach(paths: readonly string[], command: readonly string[], cwd: string): Promise<void> {
  if (paths.length > 0)
    requireSuccess(await runProgramFast('xargs', ['-0', ...command], { cwd, input: rawInput(paths) }));
}
