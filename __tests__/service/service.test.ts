// The whole service in this process, on PostgreSQL and a loopback GitHub. Commands run on the host: containers are
// the subject of e2e/service.test.ts.
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, mkdtemp, readdir, rm, utimes } from 'node:fs/promises';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import type { Layer } from '../../src/core/settings/layers.ts';
import { openDatabase } from '../../src/service/database/open.ts';
import { parseServiceOptions } from '../../src/service/options.ts';
import { startService } from '../../src/service/service.ts';
import { exampleIn } from '../support/docs.ts';
import { engineEnv, testImage } from '../support/machine.ts';
import {
  addsFile,
  answers,
  person,
  plays,
  setOutcome,
  type Script,
  startEventSource,
  startScriptedModel,
} from '../support/event-rig.ts';
import { BOT, type Json } from '../support/github-server.ts';
import { addChecks } from '../support/github-server/checks.ts';
import { bash, does, write } from '../support/merge-rig.ts';
import { type Postgres, startPostgres } from '../support/postgres.ts';
import { clientOf, databasesOn, eventually, passInSilence, SECRETS, signedHeaders } from '../support/service-rig.ts';

let postgres: Postgres;
let databases: Awaited<ReturnType<typeof databasesOn>>;
const undo: (() => Promise<unknown>)[] = [];
beforeAll(async () => {
  postgres = await startPostgres();
  databases = await databasesOn(postgres);
});
afterEach(async () => {
  for (const step of undo.splice(0).reverse()) await step();
});
afterAll(async () => {
  await databases.close();
  await postgres.stop();
});

const silent: Script = () => ({ fault: 'silent' });

async function setUp(script: Script = addsFile, config?: string) {
  const folder = await mkdtemp(join(tmpdir(), 'vibe-service-'));
  const github = await startEventSource(config ? { files: { '.vibe/config.toml': config } } : {});
  const [model, databaseUrl] = [await startScriptedModel(script), await databases.next()];
  const db = await openDatabase({ url: databaseUrl }, () => {});
  undo.push(() =>
    Promise.all([db.close(), model.close(), github.close(), rm(folder, { recursive: true, force: true })]),
  );
  const log: Json[] = [];

  async function serve(flags: object = {}, settings: Layer = {}, env: object = {}) {
    const { apiKey, baseUrl } = model;
    const service = await startService({
      options: parseServiceOptions({ port: 0, dataDir: folder, drainSecs: 0, databaseUrl, ...flags }),
      layers: [{ runner: 'host', apiKey, baseUrl, verify: 'none', price: { input: 1, output: 1 } }, settings],
      env: { PATH: process.env.PATH, ...SECRETS, ...github.env, ...env },
      cwd: folder,
      output: { write: (line) => log.push(JSON.parse(line)) },
    });
    undo.push(() => service.stop());
    return { ...clientOf(service.url ?? ''), stop: () => service.stop() };
  }
  const labelled = (title = 'Add a file') => github.labelled(github.addIssue({ title }));
  return { folder, github, model, db, log, serve, labelled };
}

test("setups are cached in the data folder, by the repository's id", async () => {
  const { serve, labelled, folder, github } = await setUp();
  const settings: Layer = { runner: 'container', engine: 'podman', image: testImage, setup: 'echo installed > ~/deps' };
  const service = await serve({}, settings, engineEnv());
  const entriesAfter = async (id: number) => {
    const { name, payload } = labelled();
    const pulls = github.state.pulls.length;
    github.route('GET /repos/:owner/:repo', () => ({ body: { id, default_branch: 'main' } }));
    await service.deliver({ name, payload: { ...payload, repository: { ...payload.repository, id } } });
    await eventually(async () => github.state.pulls.length > pulls);
    return (await readdir(join(folder, 'cache/setups'))).length;
  };
  expect([await entriesAfter(1), await entriesAfter(1), await entriesAfter(2)]).toEqual([1, 1, 2]);
});

