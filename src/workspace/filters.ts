// Which paths have a `filter` attribute. No filter runs on the host, so such a file would be committed raw: in plain
// text where the repository encrypts it.
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { unlessMissing } from '../core/errors.ts';
import type { ConfigEntry } from './git.ts';
import { readConfigFiles } from './guard/config-files.ts';
import { pathsNamedBy, userAttributeFiles, userConfig } from './guard/user-config.ts';
import { rawInput } from './raw-paths.ts';
import type { Repository } from './repository.ts';
import { layOutGitDir, type Store } from './store.ts';
import { withCopiesOf } from './untrusted-files.ts';

/** The filter's name, by raw path. */
export type FilterNames = Map<string, string>;

export const LFS = 'lfs';

export class Filters {
  readonly #repository: Repository;
  readonly #store: Store;
  readonly #start: { readonly commit: string; readonly index: string };
  /** A git directory with the attributes from outside the tree, and no driver for them to name. */
  readonly #dir: string;
  #config: Promise<ConfigEntry[]> | undefined;

  constructor(repository: Repository, store: Store, start: { commit: string; index: string }, dir: string) {
    this.#repository = repository;
    this.#store = store;
    this.#start = start;
    this.#dir = dir;
  }

  /** By the attributes at the task's start, or else by those in `root`, which must be in quarantine. */
  async inWorktree(root: string, paths: readonly string[]): Promise<FilterNames> {
    if (paths.length === 0) return new Map();
    const config = await (this.#config ??= this.#prepare());
    const git = this.#store.gitFor(root, this.#start.index);
    const check = async (...flags: string[]): Promise<(readonly [string, string])[]> => {
      const options = { input: rawInput(paths), config, variables: { GIT_DIR: this.#dir } };
      const output = await git.bytes(['check-attr', ...flags, '-z', '--stdin', 'filter'], options);
      const fields = output.toString('latin1').split('\0');
      return paths
        .map((path, index) => [path, fields[index * 3 + 2] ?? ''] as const)
        .filter(([, value]) => !['unspecified', 'unset', ''].includes(value));
    };
    const [now, atStart] = await Promise.all([check(), check('--cached')]);
    // LFS hides nothing, so any other filter outranks it.
    const found = [...now, ...atStart];
    return new Map([...found.filter(([, name]) => name === LFS), ...found.filter(([, name]) => name !== LFS)]);
  }

  /** The same while a sandbox runs. Git reads copies of the attribute files, and never enters `root`. */
  async besideWorktree(root: string, paths: readonly string[]): Promise<FilterNames> {
    if (paths.length === 0) return new Map();
    return withCopiesOf('.gitattributes', { root, paths, prefix: this.#dir }, (copy) => this.inWorktree(copy, paths));
  }

  async #prepare(): Promise<ConfigEntry[]> {
    const { commonDir, workTree, git } = this.#repository;
    const parser = this.#store.git;
    // The guard reports configuration that cannot be read. The work must be saved all the same.
    const own = [join(commonDir, 'config'), join(git.place.gitDir, 'config.worktree')].map((file) =>
      readConfigFiles(parser, file).then(
        (files) => [...files.values()],
        () => [],
      ),
    );
    const configs = (await Promise.all([userConfig(parser), ...own])).flat();
    const named = await pathsNamedBy(parser, configs, 'core.attributesfile');
    const files = [...userAttributeFiles(git.place.env), ...named.map((path) => resolve(workTree ?? commonDir, path))];
    const texts = await Promise.all(files.map((file) => readFile(file, 'latin1').catch(() => '')));
    await layOutGitDir(this.#dir, this.#start.commit, this.#store.dir);
    await writeFile(join(this.#dir, 'user-attributes'), texts.join('\n'), 'latin1');
    await writeFile(
      join(this.#dir, 'info/attributes'),
      (await unlessMissing(readFile(join(commonDir, 'info/attributes')))) ?? '',
    );
    const ignoreCase = configs.flatMap((keys) => keys.get('core.ignorecase') ?? []).at(-1) ?? 'false';
    return [
      ['core.attributesFile', join(this.#dir, 'user-attributes')],
      ['core.ignoreCase', String(/^(true|yes|on|1)$/i.test(ignoreCase))],
    ];
  }
}
