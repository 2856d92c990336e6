import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { lookAtWorkflow } from '../../src/cli/doctor/checkout.ts';
import { initCommand } from '../../src/cli/init.ts';
import { installedSource } from '../../src/cli/init/action-source.ts';
import { parseConfigFile } from '../../src/core/settings/config-file.ts';
import type { Layer } from '../../src/core/settings/layers.ts';
import { startCommandRig } from '../support/command-rig.ts';
import { startGitHub } from '../support/github-server.ts';

let rig: Awaited<ReturnType<typeof startCommandRig>>;
beforeEach(async () => void (rig = await startCommandRig()));
afterEach(() => rig.close());

const [WORKFLOW, CONFIG] = ['.github/workflows/vibe.yml', '.vibe/config.toml'];
const init = (layer: Layer = {}) => rig.call((context) => initCommand({}, { layers: [layer], warnings: [] }, context));
const read = (path: string) => readFile(join(rig.cwd, path), 'utf8');
const settingsIn = (text: string) => parseConfigFile(text, { name: CONFIG, trusted: false }).settings;

test('the config shows what was detected, in lines that are valid once uncommented', async () => {
  await rig.commit({ 'package.json': '{"scripts":{"test":"node test.js"}}', 'package-lock.json': '{}', 'test.js': '' });
  const { status, output } = await init();
  expect([status, output]).toEqual([
    0,
    expect.stringMatching(/Node[^]*gh secret set ANTHROPIC_API_KEY[^]*approve pull requests/),
  ]);
  const config = await read(CONFIG);
  expect(settingsIn(config)).toEqual({});
  expect(settingsIn(config.replace(/^# (?=[a-z-]+ = )/gm, ''))).toMatchObject({
    image: expect.stringContaining('node'),
    verify: expect.stringMatching(/npm.* test/),
    maxCostUsd: 5,
  });
});

test('each flag goes to the file that may set it, and no secret to either', async () => {
  await rig.git('init');
  await init({
    provider: 'openai',
    model: 'some-model',
    label: 'ai',
    allowedCommands: ['any'],
    apiKey: 'SECRET',
    env: ['A=SECRET'],
  });
  const [workflow, config] = [await read(WORKFLOW), await read(CONFIG)];
  expect(settingsIn(config)).toEqual({ model: 'some-model', label: 'ai' });
  const job = parse(workflow).jobs.vibe;
  expect(job.if).toContain("== 'ai'");
  expect(job.steps.find(({ uses }) => uses?.includes('/vibe-runner@')).with).toMatchObject({
    provider: 'openai',
    'allowed-commands': 'any',
    'api-key': '${{ secrets.OPENAI_API_KEY }}',
  });
  expect(workflow + config).not.toContain('SECRET');
});

test.each([
  ['bedrock', 'aws-actions/configure-aws-credentials', 'AWS_ROLE_ARN'],
  ['vertex', 'google-github-actions/auth', 'CLOUD_ML_REGION'],
] as const)('a workflow for %s signs in with %s, and stores no key', async (provider, action, variable) => {
  await rig.git('init');
  const { output } = await init({ provider, model: 'some-model' });
  const workflow = await read(WORKFLOW);
  const { permissions, steps } = parse(workflow).jobs.vibe;
  expect(permissions['id-token']).toBe('write');
  expect(steps.slice(1, 3)).toMatchObject([{ uses: expect.stringContaining(action) }, { with: { provider } }]);
  expect(workflow).toContain(`vars.${variable}`);
  expect(output).toContain(variable);
  expect(workflow + output).not.toMatch(/secrets\.|gh secret/);
});

test('nothing is overwritten, and an existing config shapes the workflow', async () => {
  await rig.commit({ [CONFIG]: 'trigger-phrase = "@bot"' });
  await init();
  expect(await read(WORKFLOW)).toContain("'@bot'");
  await rig.write({ [WORKFLOW]: 'mine' });
  expect((await init()).output).toMatch(/Kept .*vibe\.yml.*\nKept .*config\.toml/);
  expect([await read(WORKFLOW), await read(CONFIG)]).toEqual(['mine', 'trigger-phrase = "@bot"']);
});

test('no second workflow is added beside one that uses the action', async () => {
  await rig.commit({ '.github/workflows/agent.yaml': 'steps:\n  - uses: vibe-runner/vibe-runner@v0\n' });
  await init();
  expect(await readdir(join(rig.cwd, '.github/workflows'))).toEqual(['agent.yaml']);
});

test('--action is pinned to the commit of its tag, and that workflow is known again under any name', async () => {
  const github = await startGitHub({ fullName: 'acme/agent' });
  try {
    github.repository.git(['-c', 'user.name=t', '-c', 'user.email=t@example.test', 'tag', '-am', 'One', 'v1', 'main']);
    await rig.git('init');
    const initWith = (action: string) =>
      rig.call((context) => initCommand({ action }, { layers: [], warnings: [] }, context), github.env);
    await expect(initWith('acme/agent')).rejects.toThrow('OWNER/NAME@REF');
    await expect(initWith('acme/agent@v2')).rejects.toThrow('has no tag or branch v2');
    await expect(initWith('acme/other@v1')).rejects.toThrow('could not be pinned');
    expect(await readdir(rig.cwd)).toEqual(['.git']);

    expect((await initWith('acme/agent@v1')).output).not.toContain('__OWNER__');
    const workflow = await read(WORKFLOW);
    expect(workflow.match(/uses: acme.*/g)).toEqual(Array(2).fill(`uses: acme/agent@${github.sha} # v1`));
    // This server is not github.com, where later versions of that action would be needed.
    expect(workflow).toMatch(/upload-artifact@\w{40} # v3/);
    expect((await init()).output).toContain('which uses Vibe Runner already');
  } finally {
    await github.close();
  }
});

test("the Action is the installation's own, where that is a pushed commit on this forge", async () => {
  await rig.commit({ 'package.json': '{"name":"vibe-runner"}', 'dist/package.json': '{}' });
  const commit = (await rig.git('rev-parse', 'HEAD')).stdout;
  const sourceOf = (folder: string) => installedSource(join(rig.cwd, folder), { PATH: process.env.PATH });
  await rig.git('remote', 'add', 'origin', 'git@github.com:acme/agent.git');
  expect(await sourceOf('dist')).toBeUndefined();
  await rig.git('update-ref', 'refs/remotes/origin/main', commit);
  expect(await sourceOf('dist')).toEqual({ repository: 'acme/agent', commit });

  // A package in a project's node_modules is not that project.
  await rig.write({ 'node_modules/vibe-runner/package.json': '{"name":"vibe-runner"}' });
  expect(await sourceOf('node_modules/vibe-runner')).toBeUndefined();
  const other = '1'.repeat(40);
  const packages = {
    'node_modules/vibe-runner': { resolved: `git+ssh://git@github.com/fork/vibe-runner.git#${other}` },
  };
  await rig.write({ 'node_modules/.package-lock.json': JSON.stringify({ packages }) });
  expect(await sourceOf('node_modules/vibe-runner')).toEqual({ repository: 'fork/vibe-runner', commit: other });

  await rig.git('remote', 'set-url', 'origin', 'git@elsewhere.test:acme/agent.git');
  expect(await sourceOf('dist')).toBeUndefined();
});

test('where the installation does not tell, the workflow has a placeholder, and init says how to fill it in', async () => {
  await rig.git('init');
  const env = { GITHUB_SERVER_URL: 'http://127.0.0.1:1' };
  const { output } = await rig.call((context) => initCommand({}, { layers: [], warnings: [] }, context), env);
  expect(await read(WORKFLOW)).toContain('uses: __OWNER__/vibe-runner@__COMMIT__');
  expect(output).toMatch(/1\. .*__OWNER__.*--action OWNER\/NAME@REF/);
});

test("on Gitea, the workflow names the server, fits its label events, and the steps are Gitea's", async () => {
  await rig.git('init');
  const commit = '1'.repeat(40);
  const { output } = await rig.call(
    (context) => initCommand({ action: `acme/vibe-runner@${commit}` }, { layers: [], warnings: [] }, context),
    { GITHUB_API_URL: 'http://127.0.0.1:1/api/v1' },
  );
  const job = parse(await read(WORKFLOW)).jobs.vibe;
  const uses = `http://127.0.0.1:1/acme/vibe-runner@${commit}`;
  expect(job.steps.slice(1, 3)).toMatchObject([{ uses }, { uses }]);
  expect(job.if).toContain("(github.event_name == 'issues' && contains(github.event.issue.labels.*.name, 'vibe'))");
  expect(output).toContain('ANTHROPIC_API_KEY');
  expect(output).not.toMatch(/gh |GitHub/);
  expect(await lookAtWorkflow(rig.cwd)).toEqual({ level: 'ok', text: WORKFLOW });
});

test("on Gitea, the workflow joins those in Gitea's own folder, which hides GitHub's", async () => {
  await rig.git('init');
  await mkdir(join(rig.cwd, '.gitea/workflows'), { recursive: true });
  const options = { action: `acme/vibe-runner@${'1'.repeat(40)}` };
  const initOnGitea = () =>
    rig.call((context) => initCommand(options, { layers: [], warnings: [] }, context), {
      GITHUB_API_URL: 'http://127.0.0.1:1/api/v1',
    });
  expect((await initOnGitea()).output).toContain('Wrote .gitea/workflows/vibe.yml');
  expect((await initOnGitea()).output).toContain('Kept .gitea/workflows/vibe.yml, which uses Vibe Runner already.');
  expect(await lookAtWorkflow(rig.cwd)).toEqual({ level: 'ok', text: '.gitea/workflows/vibe.yml' });
});

test('for an origin on an unknown server, a ref is not looked up on github.com', async () => {
  await rig.git('init');
  await rig.git('remote', 'add', 'origin', 'git@forge.test:acme/shop.git');
  // Should the refusal fail, git goes no further than this closed port.
  const env = { https_proxy: 'http://127.0.0.1:1' };
  const initWith = (action: string) =>
    rig.call((context) => initCommand({ action }, { layers: [], warnings: [] }, context), env);
  await expect(initWith('acme/agent@v1')).rejects.toThrow('Set GITHUB_SERVER_URL');
  expect(await readdir(rig.cwd)).toEqual(['.git']);
  expect((await initWith(`acme/agent@${'1'.repeat(40)}`)).output).toMatch(/1\. .*For Gitea.*GITHUB_API_URL/);
});

test('a folder that is no repository is refused, and stays empty', async () => {
  await expect(init()).rejects.toThrow('is not a git repository');
  expect(await readdir(rig.cwd)).toEqual([]);
});
