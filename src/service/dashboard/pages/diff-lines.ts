export interface DiffLine {
  readonly kind: 'added' | 'removed' | 'context' | 'hunk' | 'note';
  readonly text: string;
  readonly before?: number;
  readonly after?: number;
}

export interface DiffFile {
  readonly path: string;
  /** Its path before a rename. */
  readonly from?: string;
  readonly lines: DiffLine[];
}

const FILE = 'diff --git ';
const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/;
const REDUNDANT = /^(?:index |--- |\+\+\+ )/;

/**
 * Sorts git's output into files and numbered lines. A stored diff can be cut anywhere, and a patch parser refuses such a
 * text, so here a line that fits nowhere becomes a note. Content always begins with a sign, so it cannot pass for a header.
 */
export function diffFiles(lines: readonly string[]): DiffFile[] {
  const files: DiffFile[] = [];
  let position: { before: number; after: number } | undefined;
  for (const [index, text] of lines.entries()) {
    if (text.startsWith(FILE)) {
      const path = pathOf(text.slice(FILE.length));
      const renamed = (side: string): string | undefined => {
        const line = lines.slice(index + 1, index + 6).find((each) => each.startsWith(side));
        return line && unquoted(line.slice(side.length));
      };
      const names =
        path === undefined ? { path: renamed('rename to ') ?? text, from: renamed('rename from ') } : { path };
      files.push({ ...names, lines: [] });
      position = undefined;
      continue;
    }
    if (files.length === 0) files.push({ path: '', lines: [] });
    const add = (line: Omit<DiffLine, 'text'>) => files.at(-1)?.lines.push({ ...line, text });
    const hunk = HUNK.exec(text);
    if (hunk) {
      position = { before: Number(hunk[1]), after: Number(hunk[2]) };
      add({ kind: 'hunk' });
    } else if (position && text.startsWith('+')) add({ kind: 'added', after: position.after++ });
    else if (position && text.startsWith('-')) add({ kind: 'removed', before: position.before++ });
    else if (position && text.startsWith(' '))
      add({ kind: 'context', before: position.before++, after: position.after++ });
    else if (!REDUNDANT.test(text)) add({ kind: 'note' });
  }
  return files;
}

/** `a/PATH b/PATH` is halved and not searched, because a path may itself hold ` b/`. */
function pathOf(names: string): string | undefined {
  const half = (names.length - 1) / 2;
  const bare = (name: string): string => unquoted(name).replace(/^[ab]\//, '');
  const [before, after] = [bare(names.slice(0, half)), bare(names.slice(half + 1))];
  return before === after ? after : undefined;
}

const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** Git quotes a path that holds a quote, a backslash or a control character. */
function unquoted(name: string): string {
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, escape: string) =>
      escape.length === 3 ? String.fromCharCode(Number.parseInt(escape, 8)) : (ESCAPES[escape] ?? escape),
    );
}
