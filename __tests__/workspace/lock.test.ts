import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmdirSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from '@jest/globals';
import { createGit } from '../../src/workspace/git.ts';
import { withRepositoryLock } from '../../src/workspace/lock.ts';
import { projectRoot } from '../support/machine.ts';

const commonDir = mkdtempSync(join(tmpdir(), 'vibe-lock-'));
const repository = { commonDir, git: createGit({ gitDir: commonDir, env: {} }) };
const lock = join(commonDir, 'vibe.lock');
afterAll(() => rmSync(commonDir, { recursive: true }));

test('one action holds the lock at a time', async () => {
  let holders = 0;
  const action = async (): Promise<number> => {
    holders++;
    await sleep(20);
    return holders--;
  };
  expect(await Promise.all([1, 2, 3].map(() => withRepositoryLock(repository, action)))).toEqual([1, 1, 1]);
  expect(existsSync(lock)).toBe(false);
});

test('the lock of a killed process is taken over', async () => {
  mkdirSync(lock);
  utimesSync(lock, 0, 0);
  expect(await withRepositoryLock(repository, async () => 'done')).toBe('done');
});

test('losing the lock does not fail the action', async () => {
  const action = async (): Promise<string> => {
    rmdirSync(lock);
    return sleep(5500, 'done');
  };
  expect(await withRepositoryLock(repository, action)).toBe('done');
});

test('locking does not change what signals do to the program that embeds us', () => {
  const program = `
    process.once('SIGINT', () => console.log('cancelled'));
    const { withRepositoryLock } = await import('./src/workspace/lock.ts');
    await withRepositoryLock({ commonDir: process.argv[1] }, async () => {});
    for (const signal of ['SIGINT', 'SIGXFSZ']) process.kill(process.pid, signal);
    setTimeout(() => console.log('alive'), 300);`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program, commonDir], {
    cwd: projectRoot,
  });
  expect(stdout.toString()).toBe('cancelled\nalive\n');
});
