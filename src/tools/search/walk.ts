import { type Dirent, readdirSync } from 'node:fs';
import { codeOf } from '../../core/errors.ts';
import { ToolFailure } from '../failure.ts';
import type { ResolvedPath } from '../files/containment.ts';
import { type Folder, openBase } from '../files/folder.ts';
import { openEntry, type OpenFile, statsOf } from '../files/reading.ts';
import { withToolErrors } from '../files/system-errors.ts';
import { counted } from '../text/page.ts';
import { IGNORE_FILES, type IgnoreRules, isIgnored, withRulesOf } from './ignore-rules.ts';
import type { OpenResources } from './interruptible.ts';

/** Each level holds a descriptor. */
export const DEEPEST = 100;

export interface Entry {
  /** From the start of the walk. */
  readonly path: string;
  /** As the model would name it. */
  readonly shown: string;
  readonly kind: 'file' | 'folder' | 'link' | 'special';
  /** An ignored folder is not entered. */
  readonly isIgnored: boolean;
  /** Valid until the walk continues. Gives nothing if the file has gone or cannot be read. */
  open(): OpenFile | undefined;
}

export interface Tree {
  entries(open: OpenResources): Iterable<Entry>;
  /** What could not be looked at. */
  readonly note: string | undefined;
  /** Set where files must be fetched before they can be opened. */
  load?(wanted: readonly Entry[]): Promise<void>;
}

export function notFolder(shown: string): ToolFailure {
  return new ToolFailure(`${shown} is not a folder. Use read_file or grep.`);
}

/** Visits a tree in name order. It follows no link and leaves out `.git`. */
export class Walk implements Tree {
  #skipped = 0;
  readonly #start: ResolvedPath;
  readonly #depth: number;

  constructor(start: ResolvedPath, depth = Infinity) {
    if (!statsOf(start).isDirectory()) throw notFolder(start.shown);
    this.#start = start;
    this.#depth = depth;
  }

  *entries(open: OpenResources): Generator<Entry> {
    const { base, parts, shown } = this.#start;
    // Whoever names an ignored folder wants to see into it, so there no rules apply.
    let rules: IgnoreRules | undefined = [];
    let prefix = '';
    let folder = withToolErrors(shown, () => open.keep(openBase(base)));
    for (const name of parts) {
      const parent = folder;
      rules &&= withRulesOf(rules, parent, prefix);
      prefix += `${name}/`;
      if (rules && isIgnored(rules, prefix)) rules = undefined;
      folder = withToolErrors(shown, () => open.keep(parent.enter(name)));
      open.close(parent);
    }
    yield* this.#visit(folder, { prefix, path: '', level: 1, rules }, open);
  }

  get note(): string | undefined {
    return this.#skipped > 0 ? `Skipped ${counted(this.#skipped, 'path')} that could not be opened.` : undefined;
  }

  *#visit(folder: Folder, { prefix, path, level, rules: outer }: Position, open: OpenResources): Generator<Entry> {
    const found = this.#attempt(() => readdirSync(folder.entry('.'), { withFileTypes: true })) ?? [];
    const ignoreFiles = IGNORE_FILES.filter((name) => found.some((entry) => entry.name === name));
    const rules = outer && withRulesOf(outer, folder, prefix, ignoreFiles);
    const above = this.#start.shown === '.' ? '' : `${this.#start.shown.replace(/\/$/, '')}/`;

    for (const dirent of found.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const { name } = dirent;
      if (name.toLowerCase() === '.git') continue;
      const kind = kindOf(dirent);
      const own = kind === 'folder' ? `${name}/` : name;
      const ignored = rules !== undefined && isIgnored(rules, prefix + own);
      const shown = above + path + name;
      const openIt = () => this.#attempt(() => openEntry(folder, name, shown));
      yield { path: path + name, shown, kind, isIgnored: ignored, open: openIt };

      if (kind !== 'folder' || ignored || level >= this.#depth) continue;
      if (level >= DEEPEST) this.#skipped++;
      const child = level < DEEPEST && this.#attempt(() => open.keep(folder.enter(name)));
      if (child) yield* this.#visit(child, { prefix: prefix + own, path: path + own, level: level + 1, rules }, open);
    }
    open.close(folder);
  }

  #attempt<T>(operation: () => T): T | undefined {
    try {
      return operation();
    } catch (error) {
      if (codeOf(error) === undefined && !(error instanceof ToolFailure)) throw error;
      this.#skipped++;
      return undefined;
    }
  }
}

interface Position {
  /** The folder's path from the base, for ignore rules. */
  readonly prefix: string;
  /** The folder's path from the start of the walk. */
  readonly path: string;
  readonly level: number;
  readonly rules: IgnoreRules | undefined;
}

function kindOf(entry: Dirent): Entry['kind'] {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'link' : 'special';
}
