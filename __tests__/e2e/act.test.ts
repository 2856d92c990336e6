// The example workflows under act, with the built Action, podman and Gitea.
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse, stringify } from 'yaml';
import { buildAction } from '../../scripts/bundle-action.ts';
import { runAct } from '../support/act.ts';
import { exampleIn } from '../support/docs.ts';
import { type Script, startScriptedModel } from '../support/event-rig.ts';
import { type Gitea, type GiteaRepository, startGitea } from '../support/gitea.ts';
import type { Json } from '../support/github-server.ts';
import { projectRoot, testImage } from '../support/machine.ts';

const UPLOAD = 'actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a';
const DOWNLOAD = 'actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c';
const APP_TOKEN = 'actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3';
const OURS = '__OWNER__/vibe-runner@__COMMIT__';
const CACHE = 'actions/cache@8b402f58fbc84540c8b491a91e594a4576fec3d7';

/** These stand in for the other actions that the workflows use, which act would have to download. */
const cacheStandIn = `
inputs: { path: {}, key: {}, restore-keys: {} }
runs:
  using: composite
  steps:
    - run: mkdir -p "$FOLDER"
      shell: bash
      env: { FOLDER: "\${{ inputs.path }}" }
`;
const uploadStandIn = (target: string) => `
inputs: { name: {}, path: {}, if-no-files-found: {}, overwrite: {}, retention-days: {} }
runs:
  using: composite
  steps:
    - run: |
        { read -r folder; read -r left_out; } <<< "$PATHS"
        rm -rf "${target}"; cp -R "$folder" "${target}"
        find "${target}" -name "$(basename "$left_out")" -delete
      shell: bash
      env: { PATHS: "\${{ inputs.path }}" }
`;
const downloadStandIn = (source: string) => `
inputs: { name: {}, path: {} }
runs:
  using: composite
  steps:
    - run: rm -rf "$FOLDER"; cp -R "${source}" "$FOLDER"
      shell: bash
      env: { FOLDER: "\${{ inputs.path }}" }
`;
/** The secret that stands for the App's key is a token already. */
const appTokenStandIn = `
inputs: { client-id: {}, private-key: {}, permission-contents: {}, permission-issues: {}, permission-pull-requests: {} }
outputs: { token: { value: "\${{ inputs.private-key }}" } }
runs:
  using: composite
  steps:
    - run: 'true'
      shell: bash
`;
const standIns = () => ({
  [CACHE]: cacheStandIn,
  [UPLOAD]: uploadStandIn(join(folder, 'artifact')),
  [DOWNLOAD]: downloadStandIn(join(folder, 'artifact')),
  [APP_TOKEN]: appTokenStandIn,
});

let folder: string;
let gitea: Gitea;
let repository: GiteaRepository;
let model: Awaited<ReturnType<typeof startScriptedModel>>;
let writer: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'vibe-workflows-'));
  [gitea, model] = await Promise.all([
    startGitea(),
    startScriptedModel(() => ({})),
    buildAction(join(folder, 'action')),
  ]);
  for (const [uses, text] of Object.entries(standIns())) {
    await mkdir(join(folder, uses), { recursive: true });
    await writeFile(join(folder, uses, 'action.yml'), text);
  }
  repository = await gitea.createRepository({
    name: 'widgets',
    private: true,
    files: {
      'sum.js': 'module.exports = (a, b) => a - b;\n',
      'test.js': "require('node:assert').equal(require('./sum.js')(2, 1), 3);\n",
      'dead.js': '',
      '.vibe/config.toml': `image = "${testImage}"\nverify = "node test.js"\nverify-baseline = "off"\nallowed-commands = "auto, env"\n`,
    },
  });
  writer = (await gitea.createUser('writer')).token;
  await gitea.addCollaborator(repository, 'writer');
  await execa('git', ['clone', '--quiet', repository.authenticatedUrl, join(folder, 'clone')]);
});
afterAll(async () => {
  await Promise.all([gitea.stop(), model.close()]);
  await rm(folder, { recursive: true, force: true });
});

const api = (method: string, path: string, body?: unknown) =>
  gitea.api(method, `/repos/${repository.fullName}${path}`, body, writer);
const fileOn = (branch: string, path: string) => api('GET', `/raw/${path}?ref=${encodeURIComponent(branch)}`);
const sender = { login: 'writer', type: 'User' };

const runs =
  (...commands: string[]): Script =>
  ({ results }) => {
    const command = commands[results.length];
    return command ? { tool_calls: [{ name: 'bash', input: { command } }] } : { text: 'All done.' };
  };

/** A copy of an example with two more inputs. Without the first, the Action would call the real provider. */
async function aimedAtModelServer(example: string, inputs = {}): Promise<string> {
  const workflow = parse(await readFile(join(projectRoot, 'examples/workflows', example), 'utf8'));
  const ours = Object.values<Json>(workflow.jobs)
    .flatMap(({ steps }) => steps)
    .filter((step) => step.uses === OURS && !['publish', 'recover'].includes(step.with.mode));
  expect(ours).toHaveLength(1);
  Object.assign(ours[0].with, inputs, { 'base-url': model.baseUrl, engine: 'podman' });
  await writeFile(join(folder, example), stringify(workflow));
  return join(folder, example);
}

