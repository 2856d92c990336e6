import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { asksToUpdate } from '../../src/intake/plan-merge.ts';
import { openRepository } from '../../src/workspace/repository.ts';
import { person, type Script } from '../support/event-rig.ts';
import type { Files } from '../support/github-server/repository.ts';
import { bash, does, lines, list, useEventRig, write } from '../support/merge-rig.ts';

const startRig = useEventRig();
const CI = '.github/workflows/ci.yml';

/** A person's pull request from `topic`, with `ours`, whose base has since got `theirs`. */
async function diverged(start: Files, ours: Files, theirs: Files, script?: Script) {
  const rig = await startRig({ 'a.txt': list(), ...start }, script);
  const head = rig.forge.push('topic', ours);
  const pull = rig.github.addPull({ head: 'topic', user: person('writer') });
  const base = rig.forge.push('main', theirs);
  const ask = (words = '/vibe resolve the conflicts') => rig.github.commented(pull, words);
  return { ...rig, head, base, pull, ask, reply: () => rig.github.replies(pull).at(-1) ?? '' };
}

const inConflict = (script?: Script) => diverged({}, { 'a.txt': list('ours') }, { 'a.txt': list('theirs') }, script);
const resolves = does([write('a.txt', list('both'))]);

test('from a depth-1 checkout, the agent sees both sides, and a verified merge commit is pushed', async () => {
  const rig = await diverged(
    { [CI]: 'old\n', 'b.txt': 'b\n' },
    { 'a.txt': list('ours') },
    { 'a.txt': list('theirs'), [CI]: 'new\n', vendor: { mode: '160000', content: '1'.repeat(40) } },
    does([
      bash('head -7 a.txt; git log --format=%s HEAD^2 -- b.txt; git merge --abort; cat .github/workflows/ci.yml'),
      write('a.txt', list('both')),
      write('b.txt', 'also\n'),
    ]),
  );
  for (let count = 0; count < 70; count++) rig.forge.push('main', { 'count.txt': `${count}\n` });
  const checkout = join(rig.folder, 'checkout');
  await execa('git', ['clone', '--quiet', '--depth=1', rig.github.authenticatedUrl, checkout]);
  const repository = await openRepository(checkout, { PATH: process.env.PATH });

  // Nothing here asks for a merge. The conflict does.
  const outcome = await rig.handle(rig.ask('/vibe look at this again'), {
    openRepository: async () => ({ repository }),
    settings: { verify: 'test -e count.txt && ! grep -q ours a.txt' },
  });

  expect(outcome).toMatchObject({ conclusion: 'success', report: { verification: { checks: [{ passed: true }] } } });
  expect(rig.model.tasks[0]).toContain('"a.txt" has conflict markers');
  expect(JSON.stringify(rig.model.requests[1]?.results[0])).toMatch(
    /<<<<<<< pull-request\\nours\\n\|{7} \w+\\nfirst\\n=======\\ntheirs\\n>>>>>>> base-branch\\nStart\\n.*new/,
  );
  expect(rig.parentsOf('topic')).toEqual([rig.head, rig.forge.tip('main')]);
  expect(rig.forge.git(['diff', '--name-only', 'main', 'topic'])).toBe('a.txt\nb.txt');
  expect(rig.forge.git(['log', '-1', '--format=%s', 'topic'])).toBe('Merge main into topic');
  expect(outcome.report?.changes.files.map(({ path }) => path)).toEqual(['a.txt', 'b.txt']);
  expect(rig.reply()).toMatch(/`a.txt` \(changed on both sides\): edited[^]*with no conflict:\*\* `b.txt`\./);
  expect(rig.github.state.pulls).toHaveLength(1);
  expect((await execa('git', ['branch', '--format=%(refname:short)'], { cwd: checkout })).stdout).toBe('main');
});

