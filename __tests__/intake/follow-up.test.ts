// A follow-up is judged from the pull request's merge base. Every repository here is fetched at depth 1.
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { openRepository } from '../../src/workspace/repository.ts';
import { addsFile, type EventRig, startEventRig } from '../support/event-rig.ts';
import { git } from '../support/repository.ts';

let rig: EventRig;
afterEach(() => rig.close());

const SUITE = `const { test } = require('node:test');
test('talks to the bank', () => { throw new Error('offline'); });
for (const name of ['a', 'b', 'c']) test(name, () => {});
`;

test.each(['tells', 'does not tell'])(
  'it keeps the earlier warnings where the forge %s the merge base',
  async (how) => {
    rig = await startEventRig(addsFile, { files: { 'old.test.js': SUITE } });
    const { github } = rig;
    if (how !== 'tells') github.fail({ match: /compare/, status: 404, times: 99 });
    github.repository.push('feature', { 'old.test.js': null });
    github.repository.push('feature', { 'second.txt': 'x\n' });
    github.repository.push('main', { 'later.txt': 'x\n' });

    const { report } = await rig.handle(github.commented(github.addPull({ head: 'feature' }), '/vibe add a file'));

    expect(report?.changes.deletedTests).toEqual(['old.test.js']);
    expect(report?.changes.files.map(({ path }) => path)).toEqual(['old.test.js', 'run-1.txt', 'second.txt']);
  },
);

test('it finds the merge base from a checkout of depth 1', async () => {
  rig = await startEventRig(addsFile, { files: { 'old.test.js': SUITE } });
  const { github, folder } = rig;
  github.repository.push('feature', { 'old.test.js': null });
  github.repository.push('main', { 'later.txt': 'x\n' });
  git(folder, 'clone', '--quiet', '--depth=1', '--branch=feature', `file://${github.repository.gitDir}`, 'checkout');
  const repository = await openRepository(join(folder, 'checkout'), { PATH: process.env.PATH });

  const { report } = await rig.handle(github.commented(github.addPull({ head: 'feature' }), '/vibe add a file'), {
    openRepository: async () => ({ repository }),
  });

  expect(report?.changes.files.map(({ path }) => path)).toEqual(['old.test.js', 'run-1.txt']);
});

test('a known failure that only our own description names is still excused', async () => {
  rig = await startEventRig(addsFile, { files: { 'old.test.js': SUITE } });
  const { github } = rig;
  const given = { settings: { verify: 'node --test', maxTurns: 2 } };
  expect(await rig.handle(github.labelled(github.addIssue()), given)).toMatchObject({ conclusion: 'success' });
  const [pull] = github.state.pulls;
  expect(pull.body).toContain('talks to the bank');

  expect((await rig.handle(github.commented(pull, '/vibe add a file'), given)).conclusion).toBe('success');
  const named = github.commented(pull, '/vibe mend "talks to the bank"');
  expect((await rig.handle(named, given)).conclusion).toBe('incomplete');
});
