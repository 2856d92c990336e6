import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ownFiles } from '../../src/core/host.ts';
import { createMasker } from '../../src/core/secrets.ts';
import { prepareLocalTask } from '../../src/intake/local-task.ts';
import { createRepository, git, temporaryFolder } from '../support/repository.ts';
import { BRANCH, runScenario, write } from '../support/run-rig.ts';

const scenario = { settings: { runner: 'host' }, steps: [write('new.txt', 'new\n')] };

test("a run's worktree that a reboot removed does not block its task, and a person's lost worktree is kept", async () => {
  const [repo, disk, inMidRun] = [createRepository(), temporaryFolder(), temporaryFolder()];
  git(repo, 'worktree', 'add', '--quiet', '-b', 'mine', join(disk, 'on-a-usb-disk'));
  rmSync(disk, { recursive: true });
  // The repository as it is during a run, and the temporary folder as it is after one.
  await runScenario({ ...scenario, repo, steps: [() => (cpSync(repo, inMidRun, { recursive: true }), {})] });
  cpSync(inMidRun, repo, { recursive: true });
  expect(git(repo, 'worktree', 'list')).toContain(`[${BRANCH}] prunable`);

  const { outcome, show } = await runScenario({ ...scenario, repo });

  expect([outcome.conclusion, show('new.txt')]).toEqual(['success', 'new']);
  expect(git(repo, 'worktree', 'list')).toContain('on-a-usb-disk');
});

test('beside a branch `vibe`, a local task gets a name that git can make', async () => {
  const repo = createRepository();
  git(repo, 'branch', 'vibe');
  const host = {
    env: { PATH: process.env.PATH, TMPDIR: temporaryFolder() },
    masker: createMasker(),
    files: ownFiles(repo),
    emit() {},
    signal: new AbortController().signal,
  };
  const { task } = await prepareLocalTask({ text: 'Do the task', dir: repo, layers: [] }, host);
  expect(task.branch).toBe('vibe-do-the-task');
});
