import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { VibeError } from '../../src/core/errors.ts';
import { git } from '../support/repository.ts';
import { bash, call, runScenario, say, scriptedModel, write } from '../support/run-rig.ts';

const offered = (request) => request.tools.map(({ name }) => name).sort();

test('a read-only agent has no writing tool, its commands cannot write, and its answer is the result', async () => {
  const { outcome, requests, results, repo } = await runScenario({
    settings: { 'read-only': true, verify: 'false' },
    steps: [write('a', 'x'), bash('git log --format=%s; touch b'), say('It says hello.')],
  });
  expect(offered(requests[0])).toEqual(['bash', 'glob', 'grep', 'list_dir', 'read_file', 'set_outcome']);
  expect(results[0]?.isError).toBe(true);
  expect(results[1]?.content).toMatch(/^Start\n.*Read-only file system/);
  expect(outcome).toMatchObject({ conclusion: 'no-changes', report: { summary: 'It says hello.', headCommit: null } });
  expect(git(repo, 'branch', '--list', 'vibe/*')).toBe('');
});

test("a review's findings go back to the coder once, and what remains is reported as an opinion", async () => {
  const findings = (request) =>
    say(request.messages[0].text.includes('+second') ? 'The name is still ambiguous.' : 'The word is wrong.');
  const { outcome, report, requests, show } = await runScenario({
    settings: { runner: 'host', review: true },
    steps: [write('a', 'first\n'), say('Coder thoughts.'), write('a', 'second\n'), say('Wrote a.')],
    others: { 'Review this change': [findings] },
  });
  expect(requests).toHaveLength(6);
  expect(offered(requests[2])).toEqual(['glob', 'grep', 'list_dir', 'read_file']);
  expect(JSON.stringify(requests[2]?.messages)).not.toContain('Coder thoughts');
  expect(requests[3]?.messages.at(-1)).toMatchObject({ text: expect.stringContaining('The word is wrong.') });
  expect(report).toMatchObject({ conclusion: 'success', summary: 'Wrote a.', review: 'The name is still ambiguous.' });
  expect(readFileSync(join(outcome.outputDir ?? '', 'report.md'), 'utf8')).toMatch(/opinion[^]*still ambiguous/i);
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

const reviewed = { runner: 'host', review: true, verify: 'true', 'verify-baseline': 'off' };
const verified = { verification: { checks: [{ passed: true }] }, summary: 'Wrote a.' };

test.each([
  ['before the coder can reply', { 'max-tokens': 8000 }, say('unreachable'), 'success'],
  ['while the coder only reads', { 'max-turns': 4 }, { ...call('list_dir', {}), text: 'Let me see.' }, 'success'],
  ['in the middle of an edit', { 'max-turns': 4 }, write('a', 'half'), 'incomplete'],
])('a budget that ends after the findings, %s', async (_when, budget, step, conclusion) => {
  const findings = 'Rename it. '.repeat(900).trim();
  const { report } = await runScenario({
    settings: { ...reviewed, ...budget },
    steps: [write('a', 'a'), say('Wrote a.'), step],
    others: { 'Review this change': [say(findings)] },
  });
  expect(report).toMatchObject({ ...verified, conclusion, review: findings });
});

test.each([
  ['fails', () => Promise.reject(new VibeError('model', 'The quota is spent.')), 'The quota is spent.'],
  ['says nothing', say(''), 'The model gave no answer.'],
])('a reviewer that %s is reported as unfinished, and the change goes out', async (_what, step, reason) => {
  const { report } = await runScenario({
    settings: reviewed,
    steps: [write('a', 'a'), say('Wrote a.')],
    others: { 'Review this change': [step] },
  });
  expect(report).toMatchObject({ ...verified, conclusion: 'success', review: `The review did not finish. ${reason}` });
});

test('a long diff is cut to fit a small context', async () => {
  const { model, requests } = scriptedModel([write('a', 'a line of text\n'.repeat(5000))], {
    'Review this change': [say('NO FINDINGS')],
  });
  await runScenario({ settings: reviewed, model: { ...model, contextWindow: 8192 } });
  const [request] = requests.at(-1)?.messages ?? [];
  expect(request).toMatchObject({ text: expect.stringContaining('The diff is cut here') });
  expect(JSON.stringify(request).length).toBeLessThan(10_000);
});

test('a question that gets no answer is not a success', async () => {
  const { outcome } = await runScenario({ settings: { runner: 'host', 'read-only': true }, steps: [say('')] });
  expect(outcome).toMatchObject({ conclusion: 'incomplete', message: 'The model gave no answer.' });
});