test("the service's own pull request is merged with its base in a container, and its failed check is repaired", async () => {
  const { serve, labelled, github, model } = await setUp(does([write('README.md', 'ours\n')]));
  const settings: Layer = { runner: 'container', engine: 'podman', image: testImage, fixChecks: 1 };
  const service = await serve({}, settings, engineEnv());
  const conclusionOf = async (event: Json) => (await service.ended((await service.deliver(event)).run)).status;
  const [forge, checks, branch] = [github.repository, addChecks(github), 'vibe/issue-1'];
  expect(await conclusionOf(labelled())).toBe('success');

  const parents = `${forge.tip(branch)} ${forge.push('main', { 'README.md': 'theirs\n' })}`;
  model.play(does([bash('git show HEAD^1:README.md HEAD^2:README.md >README.md')]));
  expect(await conclusionOf(github.commented(github.state.pulls[0], '/vibe resolve the conflicts'))).toBe('success');
  expect([forge.git(['log', '-1', '--format=%P', branch]), forge.read(branch, 'README.md')]).toEqual([
    parents,
    'ours\ntheirs',
  ]);

  checks.job(forge.tip('main') ?? '', 'test', 'success');
  const job = checks.job(forge.tip(branch) ?? '', 'test', 'failure', { log: 'b.txt is missing' });
  const failedOn = (head_branch: string) => ({
    name: 'check_run',
    payload: {
      action: 'completed',
      check_run: { ...job, check_suite: { head_branch } },
      repository: { full_name: github.fullName },
    },
  });
  expect((await service.deliver(failedOn('somebody/topic'))).status).toBe(204);
  model.play(does([write('b.txt', 'b\n')]));
  expect([await conclusionOf(failedOn(branch)), forge.read(branch, 'b.txt')]).toEqual(['success', 'b']);
  expect(model.tasks[2]).toContain('b.txt is missing');
  expect([(await service.deliver(failedOn(branch))).status, github.state.pulls.length]).toEqual([200, 1]);
});

describe('webhooks', () => {
  test('each kind of delivery gets its status, and only a request is stored', async () => {
    const { serve, github, labelled } = await setUp();
    const service = await serve({ role: 'web', repositories: 'acme/*' });
    const post = async (body: string, headers: Record<string, string>) =>
      (await fetch(`${service.url}/webhook`, { method: 'POST', body, headers })).status;
    const signed = async (body: string) => post(body, await signedHeaders('issues', body));
    const event = labelled('NUL \0 and half \ud83d');
    const body = JSON.stringify(event.payload);
    const inRepository = (full_name: string) => ({
      ...event,
      payload: { ...(event.payload as Json), repository: { full_name } },
    });

    expect(await post(body, { 'x-github-event': 'issues' })).toBe(401);
    expect(await post(`${body} `, await signedHeaders('issues', body))).toBe(401);
    expect(await post(body, { ...(await signedHeaders('issues', body)), 'x-hub-signature-256': 'sha256=' })).toBe(401);
    expect([await signed('{"action":'), await signed('null'), await signed('[]')]).toEqual([400, 400, 400]);
    const irrelevant = [
      { name: 'ping', payload: {} },
      { name: 'issues', payload: { action: 'labeled', issue: 5, repository: 7 } },
      { ...event, name: 'schedule' },
      github.dispatched(),
      github.labelled(github.addIssue(), { name: 'bug' }),
      github.commented(github.addIssue(), 'Thanks!'),
      inRepository('other/widgets'),
      inRepository('acme/..'),
    ];
    for (const each of irrelevant) expect((await service.deliver(each)).status).toBe(204);
    const pushed = async (default_branch?: string) => {
      const payload = { ref: 'refs/heads/topic', repository: { full_name: 'acme/widgets', default_branch } };
      return (await service.deliver({ name: 'push', payload })).status;
    };
    expect([await pushed('main'), await pushed('topic'), await pushed()]).toEqual([204, 202, 202]);
    expect(await service.runs()).toEqual([]);

    const { status, run } = await service.deliver(event, 'first');
    expect(status).toBe(202);
    expect((await service.deliver(event, 'first')).status).toBe(200);
    expect(await signed(`payload=${encodeURIComponent(body)}`)).toBe(200);
    expect(await service.runs()).toMatchObject([{ id: run, status: 'queued', trigger: 'label on #1 by writer' }]);
    expect(github.calls).toEqual([]);
    expect(await service.admin('/metrics')).toContain('vibe_runs_open{status="queued"} 1');
  });

  test('a body over 25 MB is refused before it has all been sent', async () => {
    const { url } = await (await setUp()).serve({ role: 'web' });
    for (const [declared, sent] of [
      [{ 'content-length': 30e6 }, 1],
      [{}, 27e6],
    ] as const) {
      const headers = { ...(await signedHeaders('issues', '{}')), ...declared };
      const upload = request(`${url}/webhook`, { method: 'POST', headers }).on('error', () => {});
      upload.write(Buffer.alloc(sent));
      expect((await once(upload, 'response'))[0].statusCode).toBe(413);
      upload.destroy();
    }
  });

  test('a client that sends all of an oversized body first still gets its answer', async () => {
    const { hostname, port } = new URL((await (await setUp()).serve({ role: 'web' })).url);
    const socket = connect(Number(port), hostname).pause();
    socket.write('POST /webhook HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: 27000000\r\n\r\n');
    await new Promise((resolve, reject) => socket.on('error', reject).write(Buffer.alloc(27e6), resolve));
    expect(await text(socket)).toMatch(/^HTTP\/1.1 413 .*25 MB/s);
  });

  test('it refuses to start without a secret or credentials, and has no dashboard without a token', async () => {
    const { serve } = await setUp();
    await expect(serve({}, {}, { VIBE_WEBHOOK_SECRET: ' ' })).rejects.toThrow('VIBE_WEBHOOK_SECRET');
    await expect(serve({}, {}, { GITHUB_TOKEN: '' })).rejects.toThrow('no credentials');
    await expect(serve({ role: 'worker', databaseUrl: undefined })).rejects.toThrow('--database-url');
    const { url } = await serve({ role: 'web' }, {}, { VIBE_ADMIN_TOKEN: '' });
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const statuses = ['/healthz', '/', '/metrics', '/api/runs'].map(async (path) => (await fetch(url + path)).status);
    expect(await Promise.all(statuses)).toEqual([200, 404, 404, 404]);
  });
});