test('two jobs with signed commits push the merge, and upload only what the agent wrote', async () => {
  const submodule = { mode: '160000', content: '2'.repeat(40) };
  const rig = await diverged(
    { 'gone.txt': 'gone\n' },
    { 'a.txt': list('ours'), 'mine.txt': 'mine\n', 'gone.txt': null, vendor: submodule },
    { 'a.txt': list('theirs'), [CI]: 'new\n' },
    resolves,
  );
  const [event, outputDir] = [rig.ask(), join(rig.folder, 'artifact')];
  rig.github.tokens.set('a-read-only-token', 'read');
  await rig.handle(event, { mode: 'run', outputDir }, 'a-read-only-token');
  // The base moves on, so that the second parent is no longer its head.
  rig.forge.push('main', { 'later.txt': 'later\n' });
  const outcome = await rig.handle(event, { mode: 'publish', outputDir, settings: { signCommits: true } });

  expect(outcome.conclusion).toBe('success');
  expect(rig.parentsOf('topic')).toEqual([rig.head, rig.base]);
  expect(rig.forge.git(['log', '-1', '--format=%cn', 'topic'])).toBe('GitHub');
  expect(rig.forge.git(['diff', '--name-only', rig.base, 'topic'])).toBe(
    lines('a.txt', 'gone.txt', 'mine.txt') + 'vendor',
  );
  expect(rig.github.writes().filter((line) => line.endsWith('/blobs'))).toHaveLength(1);
});

test.each([
  ['nothing', [], 'a.txt'],
  ['all but one line', [write('a.txt', list(lines('ours', '=======') + 'theirs'))], 'a.txt'],
  ['by moving the markers', [bash('mv a.txt moved.txt')], 'moved.txt'],
])('an agent that resolves %s is sent back, and nothing is pushed', async (_, calls, path) => {
  const rig = await inConflict(does(calls));
  const outcome = await rig.handle(rig.ask());
  expect(outcome).toMatchObject({
    conclusion: 'incomplete',
    message: expect.stringContaining(`conflicts in \`${path}\``),
  });
  expect(rig.model.requests.at(-1)?.texts.filter((text) => text.includes('The merge is not finished'))).toHaveLength(2);
  expect([rig.forge.tip('topic'), Object.keys(rig.forge.branches()).length]).toEqual([rig.head, 2]);
});

test('renames, deletions and binary files are resolved or named', async () => {
  const binary = (text: string) => Buffer.from(`\0${text}`);
  const other = (first?: string) => list(first).replace(/^\w$/gm, '$&$&$&');
  const rig = await diverged(
    {
      'logo.png': binary('old'),
      'icon.png': binary('old'),
      'old.txt': 'old\n',
      'name.txt': other(),
      'h.md': 'A\n=======\n',
    },
    {
      'a.txt': list('ours'),
      'logo.png': binary('ours'),
      'icon.png': binary('ours'),
      'old.txt': 'changed\n',
      'name.txt': null,
      'mine.txt': other(),
      'h.md': 'B\n=======\n',
    },
    {
      'a.txt': null,
      'renamed.txt': list('first', 'theirs'),
      'logo.png': binary('theirs'),
      'icon.png': binary('theirs'),
      'old.txt': null,
      'name.txt': null,
      'yours.txt': other(),
      'h.md': 'C\n=======\n',
    },
    does(
      [bash('git checkout HEAD^2 -- logo.png && rm old.txt mine.txt'), write('h.md', 'B, C\n=======\n')],
      'yours.txt stays.',
    ),
  );
  expect((await rig.handle(rig.ask())).conclusion).toBe('success');

  expect(rig.model.tasks[0]).toContain('name.txt renamed to mine.txt in pull-request and to yours.txt in base-branch');
  expect(rig.model.requests.at(-1)?.texts.at(-1)).toMatch(/neither changed nor named them:\n- "icon.png"\n\n/);
  expect(rig.forge.read('topic', 'renamed.txt')).toBe(list('ours', 'theirs').trim());
  expect(rig.forge.git(['diff', '--name-only', 'main', 'topic'])).toBe('h.md\nicon.png\nrenamed.txt');
  for (const line of [
    "⚠️ `icon.png` (binary, changed on both sides): the pull request's version is kept, as git left it",
    "- `logo.png` (binary, changed on both sides): the base branch's version is kept\n",
    '`old.txt` (deleted on one side, changed on the other): deleted',
    '`mine.txt` (renamed or moved): deleted',
  ])
    expect(rig.reply()).toContain(line);
});

