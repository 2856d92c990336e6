import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { buildAction } from '../../scripts/bundle-action.ts';
import { obeyedCommands, prepareJob, type Step } from '../support/action-rig.ts';
import { addsFile, answers, startEventSource, startScriptedModel } from '../support/event-rig.ts';
import { addChecks } from '../support/github-server/checks.ts';
import { bootstrapped, testImage } from '../support/machine.ts';
import { does, write } from '../support/merge-rig.ts';
import { startModelServer } from '../support/model-server.ts';

const CLOUD_SECRET = 'cloud-7c1e9b3f5a20d4';

let folder: string;
let github: Awaited<ReturnType<typeof startEventSource>>;
let model: Awaited<ReturnType<typeof startScriptedModel>>;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'vibe-action-'));
  await buildAction(join(folder, 'action'));
});
afterAll(() => rm(folder, { recursive: true, force: true }));
beforeEach(async () => {
  github = await startEventSource({ defaultBranch: 'trunk' });
  model = await startScriptedModel(addsFile);
});
afterEach(() => Promise.all([github.close(), model.close()]));

function job({ inputs, env, ...step }: Step) {
  const { GITHUB_TOKEN: token, ...addresses } = github.env;
  const usual = {
    'github-token': token,
    'api-key': model.apiKey,
    'base-url': model.baseUrl,
    engine: 'podman',
    image: testImage,
  };
  return prepareJob(join(folder, 'action'), folder, {
    ...step,
    inputs: { ...usual, label: '', ...inputs },
    env: { ...addresses, ...env },
  });
}

const git = async (cwd: string, ...args: string[]) => (await execa('git', args, { cwd })).stdout;

/** What actions/checkout leaves: depth 1, a detached HEAD, no origin/HEAD, and the token in the configuration. */
async function checkOut(workspace: string, ref = 'trunk') {
  await git(workspace, 'init', '--quiet');
  await git(workspace, 'remote', 'add', 'origin', `${github.serverUrl}/${github.fullName}`);
  await git(
    workspace,
    'config',
    `http.${github.serverUrl}/.extraheader`,
    `AUTHORIZATION: basic ${btoa('x-access-token:stale-token')}`,
  );
  await git(
    workspace,
    'fetch',
    '--quiet',
    '--depth=1',
    `file://${github.repository.gitDir}`,
    `${ref}:refs/remotes/origin/${ref}`,
  );
  await git(workspace, 'checkout', '--quiet', '--detach', `origin/${ref}`);
}

async function containersUnder(path: string): Promise<string[]> {
  const { stdout } = await execa('podman', ['ps', '--all', '--format', 'json']);
  const ids: string[] = JSON.parse(stdout).map(({ Id }: { Id: string }) => Id);
  const inspected = await Promise.all(ids.map((id) => execa('podman', ['inspect', id], { reject: false })));
  return ids.filter((_, index) => inspected[index]?.stdout.includes(path));
}

test('with no checkout, a label becomes a pull request, and workflow commands stay text', async () => {
  const hostile = '::error::FORGED\n  ::set-output name=branch::FORGED\nx ##[error]FORGED\r::add-mask::FORGED';
  const command = `cat hostile.txt; echo made > made.txt`;
  github.repository.push('trunk', { 'hostile.txt': hostile });
  model.play(({ results }) =>
    results.length > 0
      ? { text: `${hostile}\n${model.apiKey}` }
      : { tool_calls: [{ name: 'bash', input: { command } }] },
  );
  const step = await job({
    event: github.labelled(github.addIssue({ title: '##[error]FORGED' })),
    inputs: { verify: 'test -f made.txt' },
  });

  const { exitCode, log, outputs, summary } = await step.main();

  expect(outputs).toMatchObject({
    conclusion: 'success',
    branch: 'vibe/issue-1',
    'pull-request-number': '2',
    'pull-request-operation': 'created',
    'config-guard': 'clean',
  });
  expect(exitCode).toBe(0);
  expect(github.repository.read('vibe/issue-1', 'made.txt')).toBe('made');
  expect(github.state.pulls[0].body).toMatch(/approv/);
  expect(summary).toContain('Config guard');
  expect(log).toContain('::set-output name=branch::FORGED');
  expect(obeyedCommands(log)).toEqual([`add-mask: ${model.apiKey}`, `add-mask: ${github.token}`]);
  expect([log.replace(/^::add-mask::.*/gm, ''), summary, outputs['final-message']].join()).not.toContain(model.apiKey);
  expect((await step.post()).exitCode).toBe(0);
  expect((await readdir(step.temporary)).map((name) => join(step.temporary, name))).toEqual([outputs['output-dir']]);
});

