// "Passed" is said only of the tree that is published.
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { addsFile, answers, type EventRig, person, type Script, startEventRig } from '../support/event-rig.ts';

let rig: EventRig;
beforeEach(async () => void (rig = await startEventRig(addsFile)));
afterEach(() => rig.close());

/** Each of the two files passes alone. */
const settings = { verify: 'test ! -e clash.txt || test ! -e run-2.txt', maxTurns: 2 };

async function ourPull() {
  await rig.handle(rig.github.labelled(rig.github.addIssue()), { settings });
  return rig.github.state.pulls[0];
}

function personsPull() {
  rig.github.repository.push('feature', { 'theirs.txt': 'theirs\n' });
  return rig.github.addPull({ head: 'feature', user: person('writer'), body: 'By a person.' });
}

const pushesMeanwhile =
  (branch: string, file: string): Script =>
  (request, run) => {
    if (request.results.length === 0) rig.github.repository.push(branch, { [file]: 'by a person\n' });
    return addsFile(request, run);
  };

test.each([
  ['harmless.txt', 'success', /Verification passed/, false],
  ['clash.txt', 'incomplete', /Verification failed/, true],
])(
  'when a person pushes %s during the run, the work is verified on top of it',
  async (file, conclusion, verdict, draft) => {
    const pull = await ourPull();
    rig.model.play(pushesMeanwhile('vibe/issue-1', file));

    const outcome = await rig.handle(rig.github.commented(pull, '/vibe more'), { settings });

    expect(outcome).toMatchObject({ conclusion, branch: 'vibe/issue-1' });
    expect(rig.github.repository.tip('vibe/issue-1')).toBe(outcome.report?.headCommit);
    expect(rig.github.repository.read('vibe/issue-1', file)).toBe('by a person');
    expect(pull).toMatchObject({ draft, body: expect.stringMatching(verdict) });
    expect(pull.body).toContain(draft ? 'Part of #1' : 'Closes #1');
  },
);

test('when a person pushes between the two jobs, the result is a draft that is not verified', async () => {
  const pull = await ourPull();
  const [event, outputDir] = [rig.github.commented(pull, '/vibe more'), join(rig.folder, 'handed-over')];
  await rig.handle(event, { settings, outputDir, mode: 'run' });
  rig.github.repository.push('vibe/issue-1', { 'clash.txt': 'by a person\n' });

  const outcome = await rig.handle(event, { settings, outputDir, mode: 'publish' });

  expect([outcome.conclusion, pull.draft, rig.github.repository.read('vibe/issue-1', 'run-2.txt')]).toEqual([
    'incomplete',
    true,
    '2',
  ]);
  expect(pull.body).toContain('Not verified');
  expect([pull.body, ...rig.github.replies(pull)].join()).not.toMatch(/passed|Closes #/);
});

test.each([
  ['adds to it', addsFile, ['run-1.txt', 'run-2.txt']],
  ['finds nothing left to do', answers, ['run-1.txt']],
])('a branch whose pull request could not be opened is continued by a run that %s', async (_, script, files) => {
  const { github } = rig;
  const issue = github.addIssue();
  github.fail({ match: /^POST .*\/pulls$/, status: 403 });
  expect((await rig.handle(github.labelled(issue, { ago: 60 }), { settings })).conclusion).toBe('error');
  const pushed = github.repository.tip('vibe/issue-1') ?? '';
  github.repository.push('main', { 'later.txt': 'later\n' });
  rig.model.play(script);

  const { conclusion, report } = await rig.handle(github.labelled(issue), { settings });

  expect([conclusion, report?.changes.files.map(({ path }) => path)]).toEqual(['success', files]);
  expect(github.repository.branches()).toEqual({ main: expect.any(String), 'vibe/issue-1': report?.headCommit });
  expect(github.repository.isAncestor(pushed, report?.headCommit ?? '')).toBe(true);
  expect(github.state.pulls.map(({ body }) => body)).toEqual([
    expect.stringMatching(/Verification passed[^]*Closes #1/),
  ]);
  expect(rig.model.tasks[1]).toContain('An earlier run did work on this task');
});

test("failing work goes beside a person's branch, and their description stays theirs", async () => {
  const { github } = rig;
  const pull = personsPull();
  const head = github.repository.tip('feature');

  const outcome = await rig.handle(github.commented(pull, '/vibe more'), {
    settings: { ...settings, verify: 'test ! -e run-1.txt' },
  });

  expect([github.repository.tip('feature'), pull.body]).toEqual([head, 'By a person.']);
  expect(outcome).toMatchObject({ conclusion: 'incomplete', branch: 'vibe/feature-side' });
  expect(github.state.pulls[1]).toMatchObject({
    draft: true,
    base: { ref: 'feature' },
    body: expect.stringContaining('Verification failed'),
  });
});

test("passing work goes on a person's branch, with its report in the comment", async () => {
  const { github } = rig;
  const pull = personsPull();
  await rig.handle(github.commented(pull, '/vibe more'), { settings });
  expect([github.repository.read('feature', 'run-1.txt'), pull.body]).toEqual(['1', 'By a person.']);
  expect(github.replies(pull)).toEqual([expect.stringMatching(/Verification passed[^]*Config guard/)]);
});
