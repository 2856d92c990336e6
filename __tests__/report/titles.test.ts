import { expect, test } from '@jest/globals';
import { commitMessageFor, pullTitleFor, safeCommitMessage } from '../../src/report/titles.ts';

const task = (title: string) => ({ title, branch: 'vibe/x', thread: { kind: 'issue', number: 5 } as const });

test.each([
  ['{title}', 'Fix the cart, as in #3', 'Fix the cart, as in #3'],
  ['{title}', 'fixes: acme/other#3', 'fixes: issue acme/other#3'],
  ['{title}', 'Close https://forge.test/a/b/issues/3', 'Close issue https://forge.test/a/b/issues/3'],
  ['Fix {title}', '#3 again', 'Fix issue #3 again'],
  ['{title} (closes #{number})', 'Resolves #3', 'Resolves issue #3 (closes #5)'],
  ['{title}', 'Bump @types/node for me@x.test [skip ci]', 'Bump `@types/node` for me@x.test (skip ci)'],
  ['{title}', '--force \u202e😀', '--force 😀'],
])('%s with %j', (template, title, expected) => {
  expect(commitMessageFor(template, task(title))).toBe(expected);
  expect(safeCommitMessage(`${expected}\n`, template, task(title))).toBe(`${expected}\n`);
});

test("only the template's own keyword survives in a Proposal's message", () => {
  expect(safeCommitMessage('Fix #3 (closes #5)\n\nFixes #4\n', '{title} (closes #{number})', task('Fix #3'))).toBe(
    'Fix issue #3 (closes #5)\n\nFixes issue #4\n',
  );
});

test("a pull request's title is one line that the forge accepts", () => {
  const title = pullTitleFor('{title}\n{title}', task('😀'.repeat(300)));
  expect(title).toMatch(/^[^\n\p{Cs}]+$/u);
  expect(title.length).toBeLessThanOrEqual(256);
});