test('a label gives a pull request, and requests on the issue and on it take turns on its branch', async () => {
  const { serve, github, model, labelled, log } = await setUp();
  const service = await serve({ publicUrl: 'https://vibe.example.test/' });
  const event = labelled();
  // The payload's own addresses lead nowhere.
  const repository = (event.payload as Json).repository;
  for (const key of Object.keys(repository).filter((each) => each.endsWith('url')))
    repository[key] = `${github.serverUrl}/decoy`;
  const first = await service.ended((await service.deliver(event)).run);
  expect(first).toMatchObject({
    status: 'success',
    pullRequest: { number: 2 },
    diff: expect.stringContaining('+++ b/run-1.txt'),
  });
  expect(first.costUsd).toBeGreaterThan(0);
  expect(first.costUsd).toBeCloseTo(first.report?.spend?.costUsd ?? -1, 9);
  const { events } = await service.admin(`/api/runs/${first.id}/events`);
  expect(events).toContainEqual(
    expect.objectContaining({ event: expect.objectContaining({ type: 'tool-call', tool: 'write_file' }) }),
  );

  const [issue, pull] = [github.state.issues[0], github.state.pulls[0]];
  const asked = [
    github.commented(pull, '/vibe more'),
    github.commented(issue, '/vibe more'),
    github.commented(pull, '/vibe no', { user: person('reader') }),
  ];
  const ends = await Promise.all(asked.map(async (each) => service.ended((await service.deliver(each)).run)));
  expect(ends.map(({ status }) => status)).toEqual(['success', 'success', 'skipped']);
  expect(github.repository.git(['log', '--format=%H', 'main..vibe/issue-1']).split('\n')).toHaveLength(3);
  expect([github.state.pulls.length, model.tasks.length]).toEqual([1, 3]);
  expect(github.replies(issue)[0]).toContain(`https://vibe.example.test/runs/${first.id}`);
  expect(github.calls.filter(({ path }) => path.includes('decoy'))).toEqual([]);
  expect(JSON.stringify(log)).not.toContain(github.token);
});

