import { expect, test } from '@jest/globals';
import { inStyleOf, isRequest, splitSubject, subjectFromPaths, subjectFromSummary } from '../../src/report/subject.ts';
import { commitMessageFor, pullTitleFor } from '../../src/report/titles.ts';

test.each([
  'Subject: Sort the `imports`\n\nDone it.',
  '\ufeff\r\nsubject:Sort the `imports`\r\n\r\nDone it.\r\n',
  '**Subject:** Sort the `imports`\nDone it.',
  '**Subject**: "Sort the `imports`"\nDone it.',
  '**Subject: Sort the `imports`**\nDone it.',
  '## Commit subject: Sort the `imports`\nDone it.',
  'Done it.\n\nSubject: Sort the `imports`',
])('the subject is taken from %j', (reply) => {
  expect(splitSubject(reply)).toEqual({ subject: 'Sort the `imports`', summary: 'Done it.' });
});

test.each(['Done.', 'Subject: ...\nDone.', 'The mail now has:\nSubject: Welcome\nand a body.', 'Subjects: none'])(
  '%j has no subject, and stays as it is',
  (reply) => expect(splitSubject(reply)).toEqual({ summary: reply }),
);

test('a reply that is only a subject is a summary too', () => {
  expect(splitSubject('Subject: `a` uses `b`')).toEqual({ subject: '`a` uses `b`', summary: '`a` uses `b`' });
});

test.each([
  ['I fixed the import order in a.js. The tests pass.', 'Fix the import order in a.js'],
  ['Removes an unused variable:\n- x', 'Remove an unused variable'],
  ['Fixed it.', undefined],
  ['Done.', undefined],
  ['The tests pass now.', undefined],
  [`Added ${'very '.repeat(20)}much.`, undefined],
])('the summary %j gives %j', (summary, subject) => expect(subjectFromSummary(summary)).toBe(subject));

test('paths give a subject', () => {
  const lists = [[], ['src/a.js'], ['a.js', 'b.js'], ['a.js', 'b.js', 'c.js']];
  expect(lists.map(subjectFromPaths)).toEqual([
    undefined,
    'Update a.js',
    'Update a.js and b.js',
    'Update a.js and 2 other files',
  ]);
});

test('a request is told from a title', () => {
  expect(['please fix the lint too', 'Can you sort this?', 'and the docs too'].filter(isRequest)).toHaveLength(3);
  expect(['The list is too long', 'Hide the banner', 'Add a thanks page'].filter(isRequest)).toEqual([]);
});

test.each([
  [[], 'Fix the order'],
  [['Add a', 'fix: b'], 'Fix the order'],
  [['feat(api)!: add a', 'fix: b', 'Start'], 'fix: fix the order'],
  [['feat: Add a'], 'fix: Fix the order'],
  [['add a', 'drop b'], 'fix the order'],
])('after %j it is %j', (recent, expected) => expect(inStyleOf(recent, 'Fix the order')).toBe(expected));

test("a model's subject closes no issue, mentions nobody and skips no CI", () => {
  const task = { title: 'Title', subject: 'Fixes #3 for @someone [skip ci]', branch: 'vibe/x' };
  for (const fill of [commitMessageFor, pullTitleFor])
    expect(fill('{subject}', task)).toBe('Fixes issue #3 for `@someone` (skip ci)');
  expect(commitMessageFor('Fix {subject}', { ...task, subject: '#3' })).toBe('Fix issue #3');
});
