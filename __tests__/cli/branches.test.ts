// What the same task, or a similar one, does to a local branch; and what `merge` says of it.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from '@jest/globals';
import { runCli } from '../../src/cli/program.ts';
import { commitFiles, createRepository, git, temporaryFolder } from '../support/repository.ts';

async function cli(cwd: string, ...args: string[]) {
  let output = '';
  const stream = new PassThrough().on('data', (chunk) => (output += chunk));
  const env = { PATH: process.env.PATH, TMPDIR: temporaryFolder() };
  const status = await runCli(args, { cwd, env, stdout: stream, stderr: stream, signal: new AbortController().signal });
  await new Promise(setImmediate);
  return { status, output };
}

function run(repo: string, task: string, command: string, ...flags: string[]) {
  const folder = temporaryFolder();
  writeFileSync(
    join(folder, 'replies.json'),
    JSON.stringify([{ tools: [{ name: 'bash', input: { command } }] }, 'Done.']),
  );
  const script = ['--provider=script', `--model=${folder}/replies.json`, '--runner=host', `--output-dir=${folder}/out`];
  return cli(repo, 'run', task, ...script, ...flags);
}

const branches = (repo: string) => git(repo, 'branch', '--list', 'vibe/*', '--format=%(refname:short)').split('\n');

test('two tasks with one slug get two branches, and each continues its own', async () => {
  const repo = createRepository();
  await run(repo, 'Call it Cart', 'echo 1 > first.txt');
  await run(repo, 'Call it cart', 'echo 1 > second.txt');
  const { output } = await run(repo, 'Call it cart', 'echo 2 >> second.txt');

  const [plain, hashed = ''] = branches(repo);
  expect(git(repo, 'diff', '--name-only', 'main', plain ?? '')).toBe('first.txt');
  expect(git(repo, 'diff', '--numstat', 'main', hashed)).toBe('2\t0\tsecond.txt');
  expect(output).toContain(`Continuing ${hashed}`);
});

test.each([
  ['a squash', ['merge', '--squash', 'vibe/tidy']],
  ['a rebase', ['cherry-pick', '--no-commit', 'vibe/tidy']],
])('after %s the task starts afresh, although the base has changed the same line since', async (_, merging) => {
  const repo = createRepository({ 'a.txt': 'old\n' });
  await run(repo, 'Tidy', 'echo tidied > a.txt');
  git(repo, ...merging);
  commitFiles(repo, {}, 'Take it');
  const head = commitFiles(repo, { 'a.txt': 'newest\n' });

  const { output } = await run(repo, 'Tidy', 'cp a.txt seen.txt');

  expect([git(repo, 'show', 'vibe/tidy:seen.txt'), git(repo, 'rev-parse', 'vibe/tidy^')]).toEqual(['newest', head]);
  expect(output).toContain('starts afresh');
});

test('work that the base has only partly taken is continued', async () => {
  const repo = createRepository();
  await run(repo, 'Tidy', 'echo a > a.txt; echo b > b.txt');
  commitFiles(repo, { 'a.txt': 'a\n' });
  await run(repo, 'Tidy', 'echo c > c.txt');
  expect(git(repo, 'show', 'vibe/tidy:b.txt')).toBe('b');
});

test('work whose checks failed is merged only with --force, until a later run mends it', async () => {
  const repo = createRepository();
  const verify = ['--verify=test ! -e bad.txt', '--max-turns=2'];
  expect((await run(repo, 'Tidy', 'touch bad.txt', ...verify)).output).toMatch(/checks failed.*merge --force/);

  expect(await cli(repo, 'merge', 'vibe/tidy')).toEqual({
    status: 1,
    output: expect.stringMatching(/checks failed.*--force/),
  });
  expect(existsSync(join(repo, 'bad.txt'))).toBe(false);
  expect(await cli(repo, 'merge', '--force', 'vibe/tidy')).toEqual({
    status: 0,
    output: expect.stringMatching(/checks failed/),
  });
  expect(existsSync(join(repo, 'bad.txt'))).toBe(true);

  await run(repo, 'Tidy', 'mv bad.txt good.txt', ...verify);
  expect(await cli(repo, 'merge', 'vibe/tidy')).toEqual({ status: 0, output: 'vibe/tidy: fast-forwarded.\n' });
});
