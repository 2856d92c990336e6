import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';
import { removeFolder } from '../../core/folders.ts';
import type { Remote } from '../../core/remote.ts';
import { sha256 } from '../guard/snapshot.ts';
import type { Repository } from '../repository.ts';
import { followShallow, shallowEnds, type Store } from '../store.ts';
import { Download, historyOf } from './download.ts';
import { type Base, type Kept, KeptHistories } from './kept.ts';
import { lines, makeObjectFolder, packHistory, packObjects, typesIn } from './packs.ts';
import { listTags, packTags, type Tag, tagsWithin } from './tags.ts';

export interface HistoryRequest {
  readonly baseBranch: string;
  /** The base branch's commit. Its history is the part that later runs can use again. */
  readonly base: string;
  /** The task's other commits. */
  readonly commits: readonly string[];
  /** Where to fetch what a shallow or partial repository lacks. */
  readonly remote?: Remote;
}

/**
 * The objects that a task's sandboxes share: those that its commits and their tags reach. The repository's own object
 * store is never shown, because it also holds stashes, other branches and whatever was once added by mistake.
 */
export class History {
  readonly request: HistoryRequest;
  tags: readonly Tag[] = [];
  /** What git in the sandbox cannot answer. */
  readonly notes: string[] = [];
  readonly #repository: Repository;
  readonly #store: Store;
  readonly #folder: string;
  readonly #histories: KeptHistories;
  #kept: Kept | undefined;
  #shallow = false;
  #download: Download | undefined;
  #depth = 0;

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
    this.#shallow = (await shallowEnds(this.#store.dir)).length > 0;
    // Fetched history belongs to this run alone: it is neither taken from the repository nor kept there.
    if (this.#shallow && this.request.remote) return;
    this.#kept = await this.#histories.take(this.#store.git, await this.#base());
  }

  async fill(signal: AbortSignal): Promise<void> {
    const { git } = this.#store;
    const { base, remote } = this.request;
    const kept = this.#kept;
    const listing = listTags(this.#repository.git).catch(() => []);
    this.#download = remote && new Download(this.#store, remote, signal);
    const deepening = this.#shallow ? this.#download : undefined;
    if (deepening) this.#depth = await deepening.deepen(this.commits);
    const pack = await packHistory(git, this.#folder, { commits: [base], except: kept ? [kept.commit] : [] }, signal);
    const rest = await packHistory(git, this.#folder, { commits: this.commits, except: [base] }, signal);
    if (pack.partial || rest.partial || kept?.partial) await this.#addFetchedFiles(signal);
    const fetched = await deepening?.tags(this.commits, (tags) => tagsWithin(git, this.folders, tags));
    const byName = new Map([...(await listing), ...(fetched ?? [])].map((tag) => [tag.ref, tag]));
    this.tags = await packTags(git, this.folders, [...byName.values()]);
    if (this.#shallow) await this.#noteCut();
    if (deepening && !fetched)
      this.notes.push('The tags could not be fetched, so `git describe` may fail or be wrong.');
    if (deepening) return;
    // A git directory that is full or read-only only makes the next run slower.
    await this.#histories.keep(await this.#base(), pack, kept).catch(() => {});
    await this.#histories.prune().catch(() => {});
  }

  /** Gives a commit that was fetched into the repository during the run as much history as the task's commits have. */
  async follow(commit: string): Promise<void> {
    await followShallow(this.#store, this.#repository);
    if (this.#shallow) await this.#download?.deepen([commit], this.#depth);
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

  async #noteCut(): Promise<void> {
    const histories = await Promise.all(this.commits.map((commit) => historyOf(this.#store, commit)));
    const lengths = histories.filter(({ cut }) => cut).map(({ length }) => length);
    if (lengths.length === 0) return;
    const length = Math.min(...lengths);
    const cause = this.request.remote ? 'no more was fetched' : 'the repository is a shallow clone';
    this.notes.push(
      `Git history ends after ${length} ${length === 1 ? 'commit' : 'commits'}, because ${cause}. \`git log\`, \`git blame\` and \`git describe\` see nothing older.`,
    );
  }

  /** Adds the files of a partial clone that the forge gives now, or that it has fetched since its history was kept. */
  async #addFetchedFiles(signal: AbortSignal): Promise<void> {
    const { git } = this.#store;
    await this.#download?.missingFiles(this.commits);
    // Without a fetch, a walk through all history would cost what keeping it saves.
    const walk = this.#download ? [] : ['--no-walk'];
    const args = ['rev-list', '--objects', '--no-object-names', ...walk, '--missing=print', ...this.commits];
    const objects = (await git.run(args, { signal })).split('\n');
    const ids = objects.filter((line) => !line.startsWith('?'));
    const present = await typesIn(git, this.folders, ids);
    await packObjects(git, this.#folder, lines(ids.filter((id) => !present.has(id))), signal);
    if (this.#download && ids.length === objects.length) return;
    this.notes.push(
      'The repository is a partial clone that lacks older versions of files, so `git blame`, `git log -p` and `git show` can fail on older commits.',
    );
  }
}
