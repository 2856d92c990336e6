// Packs of a base commit's history, kept in the repository's git directory so that the next run need not make them.
// An entry never changes once it has its record. Whatever is wrong with one makes it a miss, never a failure.
import {
  access,
  chmod,
  copyFile,
  link,
  lstat,
  mkdir,
  mkdtemp,
  open,
  readdir,
  readFile,
  rm,
  utimes,
  writeFile,
} from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { writeDurably } from '../../core/durable.ts';
import { removeFolder } from '../../core/folders.ts';
import type { Git } from '../git.ts';
import { sha256 } from '../guard/snapshot.ts';
import { makeObjectFolder, type Pack } from './packs.ts';

/** Fewer objects than this are packed about as quickly as they are looked up. */
const WORTH_KEEPING = 2000;
const MOST_ENTRIES = 3;
/** An entry grows by a pack at a time. With this many it is made anew, as one. */
const MOST_PACKS = 16;
const UNUSED_MS = 30 * 24 * 60 * 60_000;

const recordSchema = z.object({
  version: z.literal(1),
  /** The packs hold what this commit reaches, and nothing else. */
  commit: z.string().regex(/^[0-9a-f]{40,64}$/),
  branch: z.string(),
  /** A hash of the `shallow` file, which decides what a commit reaches. */
  shallow: z.string(),
  partial: z.boolean(),
  /** Each file's name, size and time. Reading them all through would cost as much as a copy. */
  files: z.array(z.string()),
});
type KeptRecord = z.infer<typeof recordSchema>;

export type Base = Pick<KeptRecord, 'commit' | 'branch' | 'shallow'>;

export interface Kept extends KeptRecord {
  readonly dir: string;
  readonly objects: string;
  readonly usedAt: number;
}

export class KeptHistories {
  readonly #root: string;
  readonly #user: string;

  /** An entry that this run takes stays for as long as the folder `user` exists. */
  constructor(commonDir: string, user: string) {
    this.#root = join(commonDir, 'vibe/history');
    this.#user = user;
  }

  /** An entry that holds nothing but history of `base`. */
  async take(git: Git, base: Base): Promise<Kept | undefined> {
    const own = (kept: Kept): number => Number(kept.branch === base.branch);
    for (const kept of (await this.#entries()).sort((a, b) => own(b) - own(a))) {
      const status =
        kept.commit === base.commit
          ? 0
          : (await git.attempt(['merge-base', '--is-ancestor', kept.commit, base.commit])).status;
      const fits = status === 0 && kept.shallow === base.shallow;
      if (fits && (await this.#hold(kept).catch(() => false))) return kept;
      // It is damaged, or its branch was rewritten, or its commit is gone.
      if (fits || own(kept) || status > 1) await retire(kept.dir);
    }
    return undefined;
  }

  /** Keeps `pack`, which is the history of `base` less that of `earlier`, if that will save time. */
  async keep(base: Base, pack: Pack, earlier: Kept | undefined): Promise<void> {
    if (pack.objectCount < WORTH_KEEPING) return;
    await mkdir(this.#root, { recursive: true });
    const dir = await mkdtemp(join(this.#root, 'packs-'));
    await this.#announceUse(dir);
    const objects = join(dir, 'objects');
    await makeObjectFolder(objects);
    const inherited = earlier ? await packFiles(earlier.objects) : [];
    for (const file of [...inherited, ...pack.files]) await linkOrCopy(file, join(objects, 'pack', basename(file)));
    const partial = pack.partial || (earlier?.partial ?? false);
    const record: KeptRecord = { version: 1, ...base, partial, files: await stamps(objects) };
    await writeDurably(join(dir, 'record.json'), JSON.stringify(record));
  }

  /** Leaves the latest entry of each of the last few branches, and whatever a run still uses. */
  async prune(): Promise<void> {
    const branches = new Set<string>();
    for (const { dir, branch, usedAt } of await this.#entries()) {
      if (branches.has(branch) || branches.size === MOST_ENTRIES || Date.now() - usedAt > UNUSED_MS) await retire(dir);
      else branches.add(branch);
    }
    for (const dir of await this.#folders()) {
      const retired = (await readEntry(dir)) === undefined;
      if (!(await isInUse(dir)) && retired) await removeFolder(dir);
    }
  }

  /** A user announces itself and then reads the record; `prune` goes the other way. So one always sees the other. */
  async #hold(kept: Kept): Promise<boolean> {
    await this.#announceUse(kept.dir);
    await utimes(join(kept.dir, 'record.json'), new Date(), new Date());
    const packs = kept.files.filter((file) => file.includes('.pack ')).length;
    return packs < MOST_PACKS && isDeepStrictEqual(await stamps(kept.objects), kept.files);
  }

  #announceUse(dir: string): Promise<void> {
    return writeFile(join(dir, `user-${sha256(this.#user).slice(0, 16)}`), this.#user);
  }

  async #folders(): Promise<string[]> {
    return (await readdir(this.#root).catch(() => [])).map((name) => join(this.#root, name));
  }

  /** The most recently used first. */
  async #entries(): Promise<Kept[]> {
    const entries = await Promise.all((await this.#folders()).map(readEntry));
    return entries.filter((entry) => entry !== undefined).sort((a, b) => b.usedAt - a.usedAt);
  }
}

async function readEntry(dir: string): Promise<Kept | undefined> {
  try {
    const file = join(dir, 'record.json');
    const record = recordSchema.parse(JSON.parse(await readFile(file, 'utf8')));
    return { ...record, dir, objects: join(dir, 'objects'), usedAt: (await lstat(file)).mtimeMs };
  } catch {
    return undefined;
  }
}

/** Without its record, no new run takes it. */
function retire(dir: string): Promise<void> {
  return rm(join(dir, 'record.json'), { force: true }).catch(() => {});
}

/** Also forgets the users that are gone. */
async function isInUse(dir: string): Promise<boolean> {
  let used = false;
  for (const name of (await readdir(dir).catch(() => [])).filter((entry) => entry.startsWith('user-'))) {
    const user = await readFile(join(dir, name), 'utf8').catch(() => undefined);
    if (user === undefined) continue;
    // An empty file is being written at this moment, or was cut short long ago.
    const alive =
      user === ''
        ? Date.now() - (await lstat(join(dir, name))).mtimeMs < 60_000
        : await access(user).then(
            () => true,
            () => false,
          );
    if (alive) used = true;
    else await rm(join(dir, name), { force: true });
  }
  return used;
}

async function packFiles(objects: string): Promise<string[]> {
  return (await readdir(join(objects, 'pack'))).map((name) => join(objects, 'pack', name));
}

/** Covers the whole folder, since a sandbox would see a stray file too. */
async function stamps(objects: string): Promise<string[]> {
  const names = (await readdir(objects, { recursive: true })).filter((name) => name !== 'pack').sort();
  return Promise.all(
    names.map(async (name) => {
      const { size, mtimeMs, mode } = await lstat(join(objects, name));
      return `${name} ${size} ${mtimeMs} ${mode}`;
    }),
  );
}

async function linkOrCopy(source: string, target: string): Promise<void> {
  try {
    await link(source, target);
  } catch {
    await copyFile(source, target);
    await chmod(target, 0o444);
  }
  const file = await open(target);
  await file.sync().finally(() => file.close());
}
