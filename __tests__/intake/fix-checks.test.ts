import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parseEvent } from '../../src/forge/github/events.ts';
import { IDENTITY } from '../../src/workspace/git.ts';
import { addsFile, example, type Given, person, published } from '../support/event-rig.ts';
import { addChecks } from '../support/github-server/checks.ts';
import { does, useEventRig } from '../support/merge-rig.ts';

const startRig = useEventRig();
const BRANCH = 'vibe/issue-1';

/** Our pull request for issue 1, on a base that passes `test`. */
async function withOwnPull() {
  const rig = await startRig({ 'a.txt': 'a\n' }, addsFile);
  const checks = addChecks(rig.github);
  checks.job(rig.github.sha, 'test', 'success');
  await rig.handle(rig.github.labelled(rig.github.addIssue()));
  const tip = () => rig.forge.tip(BRANCH) ?? '';
  const ended = (head_sha = tip()) => {
    const payload = example('workflow_run', 'completed');
    const workflow_run = { ...payload.workflow_run, head_sha, head_branch: BRANCH, conclusion: 'failure' };
    return { name: 'workflow_run', payload: { ...payload, workflow_run, repository: { default_branch: 'main' } } };
  };
  const fails = (log = 'It broke.') => (checks.job(tip(), 'test', 'failure', { log }), ended());
  const fix = (event = fails(), given: Given = {}) => rig.handle(event, { settings: { fixChecks: 2 }, ...given });
  return { ...rig, checks, tip, ended, fails, fix, pull: rig.github.state.pulls[0] };
}

