import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { git } from '../support/repository.ts';
import { BRANCH, cli, unpack } from './rig.ts';

function checkout() {
  const repo = join(unpack('guard'), 'repo');
  return { repo, notes: join(repo, 'notes.md'), vibe: (...args: string[]) => cli([...args, BRANCH, '--repo', repo]) };
}

test('a snapshot of 0.1.0 equals the unchanged configuration, and its branch merges', async () => {
  const { notes, vibe } = checkout();
  expect(await vibe('guard', 'diff')).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^clean/) });
  expect(await vibe('merge')).toMatchObject({ exitCode: 0 });
  expect(readFileSync(notes, 'utf8')).toBe('Notes\n');
});

test('it shows a changed key with its old value, and holds the merge until the change is accepted', async () => {
  const { repo, notes, vibe } = checkout();
  git(repo, 'config', 'core.pager', 'more');
  expect(await vibe('guard', 'diff')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/^changed: 1 of[^]*core\.pager[^]*before: +less\s+after: +more/),
  });
  expect([(await vibe('merge')).exitCode, existsSync(notes)]).toEqual([1, false]);

  expect(await vibe('guard', 'accept')).toMatchObject({ exitCode: 0 });
  expect([(await vibe('merge')).exitCode, existsSync(notes)]).toEqual([0, true]);
});
