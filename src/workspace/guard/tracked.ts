// Tracked files that git itself runs, or reads as configuration, once a commit is in the checkout.
import { readdir, readFile, readlink, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, parse, relative, sep } from 'node:path';
import { isWithin } from '../../core/folders.ts';
import { type Git, OFFLINE, records } from '../git.ts';
import { type RawChange, rawChanges } from '../index-entries.ts';
import { lineage, readable } from '../raw-paths.ts';
import type { Repository } from '../repository.ts';
import { type ConfigKeys, INCLUDE, listConfig } from './config-files.ts';
import { submodulesOf, worktreeDirs } from './git-dirs.ts';
import { HOOK_NAME, hookFolders } from './hooks.ts';
import { expandPath, pathsNamedBy, userConfigFiles } from './user-config.ts';

export interface GitFileChange extends RawChange {
  readonly reason: string;
}

const HOOK = 'git runs it as a hook';
const CONFIG = 'git reads it as configuration';
const PROGRAM = "git's configuration runs it";
const PROGRAM_KEY =
  /^(core\.(fsmonitor|sshcommand|pager|editor|askpass)|diff\.external|credential\.(.+\.)?helper|(filter|diff|merge|hook)\..+\.(clean|smudge|process|textconv|command|driver))$/s;
const MOST_LINKS = 40;
const MOST_FILES = 10_000;

/** Files by absolute path, with no link on the way. Each answer is empty where there is no such thing. */
interface Files {
  link(path: string): Promise<string | undefined>;
  list(folder: string): Promise<string[]>;
  read(path: string): Promise<Buffer | undefined>;
}

const DISK: Files = {
  link: (path) => readlink(path).catch(() => undefined),
  list: (folder) => readdir(folder).catch(() => []),
  read: (path) =>
    stat(path)
      .then((stats) => (stats.isFile() ? readFile(path) : undefined))
      .catch(() => undefined),
};

/** The changes from `base` to `commit` that git would obey in this checkout. `objects` is a git that has both. */
export async function changedGitFiles(
  repository: Repository,
  { parser, objects }: { parser: Git; objects: Git },
  base: string,
  commit: string,
): Promise<GitFileChange[]> {
  const { workTree, commonDir } = repository;
  if (workTree === undefined || base === commit) return [];
  // The configuration of a linked worktree lies in the main one, and names that one's files.
  const roots = [...new Set([workTree, ...(basename(commonDir) === '.git' ? [dirname(commonDir)] : [])])];
  const finder = new Finder(repository, parser, roots);
  await finder.search(DISK);
  if (finder.isEmpty) return [];
  // The commit can bring links and includes of its own.
  await finder.search(await checkedOut(objects, commit, roots));
  const diff = await objects.bytes(['diff-tree', '-r', '-z', '--no-renames', base, commit], OFFLINE);
  return rawChanges(diff).flatMap((change) => {
    const reason = finder.reasonFor(readable(change.path));
    return reason === undefined ? [] : [{ ...change, reason }];
  });
}

/** Follows git's configuration as git would, and notes each path in the checkout that it comes by. */
class Finder {
  readonly #repository: Repository;
  readonly #parser: Git;
  readonly #roots: readonly string[];
  /** In lower case, because some file systems ignore case. A folder on the way counts: a link could replace it. */
  readonly #paths = new Map<string, string>();
  readonly #hookFolders = new Set<string>();

  constructor(repository: Repository, parser: Git, roots: readonly string[]) {
    this.#repository = repository;
    this.#parser = parser;
    this.#roots = roots;
  }

  get isEmpty(): boolean {
    return this.#paths.size + this.#hookFolders.size === 0;
  }

