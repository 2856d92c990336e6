import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { git } from '../support/repository.ts';
import { bash, runScenario, say, write } from '../support/run-rig.ts';

const offered = (request) => request.tools.map(({ name }) => name).sort();

test('a read-only agent has no writing tool, its commands cannot write, and its answer is the result', async () => {
  const { outcome, requests, results, repo } = await runScenario({
    settings: { 'read-only': true, verify: 'false' },
    steps: [write('a', 'x'), bash('git log --format=%s; touch b'), say('It says hello.')],
  });
  expect(offered(requests[0])).toEqual(['bash', 'glob', 'grep', 'list_dir', 'read_file']);
  expect(results[0]?.isError).toBe(true);
  expect(results[1]?.content).toMatch(/^Start\n.*Read-only file system/);
  expect(outcome).toMatchObject({ conclusion: 'no-changes', report: { summary: 'It says hello.', headCommit: null } });
  expect(git(repo, 'branch', '--list', 'vibe/*')).toBe('');
});

test("a review's findings go back to the coder once, and what remains is reported as an opinion", async () => {
  const findings = (request) =>
    say(request.messages[0].text.includes('+second') ? 'The name is still vague.' : 'The word is wrong.');
  const { outcome, report, requests, show } = await runScenario({
    settings: { runner: 'host', review: true },
    steps: [write('a', 'first\n'), say('Coder thoughts.'), write('a', 'second\n'), say('Wrote a.')],
    others: { 'Review this change': [findings] },
  });
  expect(requests).toHaveLength(6);
  expect(offered(requests[2])).toEqual(['glob', 'grep', 'list_dir', 'read_file']);
  expect(JSON.stringify(requests[2]?.messages)).not.toContain('Coder thoughts');
  expect(requests[3]?.messages.at(-1)).toMatchObject({ text: expect.stringContaining('The word is wrong.') });
  expect(report).toMatchObject({ conclusion: 'success', summary: 'Wrote a.', review: 'The name is still vague.' });
  expect(readFileSync(join(outcome.outputDir ?? '', 'report.md'), 'utf8')).toMatch(/opinion[^]*still vague/i);
  expect(show('a')).toBe('second');
});

test.each([
  ['NO FINDINGS', 3, ''],
  ['Rename it.', 4, 'Rename it.'],
])('a review that says %j, and a coder that changes no more, take %i turns', async (answer, turns, review) => {
  const { report } = await runScenario({
    settings: { runner: 'host', review: true },
    steps: [write('a', 'a')],
    others: { 'Review this change': [say(answer)] },
  });
  expect(report).toMatchObject({ conclusion: 'success', review, spend: { turns } });
});
