// Work that an agent stashed, or committed on a branch that it then left. It is only in the sandbox's git directory,
// so it is made into patches before that is rebuilt or removed.
import { mkdir, mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeDurably } from '../../core/durable.ts';
import { unlessMissing } from '../../core/errors.ts';
import { removeFolder } from '../../core/folders.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Saved } from '../../core/workspace.ts';
import { type FilterNames, LFS } from '../filters.ts';
import { createGit, type Git, type GitOptions } from '../git.ts';
import { alternates, lines } from '../history/packs.ts';
import { type RawChange, rawChanges } from '../index-entries.ts';
import { rawPaths } from '../raw-paths.ts';
import type { Shown } from '../sandbox-git.ts';
import { purgeSecrets } from '../secret-scan.ts';
import { layOutGitDir, type Store } from '../store.ts';
import { CONFIDENTIAL, HOLDS_SECRET, type SaveRules, writePrivate } from './files.ts';
import { importObjects, readTips, type Tip } from './sandbox-refs.ts';

export interface Stash extends Tip {
  /** `null` when it could not be read. */
  readonly changes: readonly RawChange[] | null;
}

export interface MissingStash extends Stash {
  /** The commit does not even touch one of its files. Otherwise the agent may have applied it and gone on. */
  readonly forgotten: boolean;
}

type FindFilters = (paths: readonly string[]) => Promise<FilterNames>;

const MOST_STASHES = 50;
const TIMEOUT_MS = 60_000;

export class Stashes {
  readonly #store: Store;
  /** For each, `ID.json` and a folder `ID`. The record is written last, so a kill leaves none half made. */
  readonly #dir: string;

  constructor(store: Store, dir: string) {
    this.#store = store;
    this.#dir = dir;
  }

