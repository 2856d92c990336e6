import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { initCommand } from '../../src/cli/init.ts';
import { parseConfigFile } from '../../src/core/settings/config-file.ts';
import type { Layer } from '../../src/core/settings/layers.ts';
import { startCommandRig } from '../support/command-rig.ts';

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
  expect(job.steps.find(({ uses }) => uses?.startsWith('vibe-runner/')).with).toMatchObject({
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

test('a folder that is no repository is refused, and stays empty', async () => {
  await expect(init()).rejects.toThrow('is not a git repository');
  expect(await readdir(rig.cwd)).toEqual([]);
});
