import { codeOf } from '../../core/errors.ts';
import { mebibytes } from '../../core/limits.ts';
import type { SandboxTmp } from '../../core/runner.ts';
import { refusal, ToolFailure } from '../failure.ts';
import { DEEPEST, type Entry, notFolder, type Tree } from '../search/walk.ts';
import { counted } from '../text/page.ts';
import { type OpenFile, specialFile } from './reading.ts';
import { toolError } from './system-errors.ts';
import type { Change } from './writing.ts';

/** Files come out of the sandbox whole. This bounds one file, and all that one search reads. */
const MOST_BYTES = 8 * 1024 * 1024;
const MOST_ENTRIES = 5000;
const MOST_SEARCHED = 200;

/** A `Location` in the sandbox's `/tmp`. The host's file system is never asked about it. */
export class TmpLocation {
  readonly shown: string;
  readonly #tmp: SandboxTmp;
  readonly #names: readonly string[];
  readonly #signal: AbortSignal;

  constructor(tmp: SandboxTmp, names: readonly string[], signal: AbortSignal) {
    this.shown = ['/tmp', ...names].join('/');
    this.#tmp = tmp;
    this.#names = names;
    this.#signal = signal;
  }

  isFolder(): Promise<boolean> {
    return this.#tmp.list(this.#names, { depth: 1, most: 1 }, this.#signal).then(
      () => true,
      (error: unknown) => (codeOf(error) === 'ENOTDIR' ? false : this.#fail(error)),
    );
  }

  async open(): Promise<OpenFile> {
    return inMemory(await this.#read().catch((error: unknown) => this.#fail(error)));
  }

  async change(_options: unknown, change: Change): Promise<string> {
    try {
      const old = await this.#read().catch((error: unknown) => {
        if (codeOf(error) !== 'ENOENT') throw error;
        return undefined;
      });
      const { bytes, message } = change(old);
      if (bytes.length > MOST_BYTES) throw this.#tooLarge();
      await this.#tmp.write(this.#names, bytes, this.#signal);
      return message;
    } catch (error) {
      return this.#fail(error);
    }
  }

  async walk(depth = DEEPEST): Promise<Tree> {
    const bounds = { depth: Math.min(depth, DEEPEST), most: MOST_ENTRIES };
    const found = await this.#tmp.list(this.#names, bounds, this.#signal).catch((error: unknown) => {
      if (codeOf(error) === 'ENOTDIR') throw notFolder(this.shown);
      return this.#fail(error);
    });
    const files = new Map<string, OpenFile>();
    const entries = found.map(({ path, kind }): Entry => {
      return { path, kind, shown: `${this.shown}/${path}`, isIgnored: false, open: () => files.get(path) };
    });
    const notes = found.length < MOST_ENTRIES ? [] : [`Only the first ${MOST_ENTRIES} entries were looked at.`];
    return {
      entries: () => entries,
      get note() {
        return notes.join(' ') || undefined;
      },
      load: async (wanted) => {
        let room = MOST_BYTES;
        for (const { path } of wanted.slice(0, MOST_SEARCHED)) {
          const names = [...this.#names, ...path.split('/')];
          const bytes = await this.#tmp.read(names, room + 1, this.#signal).catch(() => this.#signal.throwIfAborted());
          if (!bytes || bytes.length > room) continue;
          files.set(path, inMemory(Buffer.from(bytes)));
          room -= bytes.length;
        }
        if (files.size === wanted.length) return;
        const bound = `In /tmp, a search reads at most ${MOST_SEARCHED} files and ${mebibytes(MOST_BYTES)}`;
        notes.push(`Skipped ${counted(wanted.length - files.size, 'file')}. ${bound}; use grep in bash for more.`);
      },
    };
  }

  async #read(): Promise<Buffer> {
    const bytes = await this.#tmp.read(this.#names, MOST_BYTES + 1, this.#signal);
    if (bytes.length > MOST_BYTES) throw this.#tooLarge();
    return Buffer.from(bytes);
  }

  #tooLarge(): ToolFailure {
    return new ToolFailure(`${this.shown} is over ${mebibytes(MOST_BYTES)}. Use a command, such as tail, grep or sed.`);
  }

  #fail(error: unknown): never {
    if (codeOf(error) === 'ELOOP')
      throw refusal('symlink', `${this.shown} is or passes through a link; use the real path.`);
    throw codeOf(error) === 'ENXIO' ? specialFile(this.shown) : toolError(this.shown, error);
  }
}

function inMemory(bytes: Buffer): OpenFile {
  return {
    stats: { size: bytes.length },
    read: (position, length) => bytes.subarray(position, position + length),
    close() {},
  };
}