const link = (digit: string) => ({ mode: '160000', content: digit.repeat(40) });
test.each<[string, Files, Files, Files]>([
  [`\`${CI}\` (a protected file)`, { [CI]: 'old\n' }, { [CI]: 'ours\n' }, { [CI]: 'theirs\n' }],
  [`\`${CI}\` (a protected file)`, {}, { 'a.txt': list('ours') }, { 'a.txt': null, [CI]: list() }],
  ['`vendor` (a submodule)', { vendor: link('1') }, { vendor: link('2') }, { vendor: link('3') }],
  ['`é.psd` (under a git filter)', { '.gitattributes': '*.psd filter=lfs\n' }, { 'é.psd': 'a\n' }, { 'é.psd': 'b\n' }],
])('%s is left to a person, before any cost', async (words, start, ours, theirs) => {
  const rig = await diverged(start, ours, theirs);
  expect(await rig.handle(rig.ask())).toMatchObject({
    conclusion: 'incomplete',
    message: expect.stringContaining(words),
  });
  expect([rig.model.tasks, rig.forge.tip('topic')]).toEqual([[], rig.head]);
});

test('a pull request that is only behind is merged when that is asked, and not otherwise', async () => {
  const rig = await diverged({}, { 'a.txt': list('ours') }, { 'a.txt': list('first', 'theirs') });
  expect((await rig.handle(rig.ask('/vibe is this right?'))).conclusion).toBe('no-changes');
  expect([rig.forge.tip('topic'), rig.model.tasks[0]]).toEqual([
    rig.head,
    expect.stringContaining('update the branch'),
  ]);
  expect((await rig.handle(rig.ask('/vibe update the branch'))).conclusion).toBe('success');
  expect(rig.parentsOf('topic')).toEqual([rig.head, rig.base]);
  const merged = rig.forge.tip('topic');
  expect([(await rig.handle(rig.ask())).conclusion, rig.forge.tip('topic')]).toEqual(['no-changes', merged]);
});

test('where a ruleset forbids merge commits, none is paid for, and other work is not called done', async () => {
  const rig = await inConflict(does([write('b.txt', 'b\n')]));
  rig.github.state.rulesets.push({ rules: [{ type: 'required_linear_history' }] });
  expect([(await rig.handle(rig.ask())).message, rig.model.tasks]).toEqual([expect.stringContaining('linear'), []]);
  const { conclusion, message } = await rig.handle(rig.ask('/vibe add b'));
  expect([conclusion, message, rig.parentsOf('topic')]).toEqual([
    'incomplete',
    expect.stringContaining('`a.txt`'),
    [rig.head],
  ]);
});

test('a question on a conflicting pull request is answered, and pushes nothing', async () => {
  const rig = await inConflict(does([{ name: 'set_outcome', input: { outcome: 'answer' } }], 'Because.'));
  expect((await rig.handle(rig.ask('/vibe why?'))).conclusion).toBe('no-changes');
  expect([rig.forge.tip('topic'), rig.reply()]).toEqual([rig.head, expect.not.stringMatching(/not pushed|Merge/)]);
});

test.each([
  ['main', 'conflicts with them in `a.txt`', 'topic'],
  ['topic', 'a merge is never replayed', 'vibe/topic-side'],
])('when %s moves during the run, the merge is kept as it is, and is not called done', async (moved, words, branch) => {
  let pushed = '';
  const rig = await inConflict((request, run) => {
    pushed ||= rig.forge.push(moved, { 'a.txt': list('newer') });
    return resolves(request, run);
  });
  expect(await rig.handle(rig.ask())).toMatchObject({
    conclusion: 'incomplete',
    message: expect.stringContaining(words),
  });
  expect([rig.parentsOf(branch), rig.forge.tip(moved)]).toEqual([[rig.head, rig.base], pushed]);
});