  /** No sandbox may be open on `sandboxGit`. */
  async takeFrom(sandboxGit: string, shown: Shown, findFilters: FindFilters): Promise<void> {
    const { head, tips } = await readTips(sandboxGit);
    const taken = await this.#list();
    const known = new Set([head, shown.head, shown.base, ...taken.map(({ id }) => id)]);
    const fresh = [...new Map(tips.filter(({ id }) => !known.has(id)).map((tip) => [tip.id, tip])).values()];
    if (fresh.length === 0) return;
    await mkdir(this.#dir, { recursive: true });
    const gitDir = await mkdtemp(`${this.#dir}-git-`);
    try {
      await layOutGitDir(gitDir, shown.head, this.#store.dir);
      // Only what the sandbox could read. With the repository's objects, a forged tree could copy one out by its id.
      const variables = { GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates(shown.objects), GIT_ALLOC_LIMIT: '512m' };
      const git = createGit({ gitDir, env: this.#store.git.place.env, variables });
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      await importObjects(sandboxGit, git, signal).catch(() => {});
      const reader = new PatchReader(git, signal);
      for (const [index, tip] of fresh.slice(0, MOST_STASHES + 1).entries()) {
        const read = async (): Promise<RawChange[]> =>
          this.#write(tip, await reader.read(tip, head, shown.head), findFilters);
        const changes = index < MOST_STASHES ? await read().catch(() => null) : null;
        await writeDurably(join(this.#dir, `${tip.id}.json`), JSON.stringify({ ...tip, changes } satisfies Stash));
      }
    } finally {
      await removeFolder(gitDir);
    }
  }

  /** Those whose changes `commit` does not have. */
  async missingFrom(commit: string): Promise<MissingStash[]> {
    const stashes = await this.#list();
    if (stashes.length === 0) return [];
    const listing = rawPaths(await this.#store.git.bytes(['ls-tree', '-r', '-z', commit]));
    const entries = new Map(
      listing.map((line) => [line.slice(line.indexOf('\t') + 1), line.slice(0, line.indexOf('\t'))]),
    );
    const has = (path: string, mode: string, id: string): boolean =>
      /^0+$/.test(id) ? !entries.has(path) : entries.get(path)?.replace(/ \w+ /, ' ') === `${mode} ${id}`;
    return stashes
      .filter(({ changes }) => !changes?.every(({ path, newMode, newId }) => has(path, newMode, newId)))
      .map((stash) => ({
        ...stash,
        forgotten: stash.changes?.some(({ path, oldMode, oldId }) => has(path, oldMode, oldId)) ?? true,
      }));
  }

  async save(commit: string, dir: string, { secrets, includeFiltered }: SaveRules): Promise<Saved> {
    const result: Saved = { saved: [], skipped: [] };
    await removeFolder(dir);
    for (const stash of await this.missingFrom(commit)) {
      const path = labelOf(stash);
      if (stash.changes === null) {
        result.skipped.push({ path, reason: 'it is too large, or git cannot read it' });
        continue;
      }
      const folder = join(this.#dir, stash.id);
      await purgeSecrets(folder, secrets);
      const parts = ['open', 'confidential', 'blobs'].map((name) => unlessMissing(readFile(join(folder, name))));
      const [open, confidential, blobs] = await Promise.all(parts);
      if (!open || !confidential || !blobs) {
        result.skipped.push({ path, reason: HOLDS_SECRET });
        continue;
      }
      if (confidential.length > 0 && !includeFiltered)
        result.skipped.push({ path, reason: `a file in it: ${CONFIDENTIAL}` });
      const patch = includeFiltered ? Buffer.concat([open, confidential]) : open;
      if (patch.length === 0) continue;
      const file = `${stash.stash ? 'stash' : 'branch'}-${stash.id.slice(0, 12)}.patch`;
      await writePrivate(join(dir, file), patch);
      result.saved.push({ path, file });
    }
    return result;
  }

  async #list(): Promise<Stash[]> {
    const names = ((await unlessMissing(readdir(this.#dir))) ?? []).filter((name) => name.endsWith('.json'));
    return Promise.all(
      names.sort().map(async (name) => JSON.parse(await readFile(join(this.#dir, name), 'utf8')) as Stash),
    );
  }

  async #write({ id }: Tip, { changes, sections, blobs }: Patch, findFilters: FindFilters): Promise<RawChange[]> {
    const filters = await findFilters(changes.map(({ path }) => path));
    // Attributes that were stashed too are not in the worktree, and may cover any of its files.
    const addsFilter =
      changes.some(({ path }) => path.endsWith('.gitattributes')) && /\sfilter=(?!lfs\s)/.test(sections.join(''));
    const confidential = changes.map(({ path }) => addsFilter || (filters.get(path) ?? LFS) !== LFS);
    const part = (wanted: boolean): string => sections.filter((_, index) => confidential[index] === wanted).join('');
    const folder = join(this.#dir, id);
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'open'), part(false), 'latin1');
    await writeFile(join(folder, 'confidential'), part(true), 'latin1');
    // A patch compresses a binary file, so the scan for secrets needs the files themselves.
    await writeFile(join(folder, 'blobs'), blobs);
    return changes;
  }
}

export function labelOf({ stash, name, id }: Tip): string {
  return `${stash ? name : `branch ${name}`} (${id.slice(0, 12)})`;
}

interface Patch {
  readonly changes: RawChange[];
  /** The patch of each change, in the same order. */
  readonly sections: string[];
  readonly blobs: Buffer;
}

/** Runs git on untrusted objects, within one bound on time and one on output. */
class PatchReader {
  readonly #git: Git;
  readonly #signal: AbortSignal;
  #room = LIMITS.changedBytes;

  constructor(git: Git, signal: AbortSignal) {
    this.#git = git;
    this.#signal = signal;
  }

  async read(tip: Tip, head: string | undefined, start: string): Promise<Patch> {
    const changes: RawChange[] = [];
    const sections: string[] = [];
    for (const range of await this.#ranges(tip, head, start)) {
      const diff = ['diff-tree', '-r', '--no-renames', '--no-commit-id'];
      for (const change of rawChanges(await this.#output([...diff, '-z', ...range]))) changes.push(change);
      const patch = (await this.#output([...diff, '--binary', '--full-index', ...range])).toString('latin1');
      const header = (text = ''): string => text.slice(0, text.indexOf('\n'));
      for (const section of patch.split(/(?<=\n)(?=diff --git )/).filter((text) => text !== '')) {
        // A file that becomes a link has two sections.
        sections.push(header(sections.at(-1)) === header(section) ? `${sections.pop()}${section}` : section);
      }
    }
    if (sections.length !== changes.length) throw new RangeError('The patch does not match its list of files.');
    const input = lines(changes.flatMap(({ oldId, newId }) => [oldId, newId]));
    return { changes, sections, blobs: await this.#output(['cat-file', '--batch'], input) };
  }

  async #ranges({ id, stash }: Tip, head: string | undefined, start: string): Promise<string[][]> {
    const ask = (...args: string[]) => this.#git.attempt(args, { signal: this.#signal });
    if (stash) {
      const untracked = (await ask('rev-parse', '--quiet', '--verify', `${id}^3`)).status === 0;
      return [[`${id}^`, id], ...(untracked ? [['--root', `${id}^3`]] : [])];
    }
    // The worktree has what led up to the commit that is checked out.
    if (head !== undefined && (await ask('merge-base', '--is-ancestor', id, head)).status === 0) return [];
    return [[(await ask('merge-base', id, start)).stdout.toString().trim() || start, id]];
  }

  async #output(args: readonly string[], input?: string): Promise<Buffer> {
    const chunks: Buffer[] = [];
    const full = new AbortController();
    const onOutput: GitOptions['onOutput'] = (chunk) => {
      this.#room -= chunk.length;
      if (this.#room < 0) full.abort();
      else chunks.push(chunk);
    };
    this.#signal.throwIfAborted();
    await this.#git.bytes(args, { input, onOutput, signal: AbortSignal.any([this.#signal, full.signal]) });
    return Buffer.concat(chunks);
  }
}
