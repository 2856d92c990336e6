// Finds the commit that each gitlink pins. Git never runs in a submodule's own directory: it only borrows the objects.
import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../../core/folders.ts';
import type { Remote } from '../../core/remote.ts';
import { createGit, type Git } from '../git.ts';
import { listConfig } from '../guard/config-files.ts';
import { alternates } from '../history/packs.ts';
import { GITLINK, type IndexEntry, indexEntries } from '../index-entries.ts';
import { listed } from '../notes.ts';
import { rawPaths, readable } from '../raw-paths.ts';
import { credentialsFor } from '../remote.ts';
import { findRepository, readTextAt, type Repository } from '../repository.ts';
import { layOutStore, type Store } from '../store.ts';
import { addressOnForge } from './address.ts';

/** A submodule's commit, with all its files, in a git directory of ours. */
export interface Module {
  readonly commit: string;
  readonly git: Git;
  /** An index of the commit. */
  readonly index: string;
}

/** By raw path from the root. A submodule comes before those inside it. */
export type Modules = ReadonlyMap<string, Module>;

export interface SourceOptions {
  readonly trustedCommit: string;
  readonly remote?: Remote;
  /** The token may be sent for other repositories of the forge, where reviewed code names them. */
  readonly tokenReadsSubmodules?: boolean;
  readonly signal: AbortSignal;
}

/** The repository that holds a gitlink. */
interface Parent {
  /** Its raw path with a slash, or nothing for the task's repository. */
  readonly prefix: string;
  readonly git: Git;
  /** The commit whose `.gitmodules` counts. */
  readonly commit: string;
  /** Reviewed code leads to that commit. */
  readonly trusted: boolean;
  readonly gitDirs: readonly string[];
  readonly url?: string;
}

interface Found extends Module {
  readonly asParent: Parent;
}

const MOST_MODULES = 200;
const FETCH_MS = 120_000;

const REASONS = {
  local: 'the checkout does not have its commit. Run `git submodule update --init --recursive` there',
  unlisted: 'it is not in the checkout, and .gitmodules of the reviewed code gives no address for it',
  foreign: 'it is not in the checkout, and its address is not on this forge',
  failed: 'it is not in the checkout, and its commit could not be fetched from the forge',
  unreadable: 'git cannot read it',
  many: `there are more than ${MOST_MODULES} submodules`,
} as const;
type Reason = keyof typeof REASONS;

export class SubmoduleSources {
  readonly #repository: Repository;
  readonly #store: Store;
  readonly #dir: string;
  readonly #options: SourceOptions;
  readonly #byCommit = new Map<string, Promise<Modules>>();
  readonly #byPin = new Map<string, Promise<Found | Reason>>();
  readonly #missing = new Map<string, Reason>();
  #fetchMsLeft = FETCH_MS;

  constructor(repository: Repository, store: Store, dir: string, options: SourceOptions) {
    this.#repository = repository;
    this.#store = store;
    this.#dir = dir;
    this.#options = options;
  }