test("a repository's own phrase works from its first event, and a push brings its schedule", async () => {
  const { serve, github, db, folder } = await setUp(answers, 'trigger-phrase = "@helper"\nbranch = "work"');
  const service = await serve();
  await service.deliver(github.commented(github.addIssue(), '@helper why?'));
  expect(await service.ended(await eventually(async () => (await service.runs())[0]?.id))).toMatchObject({
    status: 'no-changes',
  });
  expect((await service.deliver(github.commented(github.addIssue(), '/vibe why?'))).status).toBe(204);

  const head = github.repository.push('main', {
    '.vibe/config.toml': exampleIn('service.md', 'toml'),
  });
  const { repository } = github.labelled(github.addIssue()).payload as Json;
  expect((await service.deliver({ name: 'push', payload: { ref: 'refs/heads/other', repository } })).status).toBe(204);
  expect((await service.deliver({ name: 'push', payload: { ref: 'refs/heads/main', repository } })).status).toBe(202);
  await eventually(async () => (await db.query('UPDATE vibe.schedules SET due_at = now() RETURNING name')).length > 0);
  await service.stop();

  const [mirror = ''] = await readdir(join(folder, 'worker-1/mirrors'));
  expect(github.calls.some(({ raw }) => raw.includes(`want ${head}`) && raw.includes(`have ${github.sha}`))).toBe(true);
  const unused = join(folder, 'worker-1/mirrors', `unused-${mirror}`);
  await mkdir(unused);
  await utimes(unused, 0, 0);
  await db.query("UPDATE vibe.runs SET finished_at = now() - interval '31 days'");
  const [one] = await Promise.all([serve(), serve()]);
  const fired = await eventually(async () =>
    (await one.runs()).find(({ trigger }) => trigger === 'schedule dead code'),
  );
  expect(await one.ended(fired.id)).toMatchObject({
    status: 'no-changes',
    report: { task: { branch: 'vibe/dead-code' } },
  });
  await eventually(() => !existsSync(unused));
  expect(await one.runs()).toHaveLength(1);
});

test("the repository's budget is lowered to what the daily cap leaves, and then runs are refused", async () => {
  const dollar: Script = () => ({ text: 'An answer.', usage: { input: 100, output: 1000 } });
  const { serve, github, model, labelled } = await setUp(dollar, 'max-cost-usd = 500');
  const service = await serve({ dailyCostUsd: 1 }, { price: { input: 0, output: 1000 } });
  const ends = await Promise.all(
    [labelled(), labelled()].map(async (each) => service.ended((await service.deliver(each)).run)),
  );
  expect(ends.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0)).toBeLessThanOrEqual(1);
  expect(model.requests.map(({ maxOutputTokens }) => maxOutputTokens <= 1000)).toEqual([true]);
  expect(github.state.comments.filter(({ body }) => body.includes('daily spending cap'))).toHaveLength(1);
});

test('a model that is not permitted is refused on the thread, before any cost', async () => {
  const { serve, github, model, labelled } = await setUp(addsFile, 'model = "large"');
  const service = await serve({ models: 'small' });
  expect((await service.ended((await service.deliver(labelled())).run)).status).toBe('error');
  expect(github.replies(github.state.issues[0])).toEqual([expect.stringContaining('is not permitted')]);
  expect(model.requests).toEqual([]);
});

test('a run can be cancelled, and retried into the same comment', async () => {
  const { serve, github, model, labelled } = await setUp(silent);
  const service = await serve();
  const { run } = await service.deliver(labelled());
  await eventually(() => model.tasks.length === 1);
  await service.admin(`/api/runs/${run}/cancel`, 'POST');
  expect((await service.ended(run)).status).toBe('cancelled');
  model.play(addsFile);
  const { id } = await service.admin(`/api/runs/${run}/retry`, 'POST');
  expect((await service.ended(id)).status).toBe('success');
  expect(github.replies(github.state.issues[0])).toEqual([expect.stringContaining('state=success')]);
});