test('an interrupted merge is continued, but not once the base has moved', async () => {
  const rig = await inConflict(resolves);
  const resumeFrom = join(rig.folder, 'first');
  await rig.handle(rig.ask(), { mode: 'run', outputDir: resumeFrom });
  rig.model.play(does([]));
  const second = await rig.handle(rig.ask(), { mode: 'run', resumeFrom });
  expect(second).toMatchObject({ conclusion: 'success', report: { merge: { conflicts: [{ result: 'edited' }] } } });
  rig.forge.push('main', { 'later.txt': 'later\n' });
  const third = await rig.handle(rig.ask(), { mode: 'run', resumeFrom });
  expect(third.conclusion).toBe('incomplete');
  expect(await readFile(join(third.outputDir ?? '', 'earlier-attempt/changes.bundle'), 'latin1')).toContain(rig.base);
});

const SCHEDULE = { name: 'schedule', payload: {} };
const partly = { name: 'set_outcome', input: { outcome: 'partial', remaining: 'The other half.' } };

async function scheduled(verify: string) {
  const rig = await startRig({ 'a.txt': list() }, does([write('a.txt', list('tidy')), partly], 'Tidied one half.'));
  const settings = { prompt: 'Tidy up', verify };
  const fire = (more = {}) => rig.handle(SCHEDULE, { settings: { ...settings, ...more } });
  await fire();
  return { ...rig, fire, pull: rig.github.state.pulls[0], tip: () => rig.forge.tip('vibe/tidy-up') };
}

test('a scheduled pull request follows its base: with no model when it can, and never over a person', async () => {
  const { fire, forge, model, parentsOf, pull, tip, github } = await scheduled('test ! -e strict || test -e mended');
  const follows = async (files: Files, more = {}) => {
    const parents = [tip(), forge.push('main', files)];
    const outcome = await fire(more);
    expect(outcome).toMatchObject({ conclusion: 'success', pullRequest: { number: 1, operation: 'updated' } });
    expect([parentsOf('vibe/tidy-up'), outcome.report?.verification.checks]).toMatchObject([
      parents,
      [{ passed: true }],
    ]);
  };
  expect((await fire()).conclusion).toBe('skipped');

  const requests = model.requests.length;
  await follows({ 'b.txt': 'b\n' }, { review: true });
  await follows({ 'c.txt': 'c\n' }, { signCommits: true });
  expect([model.requests.length, (await fire()).conclusion]).toEqual([requests, 'skipped']);
  expect(pull.body).toMatch(/Tidied one half[^]*The other half[^]*1 file changed[^]*had no conflict/);

  model.play(does([write('a.txt', list('both'))]));
  await follows({ 'a.txt': list('theirs') });
  model.play(does([write('mended', '')]));
  await follows({ strict: '' });
  expect(model.tasks[2]).toMatch(/only bring that pull request up to date[^]*verify failed/);

  // The author's name proves nothing.
  const author = { name: 'Vibe Runner', email: 'vibe-runner@users.noreply.github.com' };
  const theirs = forge.push('vibe/tidy-up', { 'mine.txt': 'mine\n' }, { author });
  forge.push('main', { 'd.txt': 'd\n' });
  expect([(await fire()).conclusion, tip(), github.state.pulls.length]).toEqual(['skipped', theirs, 1]);
  github.closePull(1);
  model.play(does([write('e.txt', 'e\n')]));
  expect([(await fire()).branch, tip()]).toEqual(['vibe/tidy-up-side', theirs]);
});

test('a scheduled conflict that the agent cannot resolve is paid for once, until a person asks', async () => {
  const { fire, handle, forge, github, model, pull, tip } = await scheduled('true');
  pull.body = `Mine.\r\n\r\n${pull.body.replaceAll('\n', '\r\n')}`;
  const head = tip();
  model.play(does([]));
  forge.push('main', { 'a.txt': list('theirs') });
  expect((await fire()).conclusion).toBe('incomplete');
  expect(pull.body).toMatch(/^Mine\.[^]*Tidied one half[^]*scheduled runs no longer try/);

  const requests = model.requests.length;
  forge.push('main', { 'b.txt': 'b\n' });
  expect(await fire()).toMatchObject({ conclusion: 'skipped', message: expect.stringContaining('could not merge') });
  expect([model.requests.length, tip()]).toEqual([requests, head]);

  model.play(resolves);
  expect((await handle(github.commented(pull, '/vibe update the branch'))).conclusion).toBe('success');
  expect(pull.body).not.toMatch(/no longer try|failedMerges/);
});

