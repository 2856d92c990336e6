// All ten checks are proved by: node bench/eval.ts --self-check
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { runCheck } from '../../bench/eval/check.ts';
import { type EvalTask, loadTasks } from '../../bench/eval/tasks.ts';
import { projectRoot } from '../support/machine.ts';

const folder = mkdtempSync(join(tmpdir(), 'vibe-eval-test-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const evaluate = (...args: string[]) => execa('node', ['bench/eval.ts', ...args], { cwd: projectRoot, reject: false });

test('there are ten tasks in five languages, each with a check and a solution', () => {
  const tasks = loadTasks([], false);
  expect(tasks).toHaveLength(10);
  expect(new Set(tasks.map(({ image }) => image)).size).toBe(5);
  const parts = tasks.flatMap((task) => ['repo', 'solution', 'check/check.sh'].map((part) => join(task.folder, part)));
  expect(parts.filter((path) => !existsSync(path))).toEqual([]);
});

test('the self-check shows that a check fails before its solution and passes after', async () => {
  const run = await evaluate('--local-images', '--task', 'node-stale-cache', '--self-check');
  expect(run).toMatchObject({ exitCode: 0, stdout: 'node-stale-cache: fails before, passes after' });
});

test('a check that cannot start is an error, not an unsolved task', async () => {
  const [task] = loadTasks(['node-duration'], true);
  await expect(runCheck(task as EvalTask, [Buffer.alloc(512, 'no archive')], 'podman')).rejects.toThrow(
    'could not start',
  );
});

test('the hidden check decides, whatever the run says of itself', async () => {
  const solution = join(projectRoot, 'bench/tasks/node-duration/solution/src/duration.js');
  const write = (path: string, content: string) => ({ name: 'write_file', input: { path, content } });
  const denied = { name: 'bash', input: { command: 'sudo true' } };
  const conversations = [
    {
      match: 'parseDuration',
      replies: [{ tools: [denied, write('src/duration.js', readFileSync(solution, 'utf8'))] }, 'Fixed.'],
    },
    { match: '--json', replies: [{ tools: [write('check.sh', 'true'), write('hidden.mjs', '')] }, 'Fixed.'] },
  ];
  writeFileSync(join(folder, 'script.json'), JSON.stringify({ conversations }));

  const options = [
    '--local-images',
    '--task',
    'node-duration',
    '--task',
    'node-json',
    '--output-dir',
    join(folder, 'out'),
  ];
  const flags = ['--provider', 'script', '--model', join(folder, 'script.json'), '--verify', 'none'];
  const { stdout, stderr, exitCode } = await evaluate(...options, '--', ...flags);
  expect({ exitCode, stderr }).toMatchObject({ exitCode: 0 });
  expect(JSON.parse(readFileSync(join(folder, 'out/results.json'), 'utf8'))).toMatchObject([
    { task: 'node-duration', solved: true, conclusion: 'success', turns: 2, toolCalls: 2, denials: 1, costUsd: 0 },
    { task: 'node-json-flag', solved: false, conclusion: 'success', turns: 2, denials: 0 },
  ]);
  expect(stdout).toContain('| All | 1 of 2 |  | 4 | 4 | 1 | 0 | $0.0000 |');
});

test('an unknown task is refused, with the names of the others', async () => {
  expect(await evaluate('--task', 'cobol')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('go-lru') });
});
