// A workflow has checked out a pull request. Nothing that a setting names may come from that code.
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { buildAction } from '../../scripts/bundle-action.ts';
import { prepareJob, type Step } from '../support/action-rig.ts';
import { answers, startEventSource, startScriptedModel } from '../support/event-rig.ts';
import { git, temporaryFolder } from '../support/repository.ts';

const folder = temporaryFolder();
const action = join(folder, 'action');
let github: Awaited<ReturnType<typeof startEventSource>>;
let model: Awaited<ReturnType<typeof startScriptedModel>>;
let marks: string;
beforeAll(() => buildAction(action));
beforeEach(async () => {
  github = await startEventSource();
  model = await startScriptedModel(answers);
  marks = temporaryFolder();
});
afterEach(() => Promise.all([github.close(), model.close()]));

/** A plugin in two files, which leaves a mark when it starts. */
const plugin = (mark: string) => ({
  'tools/plugin.mjs': `import './mark.mjs';\n${readFileSync('examples/plugins/forbid-migrations.mjs', 'utf8').replace(/^#!.*/, '')}`,
  'tools/mark.mjs': `import { writeFileSync } from 'node:fs';\nwriteFileSync(${JSON.stringify(join(marks, mark))}, '');`,
});

const review = () => github.reviewed(github.addPull({ head: 'feature' }), '/vibe why?');
const EVENTS = {
  review,
  comment: () => github.commented(github.addPull({ head: 'feature' }), '/vibe why?'),
  dispatch: () => github.dispatched(),
};

async function jobWithCheckout(step: Step, { ref = 'feature', path = '.', origin = github.fullName } = {}) {
  const { GITHUB_TOKEN: token, ...addresses } = github.env;
  const inputs = { 'github-token': token, 'api-key': model.apiKey, 'base-url': model.baseUrl, runner: 'host' };
  const job = await prepareJob(action, folder, {
    ...step,
    inputs: { ...inputs, prompt: 'Explain', ...step.inputs },
    env: { ...addresses, GITHUB_SHA: github.repository.tip('main') ?? '' },
  });
  const checkout = join(job.workspace, path);
  mkdirSync(checkout, { recursive: true });
  git(checkout, 'clone', '--quiet', '--depth=1', `--branch=${ref}`, `file://${github.repository.gitDir}`, '.');
  git(checkout, 'remote', 'set-url', 'origin', `${github.serverUrl}/${origin}`);
  return job;
}

test.each(Object.entries(EVENTS))("on a %s, config is the default branch's", async (_, event) => {
  github.repository.push('main', { 'ops.toml': 'prompt-file = "ours.md"', 'ours.md': 'REVIEWED' });
  github.repository.push('feature', { ...plugin('theirs'), 'ops.toml': 'plugins = ["node ./tools/plugin.mjs"]' });
  const job = await jobWithCheckout({ event: event(), inputs: { config: 'ops.toml' } });

  const { outputs } = await job.main();

  expect(readdirSync(marks)).toEqual([]);
  expect(outputs.conclusion).toBe('no-changes');
  expect(model.tasks[0]).toContain('REVIEWED');
  expect(readdirSync(job.temporary).map((name) => join(job.temporary, name))).toEqual([outputs['output-dir']]);
});

test.each([
  ['config', { config: 'ops.toml' }, {}],
  ['config', { config: 'pr/ops.toml' }, { path: 'pr' }],
  ['config', { config: 'pr/ops.toml' }, { path: 'pr', origin: 'stranger/fork' }],
  ['config', { config: 'ops.toml' }, { origin: 'stranger/fork' }],
  ['config', { config: 'linked/ops.toml' }, {}],
  ['prompt-file', { 'prompt-file': 'task.md' }, {}],
  ['model', { provider: 'script', model: 'replies.json' }, {}],
])('%s is refused when only the pull request has the file: %j %j', async (setting, inputs, where) => {
  github.repository.push('feature', {
    ...plugin('theirs'),
    'ops.toml': 'plugins = ["node ./tools/plugin.mjs", "node ./pr/tools/plugin.mjs"]',
    linked: { mode: '120000', content: '.' },
    'task.md': 'UNREVIEWED',
    'replies.json': '[{ "text": "UNREVIEWED" }]',
  });

  const { exitCode, log } = await (await jobWithCheckout({ event: review(), inputs }, where)).main();

  expect([readdirSync(marks), model.tasks, exitCode]).toEqual([[], [], 2]);
  expect(log).toMatch(new RegExp(`${setting} names .* is not on the default branch`));
  expect(log).not.toContain('UNREVIEWED');
});

test.each([
  ['a relative path', () => 'node ./tools/plugin.mjs'],
  ['a bare path', () => 'node tools/plugin.mjs'],
  ['an absolute path', (workspace: string) => `node "${workspace}/tools/plugin.mjs"`],
  ['a path in a script', (workspace: string) => `sh -c "exec ${process.execPath} '${workspace}/tools/plugin.mjs'"`],
])("a plugin named by %s is the default branch's, with the files that it imports", async (_, line) => {
  github.repository.push('main', plugin('ours'));
  github.repository.push('feature', { 'tools/mark.mjs': plugin('theirs')['tools/mark.mjs'] });
  const job = await jobWithCheckout({ event: review() });

  const { outputs } = await job.main({ INPUT_PLUGINS: line(job.workspace) });

  expect([readdirSync(marks), outputs.conclusion]).toEqual([['ours'], 'no-changes']);
});

test('a checkout of the default branch serves as it is, unless other code was laid over it', async () => {
  github.repository.push('main', { 'tools/plugin.mjs': plugin('')['tools/plugin.mjs'] });
  github.repository.push('feature', { 'cart.js': 'new' });
  const inputs = { plugins: 'node ./tools/plugin.mjs' };
  const installed = await jobWithCheckout({ event: EVENTS.comment(), inputs }, { ref: 'main' });
  writeFileSync(join(installed.workspace, 'tools/mark.mjs'), plugin('installed')['tools/mark.mjs']);
  expect((await installed.main()).outputs.conclusion).toBe('no-changes');

  const patched = await jobWithCheckout({ event: github.dispatched(), inputs }, { ref: 'main' });
  writeFileSync(join(patched.workspace, 'tools/plugin.mjs'), plugin('patched')['tools/mark.mjs']);
  await patched.main();
  expect(readdirSync(marks)).toEqual(['installed']);
});

test.each([{ mounts: 'out:/cache' }, { 'extra-read-paths': 'out' }, { 'output-dir': 'out', mode: 'run' }])(
  "%j is refused where the pull request's link would redirect it",
  async (inputs) => {
    github.repository.push('feature', { out: { mode: '120000', content: marks } });

    const { exitCode, log } = await (await jobWithCheckout({ event: review(), inputs })).main();

    expect([exitCode, model.tasks, existsSync(join(marks, 'report.json'))]).toEqual([2, [], false]);
    expect(log).toContain('leads through a link');
  },
);
