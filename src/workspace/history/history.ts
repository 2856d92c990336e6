import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';
import { removeFolder } from '../../core/folders.ts';
import { sha256 } from '../guard/snapshot.ts';
import type { Repository } from '../repository.ts';
import type { Store } from '../store.ts';
import { type Base, type Kept, KeptHistories } from './kept.ts';
import { lines, makeObjectFolder, packHistory, packObjects, typesIn } from './packs.ts';
import { listTags, packTags, type Tag } from './tags.ts';

export interface HistoryRequest {
  readonly baseBranch: string;
  /** The base branch's commit. Its history is the part that later runs can use again. */
  readonly base: string;
  /** The task's other commits. */
  readonly commits: readonly string[];
}

/**
 * The objects that a task's sandboxes share: those that its commits and their tags reach. The repository's own object
 * store is never shown, because it also holds stashes, other branches and whatever was once added by mistake.
 */
export class History {
  readonly request: HistoryRequest;
  tags: readonly Tag[] = [];
  readonly #repository: Repository;
  readonly #store: Store;
  readonly #folder: string;
  readonly #histories: KeptHistories;
  #kept: Kept | undefined;

  constructor(repository: Repository, store: Store, scratch: string, request: HistoryRequest) {
    this.request = request;
    this.#repository = repository;
    this.#store = store;
    this.#folder = join(scratch, 'history');
    this.#histories = new KeptHistories(repository.commonDir, this.#folder);
  }

  /** Object folders. They are final after `locate`, so a container can mount them while `fill` runs. */
  get folders(): [string, ...string[]] {
    return [this.#folder, ...(this.#kept ? [this.#kept.objects] : [])];
  }

  get commits(): string[] {
    return [...new Set([this.request.base, ...this.request.commits])];
  }

  async locate(): Promise<void> {
    await makeObjectFolder(this.#folder);
    this.#kept = await this.#histories.take(this.#store.git, await this.#base());
  }

  async fill(signal: AbortSignal): Promise<void> {
    const { git } = this.#store;
    const { base } = this.request;
    const kept = this.#kept;
    const listing = listTags(this.#repository.git).catch(() => []);
    const pack = await packHistory(git, this.#folder, { commits: [base], except: kept ? [kept.commit] : [] }, signal);
    await packHistory(git, this.#folder, { commits: this.commits, except: [base] }, signal);
    if (kept?.partial) await this.#addFetchedFiles(signal);
    this.tags = await packTags(git, this.folders, await listing);
    // A git directory that is full or read-only only makes the next run slower.
    await this.#histories.keep(await this.#base(), pack, kept).catch(() => {});
    await this.#histories.prune().catch(() => {});
  }

  /** No sandbox may be open. */
  async close(): Promise<void> {
    await removeFolder(this.#folder);
    await this.#histories.prune().catch(() => {});
  }

  async #base(): Promise<Base> {
    const shallow = await unlessMissing(readFile(join(this.#store.dir, 'shallow')));
    return { commit: this.request.base, branch: this.request.baseBranch, shallow: sha256(shallow ?? '') };
  }

  /** A partial clone may have fetched the files of these commits since its history was kept. */
  async #addFetchedFiles(signal: AbortSignal): Promise<void> {
    const { git } = this.#store;
    const args = ['rev-list', '--objects', '--no-object-names', '--no-walk', '--missing=allow-any', ...this.commits];
    const ids = (await git.run(args, { signal })).split('\n');
    const present = await typesIn(git, this.folders, ids);
    await packObjects(git, this.#folder, lines(ids.filter((id) => !present.has(id))), signal);
  }
}
