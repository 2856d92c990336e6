// The attributes by which git stores a file in one form and checks it out in another.
import type { Git } from '../git.ts';
import { rawInput } from '../raw-paths.ts';

export const ENCODING = 'working-tree-encoding';

const NAMES = ['text', 'crlf', 'eol', 'ident', ENCODING, 'filter'] as const;

/** `set`, or a value. One that is unset or unspecified is absent. */
export type Attributes = Partial<Record<(typeof NAMES)[number], string>>;

export function isAttributesFile(path: string): boolean {
  return path === '.gitattributes' || path.endsWith('/.gitattributes');
}

/** The attributes of those raw paths that have any. `git` must be a converting one: the store's unsets them all. */
export async function attributesOf(
  git: Git,
  paths: readonly string[],
  source: 'index' | 'worktree',
): Promise<Map<string, Attributes>> {
  const found = new Map<string, Attributes>();
  if (paths.length === 0) return found;
  const args = ['check-attr', ...(source === 'index' ? ['--cached'] : []), '--all', '-z', '--stdin'];
  const fields = (await git.bytes(args, { input: rawInput(paths) })).toString('latin1').split('\0');
  for (let index = 0; index + 2 < fields.length; index += 3) {
    const [path = '', given, value] = fields.slice(index, index + 3);
    const name = NAMES.find((known) => known === given);
    if (name && value !== 'unset') found.set(path, { ...found.get(path), [name]: value });
  }
  return found;
}

export function converts(attributes: Attributes | undefined): boolean {
  return Object.keys(attributes ?? {}).some((name) => name !== 'filter');
}

/** A raw path in double quotes, as git reads it where one line holds one path. */
export function quoted(path: string): string {
  const escape = (character: string): string => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `"${path.replace(/[^ -~]|["\\]/g, escape)}"`;
}