  reasonFor(path: string): string | undefined {
    const name = path.toLowerCase();
    const isHook =
      lineage(name).some((part) => this.#hookFolders.has(part)) || (this.#hookFolders.has('') && HOOK_NAME.test(name));
    return isHook ? HOOK : this.#paths.get(name);
  }

  async search(files: Files): Promise<void> {
    const { commonDir, git } = this.#repository;
    const user = userConfigFiles(git.place.env);
    const own = [commonDir, ...(await worktreeDirs(commonDir))].map((dir) => join(dir, 'config.worktree'));
    await this.#searchGitDir(files, commonDir, this.#roots, [...user, ...own]);
    for (const { gitDir, workTree } of await submodulesOf(this.#repository, this.#parser))
      await this.#searchGitDir(files, gitDir, workTree ? [workTree] : [], []);
  }

  async #searchGitDir(
    files: Files,
    gitDir: string,
    workTrees: readonly string[],
    more: readonly string[],
  ): Promise<void> {
    const configs = await this.#configs(files, [...more, join(gitDir, 'config')]);
    const everywhere = (paths: readonly string[]): string[] =>
      paths.flatMap((path) => workTrees.map((root) => beside(root, path)));
    const named = (await pathsNamedBy(this.#parser, configs, 'core.hookspath')).flatMap(hookFolders);
    await this.#hooks(files, [join(gitDir, 'hooks'), ...everywhere(named)]);
    const attributes = everywhere(await pathsNamedBy(this.#parser, configs, 'core.attributesfile'));
    for (const path of [join(gitDir, 'info/attributes'), ...attributes]) await this.#follow(files, path, CONFIG);
    const commands = configs.flatMap((keys) =>
      [...keys].flatMap(([key, values]) => (PROGRAM_KEY.test(key) ? values : [])),
    );
    const words = commands
      .flatMap((command) => command.split(/[\s"'!;&|()=]+/))
      .filter((word) => /\w[./]\w|^\.\//.test(word));
    for (const path of everywhere(words)) await this.#follow(files, path, PROGRAM);
  }

  async #configs(files: Files, first: readonly string[]): Promise<ConfigKeys[]> {
    const configs: ConfigKeys[] = [];
    // Git follows includes ten deep.
    const waiting = new Map(first.map((file) => [file, 0]));
    for (const [file, depth] of waiting) {
      const text = await files.read(await this.#follow(files, file, CONFIG));
      const keys = text && (await listConfig(this.#parser, text).catch(() => undefined));
      if (!keys) continue;
      configs.push(keys);
      for (const value of [...keys].flatMap(([key, values]) => (INCLUDE.test(key) ? values : []))) {
        const included = beside(dirname(file), await expandPath(this.#parser, value));
        if (depth < 10 && waiting.size < 200 && !waiting.has(included)) waiting.set(included, depth + 1);
      }
    }
    return configs;
  }

  /** A hook that is a link makes its target a hook too. */
  async #hooks(files: Files, folders: readonly string[]): Promise<void> {
    const waiting = new Set(folders);
    const seen = new Set<string>();
    for (const path of waiting) {
      const real = await this.#follow(files, path, HOOK);
      if (seen.has(real) || seen.size > MOST_FILES) continue;
      seen.add(real);
      for (const name of this.#inCheckout(real)) this.#hookFolders.add(name);
      const wholeCheckout = this.#roots.some((root) => isWithin(root, real));
      for (const name of await files.list(real)) {
        if (wholeCheckout ? HOOK_NAME.test(name) : !name.endsWith('.sample')) waiting.add(join(real, name));
      }
    }
  }

  /** Resolves a path that need not exist, one name at a time. */
  async #follow(files: Files, path: string, reason: string): Promise<string> {
    const split = (text: string): string[] => text.slice(parse(text).root.length).split(sep === '/' ? '/' : /[\\/]/);
    const rest = split(path);
    let here = parse(path).root;
    for (let links = 0, name = rest.shift(); name !== undefined; name = rest.shift()) {
      const next = join(here, name);
      for (const tracked of this.#inCheckout(next))
        if (tracked !== '' && !this.#paths.has(tracked)) this.#paths.set(tracked, reason);
      const target = links < MOST_LINKS ? await files.link(next) : undefined;
      if (target === undefined) here = next;
      else {
        links++;
        rest.unshift(...split(target));
        if (isAbsolute(target)) here = parse(target).root;
      }
    }
    return here;
  }

  #inCheckout(path: string): string[] {
    const names = trackedNames(this.#roots, path).map((name) => name.toLowerCase());
    return names.filter((name) => !name.split('/').includes('.git'));
  }
}

/** Not `resolve`, which would take `link/..` for nothing. */
function beside(folder: string, path: string): string {
  return isAbsolute(path) ? path : `${folder}${sep}${path}`;
}

function trackedNames(roots: readonly string[], path: string): string[] {
  return roots.filter((root) => isWithin(path, root)).map((root) => relative(root, path).replaceAll(sep, '/'));
}

/** The disk as it would be with `commit` checked out. */
async function checkedOut(git: Git, commit: string, roots: readonly string[]): Promise<Files> {
  const entries = new Map<string, { mode: string; id: string }>();
  const children = new Map<string, string[]>();
  for (const line of records(await git.run(['ls-tree', '-r', '-t', '-z', '--full-tree', commit], OFFLINE))) {
    const [mode = '', , id = ''] = line.slice(0, line.indexOf('\t')).split(' ');
    const path = line.slice(line.indexOf('\t') + 1);
    entries.set(path, { mode, id });
    const folder = path.slice(0, Math.max(path.lastIndexOf('/'), 0));
    const siblings = children.get(folder) ?? [];
    siblings.push(basename(path));
    children.set(folder, siblings);
  }
  const nameOf = (path: string): string => trackedNames(roots, path)[0] ?? '/';
  const blob = (id: string): Promise<Buffer> => git.bytes(['cat-file', 'blob', id], OFFLINE);
  return {
    async link(path) {
      const entry = entries.get(nameOf(path));
      if (!entry) return DISK.link(path);
      return entry.mode === '120000' ? (await blob(entry.id)).toString() : undefined;
    },
    list: async (folder) => [...(await DISK.list(folder)), ...(children.get(nameOf(folder)) ?? [])],
    async read(path) {
      const entry = entries.get(nameOf(path));
      if (!entry) return DISK.read(path);
      return entry.mode.startsWith('100') ? blob(entry.id) : undefined;
    },
  };
}
