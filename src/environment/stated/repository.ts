import { posix } from 'node:path';
import { WORKSPACE } from '../../core/runner.ts';
import type { RepositoryFiles } from '../../core/workspace.ts';
import { parseValue, type Value } from './document.ts';

const MOST_FILES = 60;
/** Steps and commands, over all jobs and matrix cells. */
const MOST_WORK = 20_000;

/** Reads each file once, and bounds the work that one repository can ask for. */
export class Repository {
  /** A note for each file, or job, that could not be read. */
  readonly unread: string[] = [];
  readonly notes: string[] = [];
  readonly paths: ReadonlySet<string>;
  readonly #files: RepositoryFiles;
  readonly #texts = new Map<string, Promise<string | undefined>>();
  readonly #documents = new Map<string, Promise<Value | undefined>>();
  #work = 0;

  constructor(files: RepositoryFiles) {
    this.#files = files;
    this.paths = new Set(files.paths);
  }

  /** The first of these names that the folder has. */
  find(folder: string, ...names: string[]): string | undefined {
    return names.map((name) => posix.join(folder, name)).find((path) => this.paths.has(path));
  }

  countWork(): void {
    if (++this.#work > MOST_WORK) throw new Error('there are too many steps');
  }

  async text(path: string | undefined): Promise<string | undefined> {
    if (path === undefined || !this.paths.has(path)) return undefined;
    if (!this.#texts.has(path) && this.#texts.size < MOST_FILES) this.#texts.set(path, this.#files.read(path));
    return (await this.#texts.get(path))?.replace(/^\uFEFF/, '');
  }

  async document(path: string | undefined): Promise<Value | undefined> {
    if (path === undefined || !this.paths.has(path)) return undefined;
    if (!this.#documents.has(path)) this.#documents.set(path, this.#parse(path));
    return this.#documents.get(path);
  }

  async #parse(path: string): Promise<Value | undefined> {
    try {
      const text = await this.text(path);
      if (text === undefined) throw new Error('it is too large, or one file too many');
      return parseValue(path, text);
    } catch (error) {
      this.unread.push(`${path}:1: Not read: ${error instanceof Error ? error.message : 'it is malformed'}.`);
      return undefined;
    }
  }
}

/** A path from the repository's root, or `undefined` if it leads outside or only a shell could tell. */
export function resolvePath(folder: string, path: string): string | undefined {
  const spelled = path.replace(/^\$(GITHUB_WORKSPACE\b|\{GITHUB_WORKSPACE\})/, WORKSPACE);
  if (/[$`~*]/.test(spelled) || spelled === '-') return undefined;
  const relative = posix.relative(WORKSPACE, posix.resolve(WORKSPACE, folder, spelled));
  return relative.startsWith('..') ? undefined : relative;
}