test.each([
  ['bedrock', { AWS_ACCESS_KEY_ID: 'ASIATEST', AWS_SECRET_ACCESS_KEY: CLOUD_SECRET }],
  ['vertex', { CLOUDSDK_AUTH_ACCESS_TOKEN: CLOUD_SECRET, GOOGLE_CLOUD_PROJECT: 'acme' }],
] as const)('the bundle reaches %s, whose credentials stay on the host and are masked', async (api, env) => {
  const replies = [{ tool_calls: [{ name: 'bash', input: { command: 'env' } }] }, `It is ${CLOUD_SECRET}.`];
  const cloud = await startModelServer({ api, apiKey: CLOUD_SECRET, replies });
  const inputs = {
    provider: api,
    model: 'claude-x',
    'api-key': '',
    'base-url': cloud.baseUrl,
    'allowed-commands': 'any',
  };
  const step = await job({ event: github.labelled(github.addIssue()), inputs, env: { ...env, NODE_DEBUG: 'module' } });

  const { log, outputs, summary } = await step.main().finally(cloud.close);

  expect(outputs).toMatchObject({ conclusion: 'no-changes', 'final-message': 'It is ***.' });
  expect(cloud.requests[1]?.results[0]).toContain('PATH=');
  expect(cloud.requests[1]?.results[0]).not.toMatch(/AWS_|CLOUDSDK_/);
  expect(log.replace(/^::add-mask::.*/gm, '')).not.toContain(CLOUD_SECRET);
  expect(summary).toContain('at an assumed price');
  expect([...new Set(log.match(/(?<=packages\/anthropic-ai-)\w+/g))]).toEqual([api]);
});

test('a scheduled job fills cache-dir for a later job, unless setup has secrets', async () => {
  const setup = { 'cache-dir': join(folder, 'cache'), setup: 'echo installed > ~/deps', 'setup-network': 'none' };
  const logOf = async (event: Step['event'], inputs: Record<string, string>) =>
    (await (await job({ event, inputs: { ...setup, ...inputs } })).main()).log;
  const schedule = { name: 'schedule', payload: { schedule: '43 4 * * *' } };
  const fill = { prompt: 'Answer.', 'read-only': 'true' };

  model.play(() => ({ text: 'ready' }));
  expect(await logOf(schedule, { ...fill, 'setup-secrets': 'A=token-7c1e9b3f5a' })).toContain('Setup cache off');
  expect(await logOf(schedule, { ...fill, 'cache-dir': 'in-workspace' })).toContain('is inside the checkout');
  expect(await logOf(schedule, fill)).toContain('Setup cache saved');
  model.play(addsFile);
  const log = await logOf(github.labelled(github.addIssue()), { verify: 'test -s ~/deps' });

  expect(log).toContain('Setup cache hit');
  expect(github.state.pulls).toMatchObject([{ draft: false }]);
});

test("on Node 20, a depth-1 checkout that stores a token is used, untouched, with only our token's header", async () => {
  const step = await job({
    event: github.labelled(github.addIssue()),
    inputs: { runner: 'host' },
    node: bootstrapped('VIBE_NODE20'),
  });
  await checkOut(step.workspace);
  const newer = github.repository.push('trunk', { 'newer.txt': 'x' });

  const { outputs, log } = await step.main();

  expect([outputs.conclusion, log]).toEqual(['success', expect.any(String)]);
  expect(github.repository.git(['rev-parse', 'vibe/issue-1^'])).toBe(newer);
  // Of two headers the server would read the first, which is the stale one.
  const sent = github.calls.filter(({ path }) => path.includes('.git/')).map(({ headers }) => headers.authorization);
  expect(new Set(sent)).toEqual(new Set([`Basic ${btoa(`x-access-token:${github.token}`)}`]));
  expect(await git(step.workspace, 'cat-file', '-t', newer)).toBe('commit');
  expect(await git(step.workspace, 'status', '--porcelain')).toBe('');
  expect(await git(step.workspace, 'rev-parse', 'HEAD')).toBe(github.sha);
});

test('a checkout of another repository is left alone', async () => {
  model.play(answers);
  const step = await job({ event: github.labelled(github.addIssue()), inputs: { runner: 'host' } });
  await git(step.workspace, 'init', '--quiet');
  await git(step.workspace, 'remote', 'add', 'origin', `${github.serverUrl}/acme/other.git`);
  expect((await step.main()).outputs.conclusion).toBe('no-changes');
  expect(await git(step.workspace, 'cat-file', '--batch-all-objects', '--batch-check')).toBe('');
});

