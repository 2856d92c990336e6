// A test's own lines in its file. They tell a test that was moved from one that was deleted, and show an emptied one.
import type { TestResult } from './test-run.ts';

const ASSERTION =
  /\b(assert\w*|expect\w*|should\w*|raises|warns|panics?|require\.\w+|t\.(?!(Run|Parallel|Helper|Log|Logf|Skip|Cleanup|TempDir|test)\b)\w+)\b/gi;
const ONLY_SYNTAX = /^([\s{}()[\];,]*|pass|\.\.\.|return;?|(\/\/|#|\/?\*).*)$/;
const DECLARES =
  /\b(?:def|fn|void|fun|func(?: \([^)]*\))?) +(\w+|`[^`]+`)|\w[\w.]*\(\s*(["'`])((?:\\.|(?!\2)[^\\]){1,500})\2/g;

/** The name as the file has it: without suites, classes and parameters. */
export function ownName({ name }: Pick<TestResult, 'name'>): string {
  const last = name.split(' > ').at(-1) ?? name;
  const asFunction = /^(?:[\w$]+(?:::|\.))*(\w+)(?:[[(/].*)?$/s.exec(last)?.[1];
  return asFunction ?? last;
}

/** For each declared name, the trimmed lines that are indented beneath it. Tests of one name are taken together. */
export function bodiesIn(text: string, names: ReadonlySet<string>): Map<string, string[]> {
  const bodies = new Map<string, string[]>();
  let open: { indent: number; body: string[] } | undefined;
  for (const line of text.split(/\r?\n/)) {
    const [indent, trimmed] = [line.search(/\S/), line.trim()];
    if (ONLY_SYNTAX.test(trimmed)) continue;
    const declared = [...line.slice(0, 2000).matchAll(DECLARES)].find(([, word, , title]) =>
      names.has(word ?? title ?? ''),
    );
    // The end of a parameter list that takes several lines is as far left as the name.
    if (open && indent <= open.indent && !trimmed.startsWith(')')) open = undefined;
    if (declared) {
      const name = declared[1] ?? declared[3] ?? '';
      open = { indent, body: bodies.get(name) ?? [] };
      bodies.set(name, open.body);
      const rest = /(?:=>|\{)(.*)/.exec(line.slice(declared.index + declared[0].length))?.[1]?.trim() ?? '';
      if (!ONLY_SYNTAX.test(rest)) open.body.push(rest);
    } else open?.body.push(trimmed);
  }
  return bodies;
}

export function assertionsIn(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + (line.match(ASSERTION)?.length ?? 0), 0);
}

/** Says which lines of the old texts no new text has. A line that was moved to another file is not lost. */
export function lostLines(edits: readonly { before: string; after: string }[]): (line: string) => boolean {
  const balance = new Map<string, number>();
  const add = (text: string, step: number): void => {
    for (const line of text.split('\n').map((each) => each.trim())) balance.set(line, (balance.get(line) ?? 0) + step);
  };
  for (const { before, after } of edits) {
    add(before, 1);
    add(after, -1);
  }
  // The rest of a test that is written on one line is no line of its own.
  return (line) => (balance.get(line) ?? 1) > 0;
}
