import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { LIMITS } from '../../src/core/limits.ts';
import type { BareRepository, Files } from '../support/github-server/repository.ts';
import { usePublishingRig } from '../support/publishing-rig.ts';
import { amend, check, sampleReport } from '../support/reports.ts';

const start = usePublishingRig();
const SOMEONE = { name: 'x', email: 'x@example.test' };

async function rigThatRefuses() {
  const rig = await start();
  async function refuses(proposal: { dir: string }, words: string, conclusion = 'error', how = {}) {
    const before = rig.forge.branches();
    const outcome = await rig.publish(proposal, how);
    expect(outcome).toMatchObject({
      conclusion,
      message: expect.stringContaining(words),
      replies: [expect.any(String)],
    });
    expect(rig.forge.branches()).toEqual(before);
    expect(rig.github.calls.filter(({ line }) => /receive-pack|POST \/repos/.test(line))).toEqual([]);
    return outcome;
  }
  /** One commit for each set of files. */
  const inSteps = (...steps: Files[]) =>
    rig.propose({
      build: (git) => steps.reduce((parent, files) => git.commit({ parents: [parent], files }), rig.github.sha),
    });
  const withTree = (tree: (git: BareRepository) => string) =>
    rig.propose({ build: (git) => git.commitTree(tree(git), [rig.github.sha], 'Change', SOMEONE) });
  return { ...rig, refuses, inSteps, withTree };
}

test('the target comes from the publisher, and the text is rendered again', async () => {
  const { github, forge, pulls, propose, publish } = await start();
  const lies = { branch: 'main', baseBranch: 'other', requester: 'admin', thread: { kind: 'issue', number: 99 } };
  const proposal = await propose({ report: amend(sampleReport({ summary: `key ${github.token}` }), 'task', lies) });
  const { replies } = await publish(proposal);
  expect(forge.branches()).toEqual({ main: github.sha, 'vibe/issue-1': proposal.head });
  expect(pulls[0].body).toContain('Closes #1 ');
  expect(pulls[0].body + replies[0]).not.toMatch(new RegExp(`#99|admin|Never read|${github.token}`));
});

test("history from outside the target's branches is refused", async () => {
  const { github, forge, propose, refuses } = await rigThatRefuses();
  const foreign = forge.push('stranger', { '.github/workflows/x.yml': 'on: push\n' });
  await refuses(await propose({ base: foreign }), 'which is on neither `main` nor `vibe/issue-1`');
  await refuses(
    await propose({ build: (git) => git.commit({ parents: [github.sha, foreign], files: { a: 'a' } }) }),
    'which is not on `main`',
  );
  await refuses(await propose({ build: (git) => git.commit({ files: { a: 'a' } }) }), 'one line');
  await refuses(
    await propose({ build: (git) => git.commit({ parents: [foreign], files: { a: 'a' } }) }),
    'protected-files',
  );
});

test('a protected file or a submodule is refused in any commit', async () => {
  const { github, refuses, inSteps } = await rigThatRefuses();
  await refuses(await inSteps({ '.GitHub/x.yml': 'x' }, { '.GitHub/x.yml': null, a: 'a' }), '`.GitHub/x.yml`');
  await refuses(await inSteps({ '.github': { mode: '120000', content: 'elsewhere' } }), 'protected-files');
  await refuses(await inSteps({ lib: { mode: '160000', content: github.sha } }), 'the submodule `lib`');
});

test("the publisher's own secrets block it, in a file, a name or a message", async () => {
  const { github, propose, refuses, inSteps } = await rigThatRefuses();
  const padded = `${' '.repeat(65_500)}${btoa(`x:${github.token}`)}`;
  const outcome = await refuses(await inSteps({ a: padded }, { a: 'gone' }), 'secrets', 'blocked');
  expect(outcome.report?.conclusion).toBe('blocked');
  await refuses(await inSteps({ [`${github.token}/a`]: 'a' }), 'secrets', 'blocked');
  const env = { PATH: process.env.PATH, ANTHROPIC_API_KEY: 'a-key-for-the-model' };
  await refuses(await propose({ message: 'a-key-for-the-model' }), 'secrets', 'blocked', { env });
});

test('objects that git would not accept are refused', async () => {
  const { refuses, withTree } = await rigThatRefuses();
  await refuses(await withTree((git) => git.git(['mktree'], `100644 blob ${git.writeBlob('x')}\t.git\n`)), 'hasDotgit');
});

test('the limits hold', async () => {
  const { refuses, withTree, inSteps } = await rigThatRefuses();
  const repeated = (git: BareRepository, entry: string, times: number) =>
    git.git(['mktree'], Array.from({ length: times }, (_, index) => `${entry}\t${index}\n`).join(''));
  const files = (git: BareRepository, times: number, size = 1) =>
    repeated(git, `100644 blob ${git.writeBlob('x'.repeat(size))}`, times);
  await refuses(await withTree((git) => files(git, LIMITS.changedFiles + 1)), 'more than 20000 files');
  await refuses(await withTree((git) => files(git, 257, 1024 * 1024)), 'over 256 MiB in all');
  const million = (git: BareRepository) => repeated(git, `040000 tree ${files(git, 1000)}`, 1000);
  await refuses(await withTree(million), 'too large to check');
  await refuses(await inSteps({ a: 'a' }, { a: null }), 'change nothing');
});

test('a bundle that is cut, swapped, linked or missing is refused', async () => {
  const { propose, refuses } = await rigThatRefuses();
  const [proposal, other] = [await propose(), await propose({ files: { other: 'x' } })];
  const [bundle, otherBundle] = [join(proposal.dir, 'changes.bundle'), join(other.dir, 'changes.bundle')];
  writeFileSync(bundle, readFileSync(bundle).subarray(0, -30));
  await refuses(proposal, 'git rejects the objects');
  writeFileSync(bundle, readFileSync(otherBundle));
  await refuses(proposal, 'does not hold the reported commit');
  writeFileSync(bundle, 'text');
  await refuses(proposal, 'not a git bundle');
  rmSync(bundle);
  symlinkSync(otherBundle, bundle);
  await refuses(proposal, 'changes.bundle is missing');
});

test.each([
  ['a failure that the base has too', 'old', {}, 'success'],
  ['a failure that the base lacks', 'other', {}, 'incomplete'],
  ['a known failure in a file that the commit really touches', 'old', { file: 'a.txt' }, 'incomplete'],
])('the excuse is worked out again: %s', async (_, onBase, more, conclusion) => {
  const { github, propose, publish } = await start();
  const failing = (id: string) => {
    const counts = { runners: ['jest'], passed: 9, failed: 1, skipped: 0, missing: 0, onlyTestsFail: true };
    return [check({ passed: false, exitCode: 1, tests: { ...counts, failures: [{ id, name: id, ...more }] } })];
  };
  const report = amend(sampleReport(), 'verification', { baseline: failing(onBase), checks: failing('old') });
  const proposal = await propose({
    report,
    build: (git) => git.commit({ parents: [github.sha], files: { 'a.txt': 'a' } }),
  });
  expect((await publish(proposal)).conclusion).toBe(conclusion);
});
