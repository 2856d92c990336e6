import { parse as parseToml } from 'smol-toml';
import { WORKSPACE } from '../../core/runner.ts';
import type { RepositoryFiles } from '../../core/workspace.ts';
import type { FactSource } from '../facts.ts';

/** A path that needs no quoting in a script or an ignore pattern, and cannot pass for an option. */
export const PLAIN_PATH = /^\w[\w./-]*$/;

/** One folder of a commit. A file that is missing or does not parse reads as empty: its own tool will say why. */
export class Project {
  /** Empty for the repository's root. */
  readonly folder: string;
  /** Relative to the folder. */
  readonly paths: readonly string[];
  readonly #files: RepositoryFiles;
  readonly #prefix: string;
  readonly #present: ReadonlySet<string>;

  constructor(files: RepositoryFiles, folder = '') {
    const prefix = folder ? `${folder}/` : '';
    this.folder = folder;
    this.paths = files.paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
    this.#files = files;
    this.#prefix = prefix;
    this.#present = new Set(this.paths);
  }

  /** Whether any of these is there. */
  has(...paths: string[]): boolean {
    return paths.some((path) => this.#present.has(path));
  }

  isExecutable(path: string): boolean {
    return this.#files.executables.includes(this.#prefix + path);
  }

  async text(path: string): Promise<string> {
    return (await this.#files.read(this.#prefix + path)) ?? '';
  }

  /** For version files, which also count for the folders below them. */
  async inherited(path: string): Promise<string> {
    return this.has(path) ? this.text(path) : ((await this.#files.read(path)) ?? '');
  }

  async json(path: string): Promise<unknown> {
    return parsed(await this.text(path), JSON.parse);
  }

  async toml(path: string): Promise<unknown> {
    return parsed(await this.text(path), parseToml);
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
