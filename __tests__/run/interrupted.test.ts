import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createRepository, git, temporaryFolder } from '../support/repository.ts';
import { BRANCH, runScenario, write } from '../support/run-rig.ts';

const scenario = { settings: { runner: 'host' }, steps: [write('new.txt', 'new\n')] };

test("a run's worktree that a reboot removed does not block its task, and a person's lost worktree is kept", async () => {
  const [repo, temporary] = [createRepository(), temporaryFolder()];
  git(repo, 'worktree', 'add', '--quiet', '-b', BRANCH, join(temporary, 'vibe-run-aB3xYz/vibe-run-aB3xYz'));
  git(repo, 'worktree', 'add', '--quiet', '-b', 'mine', join(temporary, 'on-a-usb-disk'));
  rmSync(temporary, { recursive: true });
  const { outcome, show } = await runScenario({
    ...scenario,
    repo,
    settings: { runner: 'host', 'config-guard': 'report' },
  });
  expect([outcome.conclusion, show('new.txt')]).toEqual(['success', 'new']);
  expect(git(repo, 'worktree', 'list')).toContain('on-a-usb-disk');
});

test('beside a branch `vibe`, a local task gets a name that git can make', async () => {
  const repo = createRepository();
  git(repo, 'branch', 'vibe');
  const { outcome } = await runScenario({ ...scenario, repo, settings: { runner: 'host', branch: undefined } });
  expect(outcome).toMatchObject({ conclusion: 'success', branch: 'vibe-do-the-task' });
});