test('a stop, closing the issue and removing its label each cancel a run, and start none', async () => {
  const { serve, github, model } = await setUp(silent);
  const service = await serve();
  const changed = (event: Json, action: string) => ({ ...event, payload: { ...event.payload, action } });
  const ways = [
    (issue: Json) => github.commented(issue, '/vibe stop'),
    (issue: Json) => changed(github.labelled(issue), 'closed'),
    (issue: Json) => changed(github.labelled(issue), 'unlabeled'),
  ];
  for (const [index, stop] of ways.entries()) {
    const issue = github.addIssue();
    const { run } = await service.deliver(github.labelled(issue, { ago: 10 }));
    await eventually(() => model.tasks.length > index);
    const harmless = [
      github.commented(issue, '/vibe stop', { user: person('reader') }),
      changed(github.labelled(issue, { name: 'bug' }), 'unlabeled'),
      changed(github.labelled(issue, { ago: 60 }), 'closed'),
    ];
    for (const event of harmless) expect((await service.deliver(event)).status).toBe(204);

    expect((await service.deliver(stop(issue))).status).toBe(202);

    expect((await service.ended(run)).status).toBe('cancelled');
    expect(github.replies(issue)).toEqual([expect.stringContaining('state=cancelled')]);
  }
  expect([(await service.runs()).length, model.requests.length, github.state.pulls]).toEqual([3, 3, []]);
});

test('a review thread gets its reply, and the requester a question', async () => {
  const { serve, github, model } = await setUp();
  github.repository.push('feature', { 'a.txt': 'one\n' });
  const pull = github.addPull({ head: 'feature', user: person('writer') });
  const event = github.reviewed(pull, '/vibe address this', [{ path: 'a.txt', line: 1, body: 'Use the other word.' }]);
  const [{ id }] = github.state.lines;
  const reply = { name: 'reply_to_thread', input: { thread: id, text: 'There are two.' } };
  model.play(plays(() => [reply, setOutcome('question')], 'Which word?'));
  const service = await serve();

  expect((await service.ended((await service.deliver(event)).run)).status).toBe('no-changes');

  expect(github.state.lines.slice(1)).toMatchObject([{ in_reply_to_id: id, body: expect.stringContaining('are two') }]);
  expect(github.replies(pull)).toEqual([expect.stringMatching(/state=question[^]*@writer[^]*Which word/)]);
});

test('a changed configuration blocks the run until it is accepted, which opens a draft and calls no model', async () => {
  const { serve, github, model, labelled, folder } = await setUp();
  const mirrors = join(folder, 'worker-1/mirrors');
  model.play(async (asked, run) => {
    if (run === 1 && asked.results.length > 0)
      await appendFile(join(mirrors, (await readdir(mirrors))[0] ?? '', 'config'), '[user]\n\tname = Other\n');
    return addsFile(asked, run);
  });
  const service = await serve();
  const { run } = await service.deliver(labelled());
  expect(await service.ended(run)).toMatchObject({
    status: 'blocked',
    can: { accept: true },
    diff: expect.stringContaining('run-1.txt'),
  });
  expect(github.repository.tip('vibe/issue-1')).toBeUndefined();

  await service.admin(`/api/runs/${run}/accept`, 'POST');
  expect(await service.ended(run)).toMatchObject({ status: 'success', can: { accept: false } });
  expect(github.state.pulls).toMatchObject([{ draft: true, body: expect.stringContaining('user.name') }]);
  expect(model.tasks).toHaveLength(1);
});

test('a failure to publish is tried again without the model', async () => {
  const { serve, github, model, labelled, db } = await setUp();
  github.state.mayCreatePulls = false;
  const service = await serve();
  const { run } = await service.deliver(labelled());
  await eventually(async () => (await service.run(run)).message.startsWith('To be tried again'));
  github.state.mayCreatePulls = true;
  github.fail({ match: /^GET \/repos\/acme\/widgets$/, status: 404 });
  await db.query('UPDATE pgboss.job SET start_after = now()');
  await eventually(async () => /^To be tried again.*is gone.*Proposal is kept/.test((await service.run(run)).message));
  await db.query('UPDATE pgboss.job SET start_after = now()');
  expect((await service.ended(run)).status).toBe('success');
  expect([model.tasks.length, github.state.pulls.length]).toEqual([1, 1]);
});