test('an unrelated event is skipped with no request, or with one where there is no checkout', async () => {
  const issue = github.addIssue();
  const events = [
    { name: 'push', payload: {} },
    github.labelled(issue, { name: 'bug' }),
    github.commented(issue, '> /vibe'),
  ];
  for (const event of events) {
    const step = await job({ event, inputs: { 'api-key': '' } });
    await checkOut(step.workspace);
    expect(await step.main()).toMatchObject({ exitCode: 0, outputs: { conclusion: 'skipped', 'cost-usd': '0' } });
    expect([(await step.post()).exitCode, await readdir(step.temporary)]).toEqual([0, []]);
  }
  expect(github.calls).toEqual([]);
  expect((await (await job({ event: github.commented(issue, 'Thanks') })).main()).outputs.conclusion).toBe('skipped');
  expect(github.calls).toHaveLength(1);
});

test("the default branch's own phrase gets through, even with a pull request checked out", async () => {
  model.play(answers);
  github.repository.push('trunk', { '.vibe/config.toml': 'trigger-phrase = "@robot"' });
  github.repository.push('feature', { '.vibe/config.toml': 'trigger-phrase = "/other"' });
  const step = await job({
    event: github.reviewed(github.addPull({ head: 'feature' }), '@robot why?'),
    inputs: { config: 'operator.toml' },
  });
  await checkOut(step.workspace, 'feature');
  await writeFile(join(step.workspace, 'operator.toml'), 'runner = "host"\nimage = "unused"');
  expect((await step.main()).outputs).toMatchObject({ conclusion: 'no-changes', 'final-message': 'Answer number 1.' });
});

test.each([
  [{ max_turn: '3' }, {}, 2, /max_turn is not a setting\. Did you mean max-turns\?/],
  [{ verfiy: 'x' }, {}, 2, /verfiy is not a setting\. Did you mean verify\?/],
  [{ 'my-input': 'x' }, {}, 2, /my-input is not a setting/],
  [{ 'max-turns': 'many' }, {}, 2, /max-turns must be a whole number/],
  [{ 'api-key': '' }, {}, 2, /ANTHROPIC_API_KEY/],
  [{ 'github-token': '' }, {}, 2, /github-token/],
  [{ mode: 'publish' }, {}, 2, /output-dir/],
  [
    { image: 'localhost/vibe-runner-absent:1', engine: 'docker' },
    { DOCKER_HOST: 'unix:///nonexistent/vibe.sock', KUBERNETES_SERVICE_HOST: '127.0.0.1', INPUT_DIR: 'src' },
    1,
    /docker.*Kubernetes pod/,
  ],
  [{}, { GITHUB_EVENT_PATH: '/nonexistent/event.json' }, 1, /GITHUB_EVENT_PATH/],
])('%j %j ends with one message and no stack trace', async (inputs, env, status, words) => {
  const { exitCode, log, outputs } = await (
    await job({ event: github.labelled(github.addIssue()), inputs, env })
  ).main();
  expect(obeyedCommands(log).filter((command) => command.startsWith('error'))).toEqual([expect.stringMatching(words)]);
  expect([exitCode, outputs.conclusion, model.tasks]).toEqual([status, 'error', []]);
  expect(log).not.toMatch(/^\s+at /m);
});

test('a refused input in the first of two jobs is posted by the second, and a re-run tries again', async () => {
  const issue = github.addIssue();
  const event = github.labelled(issue);
  const handed = { 'output-dir': join(folder, 'handed-over') };
  const publishJob = await job({ event, inputs: { ...handed, mode: 'publish', 'api-key': '' } });
  await (await job({ event, inputs: { ...handed, mode: 'run', drafts: 'true' } })).main();
  expect((await publishJob.main()).exitCode).toBe(1);
  expect(github.replies(issue)).toEqual([expect.stringContaining('Did you mean draft?')]);

  const again = { GITHUB_RUN_ATTEMPT: '2' };
  await (await job({ event, inputs: { ...handed, mode: 'run', runner: 'host' } })).main(again);
  expect((await publishJob.main(again)).outputs.conclusion).toBe('success');
  expect(github.replies(issue)).toEqual([expect.stringContaining('Done')]);
});

test("a review on a fork's pull request ends with the reason in the log, and asks the forge nothing", async () => {
  const pull = github.addPull({ head: 'trunk' });
  pull.head = { ...pull.head, repo: { full_name: 'stranger/widgets' } };
  const step = await job({ event: github.reviewed(pull, '/vibe mend it'), inputs: { 'api-key': '' } });
  const { exitCode, log, outputs } = await step.main();
  expect([exitCode, outputs.conclusion, github.calls]).toEqual([0, 'skipped', []]);
  expect(log).toMatch(/comes from a fork.*read-only/);
});

