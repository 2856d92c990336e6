import { parse as parseToml } from 'smol-toml';
import { WORKSPACE } from '../../core/runner.ts';
import type { RepositoryFiles } from '../../core/workspace.ts';
import type { FactSource } from '../facts.ts';
import { jsonProblem, tomlProblem } from './syntax-error.ts';

/** A path that needs no quoting in a script or an ignore pattern, and cannot pass for an option. */
export const PLAIN_PATH = /^\w[\w./-]*$/;

export const NOT_THE_PRODUCT =
  /(^|\/)(docs?|documentation|website|examples?|samples?|demos?|playgrounds?|tests?|__tests__|e2e|testdata|_*fixtures?_*|templates?|bench|benches|benchmarks?|fuzz|fuzzing|vendor|third[-_]?party|external|node_modules)(\/|$)/i;

export function isBelow(path: string, folder: string): boolean {
  return folder === '' ? path !== '' : path.startsWith(`${folder}/`);
}

/** One folder of a commit. A file that is missing or does not parse reads as empty: `syntaxNotes` says why. */
export class Project {
  /** Empty for the repository's root. */
  readonly folder: string;
  /** Relative to the folder, and without those of `nested`. */
  readonly paths: readonly string[];
  /** The folders of the repository's other projects of the same kind. */
  readonly others: readonly string[];
  /** Those of them that lie in this folder, relative to it. */
  readonly nested: readonly string[];
  readonly #files: RepositoryFiles;
  readonly #prefix: string;
  readonly #present: ReadonlySet<string>;

  constructor(files: RepositoryFiles, folder = '', others: readonly string[] = []) {
    this.folder = folder;
    this.others = others;
    this.#files = files;
    this.#prefix = folder ? `${folder}/` : '';
    const inside = (paths: readonly string[]) =>
      paths.filter((path) => isBelow(path, folder)).map((path) => this.relative(path));
    this.nested = inside(others);
    this.paths = inside(files.paths).filter((path) => !this.nested.some((other) => isBelow(path, other)));
    this.#present = new Set(this.paths);
  }

  apartFrom(others: readonly string[]): Project {
    return others.length === 0 ? this : new Project(this.#files, this.folder, others);
  }

  /** Whether any of these is there. */
  has(...paths: string[]): boolean {
    return paths.some((path) => this.#present.has(path));
  }

  isExecutable(path: string): boolean {
    return this.#files.executables.includes(this.#prefix + path);
  }

  async text(path: string): Promise<string> {
    return this.#read(this.fromRoot(path));
  }

  /** For version files, which also count for the folders below them. */
  async inherited(path: string): Promise<string> {
    const nearest = this.#nearest(path);
    return nearest ? this.#read(nearest) : '';
  }

  async #read(pathFromRoot: string): Promise<string> {
    return (await this.#files.read(pathFromRoot))?.replace(/\r\n?/g, '\n') ?? '';
  }

  /** Whether any of these is in the folder or in one above it. */
  inherits(...paths: string[]): boolean {
    return paths.some((path) => this.#nearest(path));
  }

  #nearest(path: string): string | undefined {
    const parts = this.folder ? this.folder.split('/') : [];
    const upwards = parts.map((_, index) => [...parts.slice(0, parts.length - index), path].join('/'));
    return [...upwards, path].find((each) => this.#files.paths.includes(each));
  }

  async json(path: string): Promise<unknown> {
    return parsed(await this.text(path), JSON.parse);
  }

  async toml(path: string): Promise<unknown> {
    return this.has(path) ? parsed(await this.text(path), parseToml) : undefined;
  }

  /** A note for each of these JSON or TOML files that is there and does not parse. */
  async syntaxNotes(...paths: string[]): Promise<string[]> {
    const notes = paths
      .filter((path) => this.has(path))
      .map(async (path) => {
        const problem = (path.endsWith('.json') ? jsonProblem : tomlProblem)(await this.text(path));
        return problem ? [`${this.fromRoot(path)}:${problem.line} does not parse: ${problem.reason}.`] : [];
      });
    return (await Promise.all(notes)).flat();
  }

  /** The folders below this one that hold a file of this name. */
  foldersWith(name: string): string[] {
    return this.paths.filter((path) => path.endsWith(`/${name}`)).map((path) => path.slice(0, -name.length - 1));
  }

  /** The folder's files that match, as paths from the repository's root. */
  matching(pattern: RegExp): string[] {
    return this.paths.filter((path) => pattern.test(path)).map((path) => this.fromRoot(path));
  }

  /** The same for the whole repository, for manifests that may point outside the folder. */
  matchingAnywhere(pattern: RegExp): string[] {
    return this.#files.paths.filter((path) => pattern.test(path));
  }

  fromRoot(path: string): string {
    return this.#prefix + path;
  }

  relative(pathFromRoot: string): string {
    return pathFromRoot.slice(this.#prefix.length);
  }

  /** The first of these files that is there, as the source of a fact. */
  source(...paths: string[]): FactSource {
    return { file: this.#prefix + (paths.find((path) => this.has(path)) ?? paths[0] ?? ''), line: 1 };
  }

  /** A path in the folder, as commands see it. */
  absolute(path: string): string {
    return `${WORKSPACE}/${this.#prefix}${path}`;
  }

  /** An ignore pattern for exactly this path. */
  anchored(path: string): string {
    return `/${this.#prefix}${path}`;
  }

  /** The folders named `output` beside each build file. A bare `build/` would also hide a source package of that name. */
  beside(buildFile: RegExp, output: string): string[] {
    const folders = this.paths
      .filter((path) => PLAIN_PATH.test(path) && buildFile.test(path.slice(path.lastIndexOf('/') + 1)))
      .map((path) => path.slice(0, path.lastIndexOf('/') + 1) + output);
    return [...new Set(folders)].filter((folder) => !this.paths.some((path) => path.startsWith(`${folder}/`)));
  }
}

function parsed(text: string, parse: (text: string) => unknown): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}
