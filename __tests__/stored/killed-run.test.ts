import { globSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { git, writeFiles } from '../support/repository.ts';
import { BRANCH, cli, reportIn, unpack } from './rig.ts';

/** Unpacks what a killed run left, and starts an unrelated run with the same TMPDIR. */
async function startAfter(name: string) {
  const folder = unpack(name);
  const [repo, proposal, TMPDIR] = [join(folder, 'repo'), join(folder, 'proposal'), join(folder, 'tmp')];
  // The owner was a process on another machine, which counts as dead once its mark is old.
  for (const mark of globSync('vibe-run-*/owner.*', { cwd: TMPDIR })) utimesSync(join(TMPDIR, mark), 0, 0);
  const before = reportIn(proposal);
  expect(git(repo, 'rev-parse', BRANCH)).toBe(git(repo, 'rev-parse', 'main'));

  writeFiles(folder, { 'replies.json': '["Nothing to do."]' });
  const model = ['--provider', 'script', '--model', join(folder, 'replies.json')];
  const places = ['--repo', repo, '--output-dir', join(folder, 'next')];
  expect(await cli(['run', 'Look', '--runner', 'host', ...model, ...places], { TMPDIR })).toMatchObject({
    exitCode: 0,
  });
  return { repo, proposal, TMPDIR, before, after: reportIn(proposal) };
}

function expectRecovered({ repo, proposal, TMPDIR, after }: Awaited<ReturnType<typeof startAfter>>) {
  git(repo, 'fetch', '--quiet', join(proposal, 'changes.bundle'), 'proposal:from-bundle');
  expect([BRANCH, 'from-bundle'].map((ref) => git(repo, 'rev-parse', ref))).toEqual([
    after.headCommit,
    after.headCommit,
  ]);
  expect(['notes.md', 'README.md'].map((path) => git(repo, 'show', `${BRANCH}:${path}`))).toEqual([
    'Notes',
    '# Widgets\nMore',
  ]);
  expect(readdirSync(TMPDIR).filter((name) => name.startsWith('vibe-run-'))).toEqual([]);
  expect(git(repo, 'worktree', 'list').split('\n')).toHaveLength(1);
  expect(git(repo, 'status', '--porcelain', '--branch')).toBe('## main');
}

test('the uncommitted work of a killed 0.1.0 run goes into its Proposal and onto its branch', async () => {
  const run = await startAfter('killed-while-working');
  expect(run.before.headCommit).toBeNull();
  expect(run.after).toMatchObject({
    id: run.before.id,
    conclusion: 'cancelled',
    guard: { status: 'clean' },
    spend: { turns: 1 },
  });
  expect(run.after.spend.costUsd).toBeGreaterThan(0);
  expectRecovered(run);
});

test('a 0.1.0 run that was killed after its final report keeps its verdicts, and gets its branch', async () => {
  const run = await startAfter('killed-after-report');
  expect(run.before).toMatchObject({ conclusion: 'success', verification: { checks: [{ passed: true }] } });
  expect(run.after).toEqual({ ...run.before, finished: true });
  expectRecovered(run);
});