  /** A sentence for each reason why a submodule that was asked for could not be had. */
  get notes(): string[] {
    return [...new Set(this.#missing.values())].map((reason) => {
      const paths = [...this.#missing].filter(([, own]) => own === reason).map(([path]) => path);
      const subject =
        paths.length === 1
          ? `The submodule ${listed(paths)} is empty, because`
          : `The submodules ${listed(paths)} are empty. For each,`;
      return `${subject} ${REASONS[reason]}.`;
    });
  }

  /** The submodules of `commit` that can be had, at any depth. */
  of(commit: string): Promise<Modules> {
    const modules = this.#byCommit.get(commit) ?? this.#gather(commit);
    this.#byCommit.set(commit, modules);
    return modules;
  }

  async #gather(commit: string): Promise<Modules> {
    const { git } = this.#store;
    const { trustedCommit, remote, signal } = this.#options;
    const gitDirs = [...new Set([this.#repository.git.place.gitDir, this.#repository.commonDir])];
    const top: Parent = { prefix: '', git, commit: trustedCommit, trusted: true, gitDirs, url: remote?.url };
    const waiting = (await gitlinksAt(git, commit)).map((link) => ({ link, parent: top }));
    const modules = new Map<string, Module>();
    for (const [position, { link, parent }] of waiting.entries()) {
      const path = parent.prefix + link.path;
      const key = `${link.id} ${parent.trusted} ${path}`;
      const search =
        position < MOST_MODULES
          ? (this.#byPin.get(key) ?? this.#find(link, parent).catch((): Reason => 'unreadable'))
          : Promise.resolve<Reason>('many');
      this.#byPin.set(key, search);
      const found = await search;
      signal.throwIfAborted();
      if (typeof found === 'string') {
        this.#missing.set(path, found);
        continue;
      }
      modules.set(path, found);
      for (const inner of await indexEntries(found.git))
        if (inner.mode === GITLINK) waiting.push({ link: inner, parent: found.asParent });
    }
    return modules;
  }

  async #find({ path, id }: Gitlink, parent: Parent): Promise<Found | Reason> {
    // A process cannot be started in a folder whose name is not UTF-8.
    if (readable(path).includes('\uFFFD')) return 'unreadable';
    const { name, url: given } = await declared(parent, readable(path));
    const url = given && parent.url && addressOnForge(given, parent.url);
    const gitDirs = await this.#localGitDirs(readable(parent.prefix + path), name, parent);
    let git = await this.#emptyStore(id, gitDirs);
    if (!(await hasFiles(git, id))) {
      await removeFolder(git.place.gitDir);
      if (!this.#options.remote) return 'local';
      if (!url) return given ? 'foreign' : 'unlisted';
      git = await this.#emptyStore(id, []);
      if (!(await this.#fetch(git, url, id, parent.trusted))) return 'failed';
    }
    await git.run(['read-tree', id]);
    const reviewed = await parent.git.attempt(['rev-parse', '--verify', `${parent.commit}:${readable(path)}`]);
    const trusted = parent.trusted && reviewed.stdout.toString().trim() === id;
    const asParent = { prefix: `${parent.prefix}${path}/`, git, commit: id, trusted, gitDirs, url };
    return { commit: id, git, index: join(git.place.gitDir, 'index'), asParent };
  }

  async #localGitDirs(path: string, name: string | undefined, parent: Parent): Promise<string[]> {
    const { workTree, git } = this.#repository;
    const folder = workTree && join(workTree, path);
    const checkedOut = folder ? await findRepository(folder, git.place.env).catch(() => undefined) : undefined;
    const isSafe = name !== undefined && !name.split(/[/\\]/).includes('..');
    return [
      ...(checkedOut && checkedOut.workTree === folder ? [checkedOut.commonDir] : []),
      ...(isSafe ? parent.gitDirs.map((dir) => join(dir, 'modules', name)) : []),
    ];
  }

  async #emptyStore(commit: string, lenders: readonly string[]): Promise<Git> {
    await mkdir(this.#dir, { recursive: true });
    const gitDir = await mkdtemp(join(this.#dir, 'module-'));
    await layOutStore(gitDir, commit, gitDir);
    const variables = { GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates(lenders.map((dir) => join(dir, 'objects'))) };
    return createGit({ gitDir, env: this.#store.git.place.env, variables });
  }

  async #fetch(git: Git, url: string, commit: string, trusted: boolean): Promise<boolean> {
    const { remote, tokenReadsSubmodules, signal } = this.#options;
    if (!remote || this.#fetchMsLeft <= 0) return false;
    const mayUseToken = url === remote.url || (tokenReadsSubmodules && trusted);
    const started = Date.now();
    try {
      const credentials = mayUseToken ? await credentialsFor({ url, token: () => remote.token() }) : [];
      await git.run(['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--depth=1', '--', url, commit], {
        // After a redirect, git would send its headers to the new host.
        config: [...credentials, ['http.followRedirects', 'false']],
        signal: AbortSignal.any([signal, AbortSignal.timeout(this.#fetchMsLeft)]),
      });
      return await hasFiles(git, commit);
    } catch {
      return false;
    } finally {
      this.#fetchMsLeft -= Date.now() - started;
    }
  }
}

type Gitlink = Pick<IndexEntry, 'path' | 'id'>;

async function gitlinksAt(git: Git, commit: string): Promise<Gitlink[]> {
  return rawPaths(await git.bytes(['ls-tree', '-r', '-z', commit]))
    .filter((line) => line.startsWith(GITLINK))
    .map((line) => ({
      path: line.slice(line.indexOf('\t') + 1),
      id: line.slice(`${GITLINK} commit `.length, line.indexOf('\t')),
    }));
}

/** What the parent's `.gitmodules` says of the submodule at `path`. A file that does not parse says nothing. */
async function declared(parent: Parent, path: string): Promise<{ name?: string; url?: string }> {
  const keys = await readTextAt(parent, parent.commit, '.gitmodules')
    .then((text) => listConfig(parent.git, text ?? ''))
    .catch(() => undefined);
  for (const [key, values] of keys ?? []) {
    const name = /^submodule\.(.+)\.path$/s.exec(key)?.[1];
    if (name !== undefined && values.at(-1) === path) return { name, url: keys?.get(`submodule.${name}.url`)?.at(-1) };
  }
  return {};
}

async function hasFiles(git: Git, commit: string): Promise<boolean> {
  return (await git.attempt(['rev-list', '--objects', '--quiet', `${commit}^{commit}^{tree}`])).status === 0;
}