test('a paid scheduled merge that ends in an error is tried three times', async () => {
  const { handle, fire, folder, forge, model, pull } = await scheduled('true');
  model.play(resolves);
  forge.push('main', { 'a.txt': list('theirs') });
  const [outputDir, settings] = [join(folder, 'artifact'), { prompt: 'Tidy up' }];
  await handle(SCHEDULE, { mode: 'run', outputDir, settings });
  await rm(join(outputDir, 'changes.bundle'));
  for (const isLast of [false, false, true]) {
    const { conclusion } = await handle(SCHEDULE, { mode: 'publish', outputDir, settings });
    expect([conclusion, pull.body.includes('no longer try')]).toEqual(['error', isLast]);
  }
  expect((await fire()).conclusion).toBe('skipped');
});

test('a merge that breaks the checks leaves a draft, which the next run finishes, and whose branch is used again', async () => {
  const { fire, forge, model, pull, tip, github } = await scheduled('true');
  model.play(does([]));
  forge.push('main', { 'b.txt': 'b\n' });
  expect([(await fire({ verify: 'test ! -e b.txt' })).conclusion, pull.draft]).toEqual(['incomplete', true]);
  const merged = tip();
  expect([(await fire()).conclusion, tip(), (await fire()).conclusion]).toEqual(['success', merged, 'skipped']);
  github.closePull(1);
  model.play(does([write('e.txt', 'e\n')]));
  expect(await fire()).toMatchObject({ branch: 'vibe/tidy-up', pullRequest: { number: 2 } });
});

test.each([
  ['a person pushes', 'newer commits'],
  ['it is closed', 'no open pull request'],
])('a scheduled merge opens no second pull request when %s meanwhile', async (what, words) => {
  const { handle, forge, folder, github, tip } = await scheduled('true');
  forge.push('main', { 'b.txt': 'b\n' });
  const given = { outputDir: join(folder, 'artifact'), settings: { prompt: 'Tidy up' } };
  await handle(github.dispatched(), { ...given, mode: 'run' });
  if (what === 'it is closed') github.closePull(1);
  else forge.push('vibe/tidy-up', { 'mine.txt': 'mine\n' });
  const before = tip();
  const outcome = await handle(github.dispatched(), { ...given, mode: 'publish' });
  expect(outcome).toMatchObject({ conclusion: 'skipped', message: expect.stringContaining(words) });
  expect([tip(), github.state.pulls.length]).toEqual([before, 1]);
});

test.each(
  [
    [
      'update',
      'Please update this PR.',
      'update the branch, then rename x',
      'rebase',
      'Rebase onto `release/1.x` please',
    ],
    [
      'merge release/1.x',
      'merge in the latest release/1.x and fix the tests',
      'pull in the changes from the base branch',
    ],
    ['bring it up to date', 'get this branch up-to-date with release/1.x', 'sync with origin/release/1.x'],
    ['fix the merge conflict in a.js', 'resolve conflicts', 'Thanks!\nmerge release/1.x into this branch\nThen stop.'],
    ['update this pull request with release/1.x', 'update this branch with the latest release/1.x'],
  ].flat(),
)('%j asks for a merge', (words) => expect(asksToUpdate(words, 'release/1.x')).toBe(true));

test.each(
  [
    [
      'update the docs',
      'update: use fetch',
      'start at the merge base',
      'update the PR description',
      'update the branch name check',
      'update this to use fetch',
    ],
    [
      'merge main.js and util.js',
      'merge the base classes',
      'fix the conflict between the two flags',
      'rebase the URLs',
    ],
    [
      "don't merge main",
      'do not rebase',
      '> update the branch\nWhy?',
      '```\ngit merge main\n```',
      'bring the docs up to date',
    ],
  ].flat(),
)('%j does not', (words) => expect(asksToUpdate(words, 'main')).toBe(false));