test('stopping waits for a run, and hands back one that takes too long', async () => {
  const { serve, github, model, labelled, log } = await setUp(silent);
  const web = await serve({ role: 'web' });
  const hasty = await serve({ role: 'worker' });
  const { run } = await web.deliver(labelled());
  await eventually(() => model.tasks.length === 1);
  await hasty.stop();
  expect((await web.run(run)).status).toBe('queued');
  expect(github.replies(github.state.issues[0])).toEqual([expect.stringContaining('state=working')]);

  log.length = 0;
  model.play(
    async (asked, count) =>
      (await eventually(() => log.some(({ msg }) => msg === 'Draining'))) && addsFile(asked, count),
  );
  const patient = await serve({ role: 'worker', drainSecs: 600 });
  await eventually(() => model.tasks.length === 2);
  await patient.stop();
  expect((await web.run(run)).status).toBe('success');
  expect(github.state.comments).toHaveLength(1);
});

test('a run that is handed back continues from its work, on another machine too', async () => {
  const stalls: Script = (asked, count) => (asked.results.length === 0 ? addsFile(asked, count) : silent(asked, count));
  const { serve, github, model, labelled, folder } = await setUp(stalls);
  const web = await serve({ role: 'web' });
  const first = await serve({ role: 'worker', dataDir: join(folder, 'first') });
  const { run } = await web.deliver(labelled());
  await eventually(() => model.requests.length === 2);
  await first.stop();

  model.play(addsFile);
  await serve({ role: 'worker', dataDir: join(folder, 'second') });

  expect((await web.ended(run)).status).toBe('success');
  expect(['run-1.txt', 'run-2.txt'].map((path) => github.repository.read('vibe/issue-1', path))).toEqual(['1', '2']);
  expect(model.tasks[1]).toContain('An earlier attempt at this task was interrupted');
});

test('a file that could not be committed is kept, and can be downloaded from any machine', async () => {
  const input = { path: 'build/a.txt', content: 'kept' };
  const script: Script = ({ results }) =>
    results.length > 0 ? { text: 'Done.' } : { tool_calls: [{ name: 'write_file', input }] };
  const { serve, github, labelled, folder } = await setUp(script);
  github.repository.push('main', { '.gitignore': 'build/\n' });
  const web = await serve({ role: 'web' });
  await serve({ role: 'worker', dataDir: join(folder, 'worker') });
  const { id, status, files } = await web.ended((await web.deliver(labelled())).run);
  expect([status, files]).toEqual(['incomplete', ['left-out/build/a.txt']]);
  expect(await web.admin(`/runs/${id}`)).toContain('file?name=left-out%2Fbuild%2Fa.txt');
  expect(await web.admin(`/runs/${id}/file?name=left-out/build/a.txt`)).toBe('kept');
  expect(await web.admin(`/runs/${id}/file?name=report`)).toContain('No such run');
});

test('a queued run does not reach a later repository of the same name', async () => {
  const { serve, github, model, labelled } = await setUp();
  const service = await serve();
  const { name, payload } = labelled() as Json;
  const { run } = await service.deliver({
    name,
    payload: { ...payload, repository: { ...payload.repository, id: 99 } },
  });
  expect(await service.ended(run)).toMatchObject({
    status: 'skipped',
    message: expect.stringContaining('taken the name'),
  });
  expect([model.tasks, github.state.comments]).toEqual([[], []]);
});

test('a run does not start where the forge cannot say which repository has the name', async () => {
  const { serve, github, model, labelled } = await setUp();
  const web = await serve({ role: 'web' });
  const { run } = await web.deliver(labelled());
  github.route('GET /repos/:owner/:repo', () => ({ status: 404, body: { message: 'Not Found' } }));
  await serve({ role: 'worker' });
  expect([(await web.ended(run)).status, model.tasks, github.state.comments]).toEqual(['skipped', [], []]);
});

