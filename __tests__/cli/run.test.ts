import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { showOutcome } from '../../src/cli/outcome.ts';
import { runCli } from '../../src/cli/program.ts';
import { nextStep, runCommand } from '../../src/cli/run.ts';
import type { Layer } from '../../src/core/settings/layers.ts';
import { startCommandRig } from '../support/command-rig.ts';

let rig: Awaited<ReturnType<typeof startCommandRig>>;
beforeEach(async () => void (rig = await startCommandRig()));
afterEach(() => rig.close());

/** Runs a task whose agent runs one command, and returns what the terminal shows. */
async function run(text: string, command: string, layer: Layer = {}, env = {}) {
  await rig.commit({ 'replies.json': JSON.stringify([{ tools: [{ name: 'bash', input: { command } }] }, 'Done.']) });
  const model = join(rig.cwd, 'replies.json');
  const outputDir = join(rig.cwd, '.git/proposal');
  const layers: Layer[] = [{ provider: 'script', runner: 'host', model, outputDir }, layer];
  const { output } = await rig.call(async (context) => {
    const outcome = await runCommand({ text }, { layers, warnings: [] }, context);
    const status = showOutcome(outcome, false, context);
    context.stdout.write(nextStep(outcome));
    return status;
  }, env);
  return output;
}

test('a secret in the task does not become part of the branch name', async () => {
  const token = 'Canary0123456789abcdef';
  const output = await run(`Remove ${token} now`, 'echo a > a.txt', {}, { GITHUB_TOKEN: token });
  const { stdout } = await rig.git('log', '--all', '--format=%D %B');
  expect(stdout).toContain('vibe/remove-now');
  expect(`${stdout}${output}`.toLowerCase()).not.toContain(token.toLowerCase());
});

test('under config-guard: report, the next step is the guard, since merge would refuse', async () => {
  expect(await run('Task', 'echo a > a.txt')).toContain('vibe-runner merge vibe/task');
  await rig.git('config', 'alias.s', 'status');
  const output = await run('Task', 'echo b > a.txt', { configGuard: 'report' });
  expect(output).toMatch(/success[^]*vibe-runner guard diff vibe\/task/);
  expect(output).not.toContain('vibe-runner merge');
});

test('a cut list says so, and a suggested command can be pasted whatever the branch is called', async () => {
  const command = 'mkdir .github && touch a.txt .github/{1,2,3,4,5,6,7}';
  const output = await run('Task', command, { branch: "vibe/$(id)'s" });
  expect(output).toMatch(/\.github\/5 \(protected file[^)]*\), and 2 more/);
  expect(output).toContain(String.raw`vibe-runner merge "vibe/\$(id)'s"`);
});

test('a test file that does not load is named by its path, and the guard is told once', async () => {
  await rig.commit({ 'a.test.js': "require('node:test')('a', () => {});" });
  const output = await run('Task', "echo 'throw 1' > a.test.js", { setup: 'none', verify: 'node --test' });
  expect(output).toMatch(/Failing +a\.test\.js\n/);
  expect(output.match(/Config guard/g)).toHaveLength(1);
});

test('a task without quotes is refused with the cure, and --help shows defaults', async () => {
  const cli = (...args: string[]) => rig.call((context) => runCli(args, { ...context, stderr: context.stdout }));
  expect(await cli('run', 'Add', 'tax')).toEqual({ status: 2, output: expect.stringContaining('Put it in quotes') });
  expect((await cli('run', '--help')).output).toMatch(/--max-turns[^-]*\(default:\s+100\)/);
});

test('a run that deletes tests prints the verdicts that a pull request would have', async () => {
  const testOf = (name: string) => `require('node:test').test('${name}', () => { ${name.length}; });\n`;
  await rig.commit({ 'a.test.js': testOf('stays'), 'b.test.js': testOf('rounds to cents') });
  const output = await run('Task', 'rm b.test.js', { verify: 'node --test' });
  expect(output).toMatch(/Verification passed[^]*1 test weakened: .*rounds to cents/);
});
