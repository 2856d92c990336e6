import { expect, test } from '@jest/globals';
import { commitFiles, createRepository, git } from '../support/repository.ts';
import { BRANCH, runScenario, say, type Scenario, write } from '../support/run-rig.ts';

const COMMENT = { title: 'please fix the lint too', thread: { kind: 'pull', number: 7 } } as const;

async function run(reply: string, scenario: Scenario = {}) {
  const repo = createRepository();
  for (const subject of ['feat(cart): add totals (#12)', 'fix: round prices']) commitFiles(repo, {}, subject);
  git(repo, 'commit', '--allow-empty', '--author=update[bot] <bot@example.invalid>', '--message=Bump everything');
  const steps = [write('src/cart.js', 'x\n'), say(reply)];
  const result = await runScenario({
    repo,
    steps,
    task: COMMENT,
    ...scenario,
    settings: { runner: 'host', ...scenario.settings },
  });
  return { ...result, message: git(repo, 'log', '-1', '--format=%B', BRANCH).trim() };
}

test("the agent words the subject, with the repository's recent ones as examples, in the reply that it gives anyway", async () => {
  const { message, report, requests } = await run('Subject: style(cart): sort the imports\n\nThey were out of order.');

  expect(message).toBe('style(cart): sort the imports');
  expect(report).toMatchObject({
    summary: 'They were out of order.',
    task: { title: COMMENT.title, subject: message },
  });
  expect(requests).toHaveLength(2);
  expect(requests[0]?.system).toContain('subjects: "fix: round prices", "feat(cart): add totals", "Start".');
});

test.each([
  ['I removed an unused import. Lint passes.', COMMENT, 'chore: remove an unused import'],
  ['Done.', COMMENT, 'chore: update cart.js'],
  ['I removed an unused import.', { title: 'Totals are wrong' }, 'Totals are wrong'],
])('without a subject, %j for %j gives %j', async (reply, task, expected) => {
  const { message, report } = await run(reply, { task });
  expect([message, report?.summary]).toEqual([expected, reply]);
});

test('commit-message wins, and its {title} is still the title of the task', async () => {
  const settings = { 'commit-message': 'bot: {title}\n\n{subject}' };
  const { message } = await run('Subject: Sort the imports\n\nDone.', { settings });
  expect(message).toBe('bot: please fix the lint too\n\nSort the imports');
});

test('a repair that gives no new subject keeps the first', async () => {
  const steps = [write('a', 'x'), say('Subject: Add a and b\nDone.'), write('b', 'x'), say('Added b.')];
  const { message, report } = await run('', { steps, settings: { verify: 'test -f b' } });
  expect([message, report?.conclusion]).toEqual(['Add a and b', 'success']);
});