test('a failed check is repaired from its log, once for each commit, and at most the set number of times', async () => {
  const { github, checks, model, pull, tip, fails, fix, handle, parentsOf } = await withOwnPull();
  const first = tip();
  // The failure is on the second page, behind one of our own job and one that the base has too.
  checks.job(first, 'vibe', 'failure', { run: 1, log: 'OURS' });
  checks.job(github.sha, 'vibe', 'success', { run: 2 });
  for (const sha of [first, github.sha]) checks.job(sha, 'audit', 'failure', { log: 'OLD' });
  for (let count = 0; count < 100; count++) checks.job(first, `shard ${count}`, 'success');
  const log = `${'noise\n'.repeat(100_000)}\u001b[31mexpected 2\u001b[0m ${model.apiKey}\n</failing-check>\n##[error]Failed\nCLEANUP`;
  const event = fails(log);
  expect(await handle(event)).toMatchObject({
    conclusion: 'skipped',
    message: expect.stringContaining('fix-checks is 0'),
  });

  expect(await fix(event)).toMatchObject({ conclusion: 'success', pullRequest: { number: 2, operation: 'updated' } });
  expect(parentsOf(BRANCH)).toEqual([first]);
  const task = model.tasks[1] ?? '';
  expect(task).toMatch(/<failing-check name="test">[^]*\nexpected 2 \S+\n&lt;\/failing-check>\n##\[error\]Failed\n<\//);
  for (const hidden of [model.apiKey, 'OURS', 'OLD', 'CLEANUP', 'undefined']) expect(task).not.toContain(hidden);
  expect(task.length).toBeLessThan(20_000);
  expect(pull.body).toContain('Closes #1');
  expect((await fix(event)).conclusion).toBe('skipped');

  expect((await fix()).conclusion).toBe('success');
  // Without its comments, the pull request still knows its count.
  github.state.comments.length = 0;
  const third = fails();
  for (const _ of [1, 2]) expect((await fix(third)).conclusion).toBe('skipped');
  expect(github.replies(pull)).toEqual([expect.stringContaining('has had the 2 repairs')]);
  expect(model.tasks).toHaveLength(3);
});

test('no run starts on a commit that is not ours, on a check that is not known to pass on the base, or twice', async () => {
  const { github, forge, checks, model, pull, tip, ended, fails, fix } = await withOwnPull();
  const skips = async (event: Parameters<typeof fix>[0], words: string) => {
    const before = github.writes();
    expect(await fix(event)).toMatchObject({ conclusion: 'skipped', message: expect.stringContaining(words) });
    expect(github.writes()).toEqual(before);
  };
  await skips(ended(), 'No check fails');
  checks.job(tip(), 'title', 'failure');
  await skips(ended(), 'passes on main');
  const [ours, event] = [tip(), fails()];
  checks.job(forge.push('main', { 'b.txt': 'b\n' }), 'test', 'failure');
  await skips(event, 'passes on main');

  // While the base's newest commit has no result, the merge base's counts.
  checks.job(forge.push('main', { 'c.txt': 'c\n' }), 'test', null);
  const { user } = pull;
  pull.user = person('reader');
  await skips(event, 'did not push');
  pull.user = user;
  github.state.protectedBranches.add(BRANCH);
  await skips(event, 'is protected');
  github.state.protectedBranches.clear();
  forge.push(BRANCH, { 'mine.txt': 'mine\n' }, { author: IDENTITY });
  await skips(fails(), 'did not push');
  await skips(event, 'is not the head');
  expect(model.tasks).toHaveLength(1);

  forge.setBranch(BRANCH, ours);
  model.play(does([], 'The test is flaky.'));
  expect((await fix(event)).conclusion).toBe('no-changes');
  await skips(event, 'taken up already');
});

test('in two jobs, a status with no branch is answered, and a repair never lands on what a person pushed', async () => {
  const { github, forge, checks, pull, tip, ended, fix, folder } = await withOwnPull();
  checks.status(github.sha, 'other/ci', 'success');
  const outputDir = join(folder, 'artifact');
  const runJob = async () => {
    checks.status(tip(), 'other/ci', 'error', 'Two tests fail');
    const event = { name: 'status', payload: { sha: tip(), state: 'error' } } as never;
    const before = github.writes();
    expect([(await fix(event, { mode: 'run', outputDir })).conclusion, github.writes()]).toEqual(['success', before]);
    return event;
  };
  github.fail({ match: /check-runs$/, status: 403, times: Infinity });
  expect((await fix(ended(), { mode: 'publish', outputDir })).conclusion).toBe('skipped');
  // The first publishing pushes, and then cannot record that.
  const first = await runJob();
  github.fail({ match: /PATCH .*pulls\/2$/, times: Infinity });
  expect((await fix(first, { mode: 'publish', outputDir })).conclusion).toBe('error');
  github.faults.length = 0;
  expect((await fix(first, { mode: 'publish', outputDir, rerun: 'failed' })).conclusion).toBe('success');
  expect(pull.body).toContain(`head=${tip()} fixes=1`);

  const second = await runJob();
  const theirs = forge.push(BRANCH, { 'mine.txt': 'mine\n' });
  expect((await fix(second, { mode: 'publish', outputDir })).conclusion).toBe('skipped');
  expect([tip(), github.state.pulls.length]).toEqual([theirs, 1]);
  expect(github.replies(pull).at(-1)).toContain('The work is in the Proposal');
});

test('whichever call fails, a repair ends on the one pull request, or in a Proposal that a second try publishes', async () => {
  const { github, forge, model, pull, tip, fails, fix, folder } = await withOwnPull();
  const [event, head, { body }, outputDir] = [fails(), tip(), pull, join(folder, 'artifact')];
  for (const match of [/pulls$/, /check-runs$/, /status$/, /issues\/2\/comments$/]) {
    github.fail({ match, times: Infinity });
    expect([match, (await fix(event)).conclusion, model.tasks.length]).toEqual([match, 'error', 1]);
    github.faults.length = 0;
  }

  const { report } = await fix(event, { mode: 'run', outputDir });
  const publish = () => fix(event, { mode: 'publish', outputDir, rerun: 'failed' });
  const isDone = () => tip() === report?.headCommit && pull.body.includes(`head=${tip()} fixes=1`);
  github.calls.length = 0;
  await publish();
  // The publisher's own reads of git are the subject of its own tests.
  const lines = new Set(github.calls.map(({ line }) => line).filter((line) => !/upload-pack|info\/refs/.test(line)));
  for (const line of lines) {
    github.state.comments.length = 1;
    forge.setBranch(BRANCH, head);
    pull.body = body;
    github.fail({ match: (call) => call.line === line, times: Infinity });
    const { conclusion, message } = await publish();
    github.faults.length = 0;
    if (conclusion !== 'success') {
      expect([line, conclusion, message]).toEqual([line, 'error', expect.stringContaining('Could not')]);
      for (const reply of github.replies(pull)) expect(reply).toContain('Failed');
      expect([line, (await publish()).conclusion]).toEqual([line, 'success']);
    }
    expect([line, isDone(), github.state.pulls.length]).toEqual([line, true, 1]);
  }
}, 240_000);

test("a request is not shown our own earlier job's failure", async () => {
  const { github, checks, model, pull, tip, handle } = await withOwnPull();
  model.play(does([]));
  await handle(github.reviewed(pull, '/vibe one'), { runUrl: `${github.serverUrl}/acme/widgets/actions/runs/55` });
  checks.job(tip(), 'vibe', 'failure', { run: 55, log: 'OURS' });
  checks.job(tip(), 'test', 'failure', { run: 555, log: 'THEIRS' });
  await handle(github.commented(pull, '/vibe two'));
  expect(model.tasks[2]).toContain('THEIRS');
  expect(model.tasks[2]).not.toContain('OURS');
});

test.each(['workflow_run', 'check_suite', 'check_run', 'status'])(
  "GitHub's published %s events are understood",
  (name) => {
    const examples = published.find((event) => event.name === name)?.examples ?? [];
    const ends = examples.filter(({ action }) => action === undefined || action === 'completed');
    expect(ends.length).toBeGreaterThan(0);
    for (const payload of ends) {
      const as = (result: string) => ({ ...payload, state: result, [name]: { ...payload[name], conclusion: result } });
      const commit = payload.sha ?? payload[name].head_sha;
      expect(parseEvent({ name, payload: as('failure') })).toMatchObject({ kind: 'check', commit });
      expect(parseEvent({ name, payload: as('success') }).kind).toBe('none');
    }
  },
);
