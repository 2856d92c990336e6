// `vibe-runner serve` in a process of its own, with real containers, and killed for real.
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { RUN_LABEL } from '../../src/sandbox/container/flags.ts';
import { openDatabase } from '../../src/service/database/open.ts';
import { addsFile, startEventSource, startScriptedModel } from '../support/event-rig.ts';
import { startGitea } from '../support/gitea.ts';
import { containersWithLabel, freePort, testImage } from '../support/machine.ts';
import { startPostgres } from '../support/postgres.ts';
import { eventually, launchService, passInSilence, SECRETS, spawnService } from '../support/service-rig.ts';

const undo: (() => Promise<unknown>)[] = [];
afterEach(async () => {
  for (const step of undo.splice(0).reverse()) await step();
});

async function setUp() {
  const folder = await mkdtemp(join(tmpdir(), 'vibe-serve-'));
  const model = await startScriptedModel(addsFile);
  undo.push(() => Promise.all([model.close(), rm(folder, { recursive: true, force: true, maxRetries: 5 })]));
  const flags = [
    '--base-url',
    model.baseUrl,
    '--price',
    '1,1',
    '--engine',
    'podman',
    '--image',
    testImage,
    '--drain-secs',
    '0',
  ];
  async function serve(args: string[], env: Record<string, string>) {
    const service = await spawnService([...flags, ...args], { ANTHROPIC_API_KEY: model.apiKey, ...env });
    undo.push(() => service.kill('SIGTERM'));
    return service;
  }
  return { folder, model, serve };
}

test('Gitea’s webhook becomes a pull request, through a kill of the embedded service in mid-run', async () => {
  const [{ folder, model, serve }, gitea, port] = await Promise.all([setUp(), startGitea(), freePort()]);
  undo.push(() => gitea.stop());
  const env = { GITHUB_TOKEN: gitea.token, GITHUB_API_URL: gitea.apiUrl, GITHUB_SERVER_URL: gitea.serverUrl };
  const args = ['--data-dir', folder, '--port', String(port)];
  const [first, { fullName }] = await Promise.all([
    serve(args, env),
    gitea.createRepository({
      name: 'shop',
      private: true,
      files: { '.vibe/config.toml': 'verify = "ls run-*.txt"\nverify-baseline = "off"' },
    }),
  ]);
  const api = (method: string, path: string, body?: unknown) => gitea.api(method, `/repos/${fullName}${path}`, body);
  const config = { url: `${first.url}/webhook`, content_type: 'json', secret: SECRETS.VIBE_WEBHOOK_SECRET };
  await api('POST', '/hooks', {
    type: 'gitea',
    active: true,
    events: ['issue_label', 'issue_comment', 'push'],
    config,
  });
  const label = await api('POST', '/labels', { name: 'vibe', color: '#00aabb' });
  await api('POST', '/issues', { title: 'Add a file' });

  let listed = '';
  model.play(({ results }) => {
    if (results.length === 0)
      return { tool_calls: [{ name: 'bash', input: { command: `ls ${folder}; ls -A; echo paid > paid.txt` } }] };
    listed = JSON.stringify(results);
    return { fault: 'silent' };
  });
  await api('POST', '/issues/1/labels', { labels: [label.id] });
  const second = await launchService(['--data-dir', folder], env).exit;
  expect(second).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('another vibe-runner serve') });
  await eventually(() => listed);
  expect(listed).toMatch(/No such file.*\.vibe/);
  const [scratch] = await readdir(join(folder, 'scratch'));
  expect(await containersWithLabel('podman', `${RUN_LABEL}=${scratch}`)).toHaveLength(1);
  await first.kill('SIGKILL');

  model.play(addsFile);
  const again = await serve(args, env);
  const runs = await again.runs();
  expect(runs).toHaveLength(1);
  const run = await again.ended(runs[0]?.id ?? '');
  expect(run).toMatchObject({
    status: 'success',
    report: { sandbox: { engine: expect.stringContaining('podman') }, verification: { checks: [{ passed: true }] } },
  });
  expect(run.report?.changes.files.map(({ path }) => path)).toEqual(['paid.txt', 'run-2.txt']);
  expect(await api('GET', '/pulls')).toMatchObject([
    { number: run.pullRequest?.number, head: { ref: 'vibe/issue-1' } },
  ]);
  expect(await api('GET', '/issues/1/comments')).toMatchObject([{ body: expect.stringContaining('state=success') }]);
  expect(await containersWithLabel('podman', `${RUN_LABEL}=${scratch}`)).toEqual([]);
  expect(await readdir(join(folder, 'scratch'))).toEqual([]);
  expect((await again.kill('SIGTERM')).exitCode).toBe(0);
});

test('a finished Proposal is published by another machine, and not paid for twice', async () => {
  const [{ folder, model, serve }, github, postgres] = await Promise.all([
    setUp(),
    startEventSource(),
    startPostgres(),
  ]);
  undo.unshift(() => Promise.all([github.close(), postgres.stop()]));
  const machine = (name: string) =>
    serve(['--database-url', postgres.url, '--data-dir', join(folder, name)], github.env);
  const first = await machine('first');
  let killed: Promise<unknown> | undefined;
  // The pull request is made, and the worker never hears of it.
  github.onCall(({ line }) => line === 'POST /repos/acme/widgets/pulls' && (killed ??= first.kill('SIGKILL')));
  const { run } = await first.deliver(github.labelled(github.addIssue()));
  await first.exit;
  await rm(join(folder, 'first'), { recursive: true });

  const db = await openDatabase({ url: postgres.url }, () => {});
  expect(await passInSilence(db).finally(() => db.close())).toBe(1);
  const second = await machine('second');
  expect(await second.ended(run)).toMatchObject({ status: 'success', pullRequest: { number: 2 } });
  expect([model.tasks.length, github.state.pulls.length]).toEqual([1, 1]);
  expect(github.replies(github.state.issues[0])).toEqual([expect.stringContaining('state=success')]);
});
