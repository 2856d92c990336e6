// What a shallow or partial repository lacks, fetched into the run's private store. The repository itself stays as it is.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Remote } from '../../core/remote.ts';
import type { ConfigEntry } from '../git.ts';
import { credentialsFor } from '../remote.ts';
import { shallowEnds, type Store } from '../store.ts';
import { lines } from './packs.ts';
import { parseTags, type Tag } from './tags.ts';

/** The small step comes first, so that a run on a slow line still has some history when time is up. */
const DEPTHS = [50, 2000] as const;
const MOST_COMMITS = DEPTHS[1];
const HISTORY_MS = 30_000;
const TAGS_MS = 15_000;

const FETCH = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--stdin'];

/** No method fails, unless the run is cancelled: history is useful, but a run can do without. */
export class Download {
  readonly #store: Store;
  readonly #remote: Remote;
  readonly #signal: AbortSignal;

  constructor(store: Store, remote: Remote, signal: AbortSignal) {
    this.#store = store;
    this.#remote = remote;
    this.#signal = signal;
  }

  /** Goes back at most `most` commits from each of `commits`. Returns the depth that it reached. */
  async deepen(commits: readonly string[], most: number = MOST_COMMITS): Promise<number> {
    const deadline = AbortSignal.timeout(HISTORY_MS);
    let reached = 0;
    for (const depth of DEPTHS.filter((step) => step <= most)) {
      const histories = await Promise.all(commits.map((commit) => historyOf(this.#store, commit)));
      // A depth would also shorten a history that is longer.
      const short = commits.filter((_, index) => histories[index]?.cut && histories[index].length < depth);
      if (short.length > 0 && !(await this.#fetch(short, [`--depth=${depth}`, ...tips(commits)], deadline))) break;
      reached = depth;
    }
    return reached;
  }

  /** The forge's tags for which `reached` holds, with their objects. `undefined` if they could not be had. */
  async tags(commits: readonly string[], reached: (tags: Tag[]) => Promise<Tag[]>): Promise<Tag[] | undefined> {
    const deadline = AbortSignal.timeout(TAGS_MS);
    const listing = await this.#ask(['ls-remote', '--tags'], deadline);
    if (!listing) return undefined;
    const tags = await reached(parseTags(listing));
    const annotated = tags.filter(({ id, target }) => id !== target).map(({ id }) => id);
    return annotated.length === 0 || (await this.#fetch(annotated, tips(commits), deadline)) ? tags : undefined;
  }

  /** Fetches the files and folders that a partial clone lacks in the recent history of `commits`. */
  async missingFiles(commits: readonly string[]): Promise<void> {
    const deadline = AbortSignal.timeout(HISTORY_MS);
    const config = [['fetch.negotiationAlgorithm', 'noop'] as const];
    for (const count of DEPTHS) {
      const args = ['rev-list', '--objects', '--quiet', '--missing=print', `--max-count=${count}`, ...commits];
      const output = await this.#store.git.run(args, { signal: this.#signal });
      const missing = [...output.matchAll(/^\?([0-9a-f]+)/gm)].map(([, id = '']) => id);
      if (missing.length > 0 && !(await this.#fetch(missing, [], deadline, config))) return;
    }
  }

  async #fetch(
    ids: readonly string[],
    flags: readonly string[],
    deadline: AbortSignal,
    config: readonly ConfigEntry[] = [],
  ): Promise<boolean> {
    const output = await this.#ask([...FETCH, ...flags], deadline, lines(ids), config);
    if (!output) await rm(join(this.#store.dir, 'shallow.lock'), { force: true });
    return output !== undefined;
  }

  async #ask(
    args: readonly string[],
    deadline: AbortSignal,
    input?: string,
    extra: readonly ConfigEntry[] = [],
  ): Promise<Buffer | undefined> {
    try {
      const config = [...(await credentialsFor(this.#remote)), ...extra];
      const signal = AbortSignal.any([this.#signal, deadline]);
      return await this.#store.git.bytes([...args, '--', this.#remote.url], { input, config, signal });
    } catch {
      this.#signal.throwIfAborted();
      return undefined;
    }
  }
}

/** How many commits the store has of this history, and whether older ones are missing. */
export async function historyOf(store: Store, commit: string): Promise<{ length: number; cut: boolean }> {
  const ends = new Set(await shallowEnds(store.dir));
  const commits = (await store.git.run(['rev-list', commit])).split('\n');
  // A clone also lists the first commit as an end, if its depth is just that of the history.
  for (const end of commits.filter((id) => ends.has(id))) {
    const [header = ''] = (await store.git.run(['cat-file', 'commit', end])).split('\n\n');
    if (/^parent /m.test(header)) return { length: commits.length, cut: true };
  }
  return { length: commits.length, cut: false };
}

/** The store has no refs, so git must be told which commits the server need not send. */
function tips(commits: readonly string[]): string[] {
  return commits.map((commit) => `--negotiation-tip=${commit}`);
}
