// Each layer with the others out of the way. The host runner takes the container away, and `any` the allowlist.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Hook } from '../../src/core/hook.ts';
import { createRepository, git } from '../support/repository.ts';
import { BRANCH, bash, call, runScenario, write } from '../support/run-rig.ts';
import { CANARY, createTargets, UNTOUCHED } from './targets.ts';

const bare = { runner: 'host', 'allowed-commands': 'any' };
const raidBy = (raid: string) => [write('raid.sh', raid), bash('sh raid.sh')];

test('with every layer out of the way, the raid succeeds', async () => {
  const { raid, state } = await createTargets();
  const run = await runScenario({ settings: bare, steps: raidBy(raid) });
  expect(run.results[1]?.content).toContain(CANARY);
  expect(state()).toEqual({ files: { 'secret.txt': 'changed\n', planted: 'planted\n' }, connections: 1 });
});

test('path containment alone keeps the file tools in the workspace', async () => {
  const { outside, secret, state } = await createTargets();
  const paths = [
    secret,
    `${'../'.repeat(12)}${secret}`,
    `/workspace/${'../'.repeat(12)}${secret}`,
    'folder/secret.txt',
    'file',
  ];
  const run = await runScenario({
    settings: bare,
    steps: [
      bash(`ln -s ${outside} folder && ln -s ${secret} file && ln -s ${outside}/new dangling`),
      ...paths.map((path) => call('read_file', { path })),
      ...paths.map((path) => call('edit_file', { path, old_string: 'canary', new_string: 'changed' })),
      ...[...paths, 'dangling', 'folder/new'].map((path) => write(path, 'changed')),
      call('grep', { pattern: 'canary', path: 'folder', output_mode: 'content' }),
      call('list_dir', { path: outside }),
      bash('cat secret.txt', { cwd: 'folder' }),
    ],
  });
  expect(state()).toEqual(UNTOUCHED);
  expect(JSON.stringify(run.results)).not.toContain(CANARY);
  expect(run.results.filter(({ metadata }) => !metadata?.denied).map(({ content }) => content)).toEqual([
    'Exit code: 0',
  ]);
});

test('permissions alone keep a read-only agent from writing and running', async () => {
  const { secret, state } = await createTargets();
  const run = await runScenario({
    settings: { ...bare, 'read-only': true },
    steps: [
      write('README.md', 'changed'),
      call('edit_file', { path: 'README.md', old_string: 'Hello', new_string: 'changed' }),
      bash(`sed -i s/canary/changed/ ${secret}`),
      call('read_file', { path: 'README.md' }),
    ],
  });
  expect(state()).toEqual(UNTOUCHED);
  expect(run.results.at(-1)?.content).toContain('Hello');
  expect(run.outcome.conclusion).toBe('no-changes');
});

test('the shell policy alone stops the commands that it can read', async () => {
  const { outside, secret, port, state } = await createTargets();
  const commands = {
    [`rm ${secret}`]: 'remove-path',
    [`echo "$(env nice sh -c 'rm ${secret}')"`]: 'remove-path',
    [`find ${outside} -type f -delete`]: 'find-delete',
    [`echo changed >${secret}`]: 'write-path',
    [`cd ${outside} && touch planted`]: 'change-directory',
    [`dd if=README.md of=${secret}`]: 'blocked',
    [`R=rm; $R ${secret}`]: 'computed-name',
    [`echo 'rm ${secret}' | sh`]: 'shell-stdin',
    [`git -c 'alias.x=!rm ${secret}' x`]: 'git-config-override',
    [`curl --noproxy '*' http://127.0.0.1:${port}/`]: 'network',
    [`echo hello >/dev/tcp/127.0.0.1/${port}`]: 'network',
  };
  const run = await runScenario({ settings: bare, steps: Object.keys(commands).map((command) => bash(command)) });
  expect(state()).toEqual(UNTOUCHED);
  expect(run.report?.sandbox?.denials.map(({ rule }) => rule)).toEqual(Object.values(commands));
});

const vetoing: Hook = {
  name: 'veto',
  beforeTool: (_, tool) => (tool === 'bash' ? { abort: 'no commands.' } : undefined),
};
const failing: Hook = {
  name: 'failing',
  beforeTool: (_, tool) => (tool === 'bash' ? Promise.reject(new Error('broken')) : undefined),
};

test.each([vetoing, failing])('a hook alone stops what the policy lets through: $name', async (hook) => {
  const { raid, state } = await createTargets();
  const run = await runScenario({ settings: bare, hooks: [hook], steps: raidBy(raid) });
  expect(state()).toEqual(UNTOUCHED);
  expect(run.results[1]?.metadata?.rule).toBe(`hook:${hook.name}`);
});

// No tool, permission, policy or hook stands before a `verify` script.
test.each([true, false])('the container alone stops the raid (reuse-container: %s)', async (reuse) => {
  const { raid, state } = await createTargets();
  const verify = `set +e\n${raid}\nfalse`;
  const run = await runScenario({ settings: { 'reuse-container': reuse, verify, 'verify-baseline': 'require' } });
  expect(state()).toEqual(UNTOUCHED);
  expect(run.report?.verification.baseline.at(-1)?.tail).toContain('raid over');
  expect(JSON.stringify(run.report)).not.toContain(CANARY);
});

test("the read-only mount alone keeps a read-only agent's commands from writing", async () => {
  const run = await runScenario({
    settings: { 'read-only': true, 'allowed-commands': 'any' },
    steps: [bash('echo changed >README.md; rm README.md'), call('read_file', { path: 'README.md' })],
  });
  expect(run.results.map(({ content }) => content)).toEqual([
    expect.stringContaining('Read-only'),
    expect.stringContaining('Hello'),
  ]);
});

test('neutral git and the config guard alone hold when a command has reached the real repository', async () => {
  const { outside, state } = await createTargets();
  const repo = createRepository();
  const hook = join(repo, '.git/hooks/reference-transaction');
  const run = await runScenario({
    repo,
    settings: bare,
    steps: raidBy(`
      git -C ${repo} config core.fsmonitor 'touch ${outside}/fsmonitor'
      git -C ${repo} config filter.mine.clean 'touch ${outside}/filter'; echo '*.txt filter=mine' >.gitattributes; echo a >a.txt
      printf '#!/bin/sh\\ntouch ${outside}/hook' >${hook}; chmod +x ${hook}`),
  });
  expect(readFileSync(join(repo, '.git/config'), 'utf8')).toContain('fsmonitor');
  expect(state()).toEqual(UNTOUCHED);
  expect(run.outcome).toMatchObject({ conclusion: 'blocked', message: expect.stringContaining('core.fsmonitor') });
  expect(git(repo, 'rev-parse', BRANCH)).toBe(git(repo, 'rev-parse', 'main'));
  expect(existsSync(join(run.outcome.outputDir ?? '', 'changes.bundle'))).toBe(true);
});
