import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { runCli } from '../../src/cli/program.ts';
import { answers, plays, type Script, setOutcome, startScriptedModel, write } from '../support/event-rig.ts';
import { createRepository, git, temporaryFolder } from '../support/repository.ts';

let model: Awaited<ReturnType<typeof startScriptedModel>>;
let cwd: string;
beforeEach(async () => void ([model, cwd] = [await startScriptedModel(answers), createRepository()]));
afterEach(() => model.close());

async function run(script: Script, ...args: string[]) {
  model.play(script);
  let output = '';
  const stream = new PassThrough().on('data', (chunk) => (output += chunk));
  const env = { PATH: process.env.PATH, TMPDIR: temporaryFolder(), ANTHROPIC_API_KEY: model.apiKey ?? '' };
  const flags = ['--runner=host', `--base-url=${model.baseUrl}`, `--output-dir=${temporaryFolder()}/out`];
  const { signal } = new AbortController();
  const status = await runCli(['run', ...args, ...flags], { cwd, env, stdout: stream, stderr: stream, signal });
  await new Promise(setImmediate);
  return { status, output };
}

const BRANCH = '--branch=vibe/add-tax';

test('a follow-up gets the first task, its summary, what remains and the diff, and an answer moves no branch', async () => {
  const part = plays(() => [write('tax.txt', '7%\n'), setOutcome('partial', 'The refunds.')], 'Tax is in.');
  expect(await run(part, 'Add tax')).toEqual({ status: 0, output: expect.stringMatching(/Remains +The refunds/) });

  git(cwd, 'switch', '--quiet', 'vibe/add-tax');
  expect(await run(answers, 'Make it 19%', BRANCH)).toEqual({
    status: 2,
    output: expect.stringContaining('Run `git switch main`'),
  });
  git(cwd, 'switch', '--quiet', 'main');

  const tip = git(cwd, 'rev-parse', 'vibe/add-tax');
  await run(
    plays(() => [write('note.txt', 'x'), setOutcome('answer')]),
    'Which rate is it?',
    BRANCH,
  );
  expect(git(cwd, 'rev-parse', 'vibe/add-tax')).toBe(tip);

  await run(
    plays(() => [write('tax.txt', '19%\n')]),
    'Make it 19%',
    BRANCH,
  );
  expect(model.tasks.at(-1)).toMatch(/^Make it 19%[^]*<earlier-task>\nAdd tax[^]*Tax is in[^]*The refunds[^]*\+7%/);
  expect(git(cwd, 'show', 'vibe/add-tax:tax.txt')).toBe('19%');
});

test('a question says how to answer it', async () => {
  const asks = plays(() => [setOutcome('question')], 'Which rate?');
  expect(await run(asks, 'Add tax')).toEqual({ status: 0, output: expect.stringMatching(/Which rate\?[^]*To answer/) });
});