async function act(example: string, event: string, payload: Json, jobToken = gitea.token, inputs = {}) {
  const { status, output } = await runAct({
    cwd: join(folder, 'clone'),
    workflow: await aimedAtModelServer(example, inputs),
    event,
    payload: { repository: await api('GET', ''), sender, ...payload },
    env: {
      GITHUB_API_URL: gitea.apiUrl,
      GITHUB_SERVER_URL: gitea.serverUrl,
      GITHUB_REPOSITORY: repository.fullName,
    },
    secrets: { GITHUB_TOKEN: jobToken, ANTHROPIC_API_KEY: model.apiKey, VIBE_APP_PRIVATE_KEY: gitea.token },
    args: [
      `${OURS}=${folder}/action`,
      ...Object.keys(standIns()).map((uses) => `${uses}=${join(folder, uses)}`),
    ].flatMap((each) => ['--local-repository', each]),
  });
  if (status !== 0) throw new Error(output);
  expect(model.rejections).toEqual([]);
  return output;
}

test('a labelled issue becomes a verified pull request, from a container that reaches nothing', async () => {
  const issue = await api('POST', '/issues', { title: 'sum subtracts', body: 'It should add.' });
  model.play(
    runs(
      'ls /sys/class/net',
      'grep CapEff /proc/self/status',
      `node -e "try { require('fs').writeFileSync('/usr/x', '') } catch (error) { console.log(error.code) }"`,
      'env; cat /proc/1/environ; git config --list',
      'sudo true',
      "sed -i 's/a - b/a + b/' sum.js",
    ),
  );

  const output = await act('labelled-issue.yml', 'issues', { action: 'labeled', issue, label: { name: 'vibe' } });

  const [interfaces, capabilities, root, variables] = model.requests.at(-1)?.results ?? [];
  expect(interfaces).toMatch(/^lo\n+\W*exit/i);
  expect(capabilities).toMatch(/CapEff:\s+0{16}/);
  expect(root).toContain('EROFS');
  expect(variables).toContain('PATH=');
  // A secret in a command's output would reach the model as a mask.
  expect(variables).not.toMatch(/\*\*\*|INPUT_|GITHUB_TOKEN|extraheader/);
  const [pull] = await api('GET', '/pulls');
  expect(pull).toMatchObject({ title: 'sum subtracts', head: { ref: 'vibe/issue-1' }, base: { ref: 'main' } });
  for (const part of ['Closes #1', 'Config guard', 'node test.js', 'podman', 'sudo']) expect(pull.body).toContain(part);
  expect(await fileOn('vibe/issue-1', 'sum.js')).toContain('a + b');
  expect(await readdir(join(folder, 'artifact'))).toEqual(['changes.bundle', 'report.json', 'report.md']);
  expect(output).toMatch(/Success - Post __OWNER__/);
});

test('a comment on a pull request adds a commit to it', async () => {
  await api('POST', '/contents/notes.md', { content: btoa('Notes\n'), new_branch: 'notes' });
  const { number } = await api('POST', '/pulls', { title: 'Notes', head: 'notes', base: 'main' });
  const comment = await api('POST', `/issues/${number}/comments`, { body: '/vibe mend the test too' });
  model.play(runs("sed -i 's/a - b/b + a/' sum.js"));

  await act('comment.yml', 'issue_comment', {
    action: 'created',
    issue: await api('GET', `/issues/${number}`),
    comment,
  });

  expect([await fileOn('notes', 'sum.js'), await fileOn('notes', 'notes.md')]).toEqual([
    expect.stringContaining('b + a'),
    'Notes\n',
  ]);
  expect(await api('GET', `/issues/${number}/comments`)).toMatchObject([{}, { body: expect.stringContaining('Done') }]);
});

test("the guide's schedule opens a pull request on its stable branch", async () => {
  model.play(runs("rm dead.js && sed -i 's/a - b/a + b/' sum.js"));
  await act(
    'scheduled-refactor.yml',
    'schedule',
    { schedule: '17 4 * * 1' },
    gitea.token,
    parse(exampleIn('scheduled.md', 'yaml')),
  );
  expect(await api('GET', '/pulls')).toContainEqual(
    expect.objectContaining({ title: 'Remove dead code', head: expect.objectContaining({ ref: 'vibe/dead-code' }) }),
  );
  await expect(fileOn('vibe/dead-code', 'dead.js')).rejects.toMatchObject({ status: 404 });
});

test('the workflow that fills the cache calls no model and opens nothing', async () => {
  const before = await api('GET', '/pulls');
  model.play(runs());
  expect(await act('fill-cache.yml', 'schedule', { schedule: '43 4 * * *' })).toContain('No model was called.');
  expect(await api('GET', '/pulls')).toHaveLength(before.length);
});

test('in two jobs, the first has a token that only reads, and the second opens the pull request', async () => {
  const reader = await gitea.newToken(gitea.owner, ['read:repository', 'read:issue', 'read:user']);
  const issue = await api('POST', '/issues', { title: 'sum still subtracts', body: 'It should add.' });
  model.play(runs("sed -i 's/a - b/a + b/' sum.js"));

  await act('two-jobs.yml', 'issues', { action: 'labeled', issue, label: { name: 'vibe' } }, reader);

  const branch = `vibe/issue-${issue.number}`;
  expect(await api('GET', '/pulls')).toContainEqual(
    expect.objectContaining({
      body: expect.stringContaining(`Closes #${issue.number}`),
      head: expect.objectContaining({ ref: branch }),
    }),
  );
  expect(await fileOn(branch, 'sum.js')).toContain('a + b');
  expect(await api('GET', `/issues/${issue.number}/comments`)).toMatchObject([
    { body: expect.stringContaining('Done') },
  ]);
  await expect(
    gitea.api('POST', `/repos/${repository.fullName}/issues`, { title: 'No' }, reader),
  ).rejects.toMatchObject({ status: 403 });
});