test('a worker that has lost its run publishes nothing', async () => {
  const { serve, github, model, labelled, db } = await setUp();
  model.play(async (asked, run) => {
    // The worker is alive, so one of its heartbeats can spoil a try.
    const lost = async () =>
      (await passInSilence(db)) || (await db.query('SELECT FROM vibe.runs WHERE crashes > 0')).length;
    if (run === 1 && asked.results.length > 0) await eventually(lost);
    return addsFile(asked, asked.results.length > 0 ? 0 : run);
  });
  const service = await serve({ concurrency: 1 });
  expect((await service.ended((await service.deliver(labelled())).run)).status).toBe('success');
  expect(github.repository.git(['diff', '--name-only', 'main', 'vibe/issue-1'])).toBe('run-2.txt');
  expect([github.state.pulls.length, github.state.comments.length]).toEqual([1, 1]);
});

test('a run that its workers keep dying of is given up', async () => {
  const { serve, model, labelled, db } = await setUp();
  const web = await serve({ role: 'web' });
  const { run } = await web.deliver(labelled());
  await db.query('UPDATE vibe.runs SET crashes = 11');
  await serve({ role: 'worker' });
  expect(await web.ended(run)).toMatchObject({ status: 'error', message: expect.stringContaining('given up') });
  expect(model.tasks).toEqual([]);
});

test('a run outlasts a restart of the database, during which deliveries are refused and not lost in silence', async () => {
  const { serve, github, model, labelled } = await setUp();
  let down = false;
  model.play(async (asked, run) => (await eventually(() => down)) && addsFile(asked, run));
  const service = await serve();
  const { run } = await service.deliver(labelled());
  await eventually(() => model.tasks.length === 1);
  await postgres.restart(async () => {
    down = true;
    expect((await service.deliver(labelled())).status).toBe(503);
    expect((await fetch(`${service.url}/healthz`)).status).toBe(503);
    await eventually(() => model.requests.length === 2);
  });
  expect(await service.ended(run)).toMatchObject({ status: 'success', costUsd: expect.any(Number) });
  expect([model.tasks.length, github.state.pulls.length]).toEqual([1, 1]);
});

test("an App's run uses tokens for its one repository, and a new one to publish", async () => {
  const { serve, github, model, labelled } = await setUp();
  const scopes: unknown[] = [];
  github.tokens.clear();
  github.route('GET /app', () => ({ body: { slug: BOT.login.replace('[bot]', '') } }));
  github.route('GET /app/hook/deliveries', () => ({ body: [] }));
  github.route('POST /app/installations/9/access_tokens', ({ body }) => {
    const token = `ghs_${crypto.randomUUID()}`;
    scopes.push(body.repositories.join());
    github.tokens.set(token, 'write');
    return { status: 201, body: { token, expires_at: new Date(Date.now() + 3_600_000).toISOString() } };
  });
  model.play((asked, run) => {
    if (asked.results.length > 0) github.tokens.clear();
    return addsFile(asked, run);
  });
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' });
  const service = await serve({}, {}, { VIBE_APP_ID: '1', VIBE_APP_PRIVATE_KEY: key });
  const event = labelled();
  const { run } = await service.deliver({ ...event, payload: { ...(event.payload as Json), installation: { id: 9 } } });
  expect((await service.ended(run)).status).toBe('success');
  expect(await service.admin(`/api/runs/${run}/events`).then(JSON.stringify)).not.toContain('Attempt 2');
  expect(new Set(scopes)).toEqual(new Set(['widgets']));
  expect(github.calls.map(({ line }) => line)).toContain('GET /app/hook/deliveries');
});

test('a run moves to the branch that the repository names, and is still done once', async () => {
  const { serve, github, model, labelled } = await setUp(addsFile, 'branch = "agent-work"');
  const service = await serve();
  expect((await service.ended((await service.deliver(labelled())).run)).status).toBe('success');
  expect(github.state.pulls).toMatchObject([{ head: { ref: 'agent-work' } }]);
  expect([model.tasks.length, github.state.comments.length]).toEqual([1, 1]);
});