test("mode: recover completes a killed step's Proposal before it is uploaded, given the same secrets", async () => {
  const issue = github.addIssue();
  const step = await job({ event: github.labelled(issue), inputs: { 'output-dir': 'proposal' } });
  const working = new Promise<void>((resolve) =>
    model.play((request, run) =>
      request.results.length === 0 ? addsFile(request, run) : (resolve(), { fault: 'silent' }),
    ),
  );
  const running = step.start();
  await Promise.race([working, running]);
  running.kill('SIGKILL');
  await running;
  const bundle = join(step.workspace, 'proposal/changes.bundle');

  const without = await step.main({ INPUT_MODE: 'recover', 'INPUT_API-KEY': '' });
  expect([without.log, existsSync(bundle)]).toEqual([expect.stringContaining('the same api-key'), false]);
  expect((await step.main({ INPUT_MODE: 'recover' })).exitCode).toBe(0);

  await git(github.repository.gitDir, 'fetch', bundle, 'proposal:taken');
  expect(github.repository.read('taken', 'run-1.txt')).toBe('1');
  await step.post();
  expect(github.replies(issue)).toEqual([
    expect.stringMatching(/Cancelled[^]*gh run download 77 [^]*git fetch proposal/),
  ]);
  expect([await containersUnder(step.temporary), await readdir(step.temporary)]).toEqual([[], []]);
});

test.each(['SIGINT', 'SIGKILL'] as const)(
  'after %s and the post step no container is left, and the comment says so',
  async (signal) => {
    const issue = github.addIssue();
    const step = await job({ event: github.labelled(issue), inputs: { 'output-dir': 'proposal' } });
    const working = new Promise<void>((resolve) =>
      model.play((request, run) => {
        if (request.results.length === 0) return addsFile(request, run);
        if (request.results.length === 1) return { tool_calls: [{ name: 'bash', input: { command: 'true' } }] };
        resolve();
        return { fault: 'silent' };
      }),
    );
    const running = step.start();
    await Promise.race([working, running]);
    expect(await containersUnder(step.temporary)).toHaveLength(1);

    running.kill(signal);
    const { outputs } = await step.ending(running);
    if (signal === 'SIGINT') expect(outputs.conclusion).toBe('cancelled');
    expect(github.replies(issue)).toEqual([
      expect.stringContaining(signal === 'SIGINT' ? 'Cancelled' : 'Working on it'),
    ]);
    const post = await step.post();

    expect([post.exitCode, obeyedCommands(post.log)]).toEqual([0, []]);
    expect(github.replies(issue)).toEqual([expect.stringContaining('Cancelled')]);
    expect([await containersUnder(step.temporary), await readdir(step.temporary)]).toEqual([[], []]);
    const proposal = join(step.workspace, 'proposal');
    expect(JSON.parse(await readFile(join(proposal, 'report.json'), 'utf8')).conclusion).toBe('cancelled');
    expect(existsSync(join(proposal, 'changes.bundle'))).toBe(true);
  },
);

test('a failed workflow run is repaired only with `fix-checks`, and a conflict is resolved with it', async () => {
  const [forge, checks, branch] = [github.repository, addChecks(github), 'vibe/issue-1'];
  await (await job({ event: github.labelled(github.addIssue()) })).main();
  const [head = '', base] = [forge.tip(branch), forge.push('trunk', { 'run-1.txt': 'theirs\n' })];
  checks.job(base, 'test', 'success');
  checks.job(head, 'test', 'failure', { log: 'It broke.' });
  const workflow_run = { head_sha: head, head_branch: branch, conclusion: 'failure' };
  const event = { name: 'workflow_run', payload: { action: 'completed', workflow_run } };

  const calls = github.calls.length;
  const off = await (await job({ event })).main();
  expect([off.exitCode, off.outputs.conclusion, github.calls.length]).toEqual([0, 'skipped', calls]);

  model.play(does([write('run-1.txt', 'both\n')]));
  const on = await job({ event, inputs: { 'fix-checks': '1' } });
  await checkOut(on.workspace);
  expect(await on.main()).toMatchObject({ exitCode: 0, outputs: { conclusion: 'success', 'config-guard': 'clean' } });
  expect(forge.git(['log', '-1', '--format=%P', branch])).toBe(`${head} ${base}`);
  expect(model.tasks[1]).toContain('It broke.');
});
