// The text of one of the repository's files, as the model gets it.
import { posix } from 'node:path';
import type { RepositoryFiles } from '../../core/workspace.ts';

export interface FileText {
  readonly path: string;
  readonly text: string;
}

/** Claude Code's own bound. */
const MOST_HOPS = 5;
const MOST_IMPORTS = 40;
/** Far more than a prompt can hold. The patterns below never see the rest. */
const MOST_CHARACTERS = 100_000;
/** A fenced block, which runs to the end where it is not closed, or a span. */
const CODE = /^[ \t]*(`{3,}|~{3,}).*\n[^]*?(?:^[ \t]*\1|(?![^]))|(?<!`)(`{1,2})(?!`).+?\2/gm;
const CODE_OR_COMMENT = new RegExp(`${CODE.source}|<!--[^]*?(?:-->|(?![^]))`, 'gm');

/** Empty for a file that is absent, or is not text. */
export async function readText(files: RepositoryFiles, path: string): Promise<string> {
  const text = (await files.read(path))?.slice(0, MOST_CHARACTERS) ?? '';
  return text.includes('\0') ? '' : text.replace(/\r\n?/g, '\n').trim();
}

/** A file of Claude Code, followed by those that it imports with `@path`. Only the commit's own files can be had. */
export async function withImports(files: RepositoryFiles, first: FileText): Promise<FileText[]> {
  const tracked = new Set(files.paths);
  const all = [{ path: first.path, text: withoutComments(first.text), hops: 0 }];
  for (const { path: importer, text, hops } of all) {
    if (hops === MOST_HOPS) break;
    for (const [, named = ''] of text.replace(CODE, ' ').matchAll(/(?<![^\s(*_])@((?:\\ |[^\s#])+)/g)) {
      const whole = posix.join(posix.dirname(importer), named.replaceAll('\\ ', ' '));
      const path = [whole, whole.replace(/[.,;:!?)*_]{1,9}$/, '')].find((candidate) => tracked.has(candidate));
      if (!path || /^[/~]/.test(named) || all.length > MOST_IMPORTS || all.some((file) => file.path === path)) continue;
      all.push({ path, text: withoutComments(await readText(files, path)), hops: hops + 1 });
    }
  }
  return all.map(({ path, text }) => ({ path, text }));
}

function withoutComments(text: string): string {
  return text.replace(CODE_OR_COMMENT, (part) => (part.startsWith('<!--') && part.endsWith('-->') ? '' : part)).trim();
}

export function bounded({ path, text }: FileText, most: number): string {
  if (text.length <= most) return text;
  const head = text.slice(0, most).replace(/\p{Surrogate}$/u, '');
  return `${head}\n[Cut here, near line ${head.split('\n').length}. Read ${path} for the rest.]`;
}
