import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { runCli } from '../../src/cli/program.ts';
import { TABLES } from '../../src/service/database/move.ts';
import { eventually } from '../support/service-rig.ts';
import { serviceTests, silent, writesNotes } from './rig.ts';

const setUp = serviceTests();

async function move(cwd: string, ...args: string[]): Promise<string> {
  const [stdout, stderr, signal] = [new PassThrough(), new PassThrough(), new AbortController().signal];
  const code = await runCli(['move-database', ...args], {
    env: { PATH: process.env.PATH },
    cwd,
    stdout,
    stderr,
    signal,
  });
  return `${code} ${await text(stdout.end())}${await text(stderr.end())}`;
}

test('every table of the schema is moved', async () => {
  const { db } = await setUp();
  const sql =
    "SELECT 'vibe.' || tablename AS name FROM pg_tables WHERE schemaname = 'vibe' AND tablename <> 'migrations'";
  const names = (await db.query<{ name: string }>(sql)).map(({ name }) => name);
  expect(Object.keys(TABLES).toSorted()).toEqual(['pgboss.job', ...names].toSorted());
});

test('the embedded database moves whole or not at all, and its open runs go on in PostgreSQL', async () => {
  const { org, serve, model, folder, databaseUrl, db } = await setUp();
  const schedule = '[[schedules]]\nname = "tidy"\ncron = "0 3 29 2 *"\nprompt = "Tidy up."';
  const [shop] = [await org.add('shop', { '.vibe/config.toml': schedule }), await org.add('docs')];
  const embedded = await serve({ databaseUrl: undefined, concurrency: 1 }, { setup: 'echo installed' });
  const request = shop.request(shop.addIssue({ title: 'NUL \0, half \ud83d and Größe' }));
  const { id } = await embedded.ended((await embedded.deliver(request)).run);
  model.play(silent);
  await embedded.deliver(shop.request());
  await eventually(() => model.tasks.length === 2);
  const campaign = { name: 'node-22', prompt: 'Move to Node 22.', repositories: ['acme/docs', 'acme/shop'], trial: 1 };
  await embedded.admin('/api/campaigns', 'POST', campaign);
  const paths = [`/api/runs/${id}`, `/api/runs/${id}/events`, `/api/runs/${id}/setup-log`, '/api/spending'];
  const before = await Promise.all(paths.map((path) => embedded.admin(path)));

  const args = ['--data-dir', folder, '--database-url', databaseUrl];
  expect(await move(folder, ...args)).toMatch(/^1 .*Stop it, and run this again/);
  await embedded.stop();
  expect(await move(folder, '--data-dir', folder)).toMatch(/^2 .*set --database-url/);
  expect(await move(folder, ...args.with(1, 'elsewhere'))).toMatch(/^2 .*holds no embedded database/);
  await db.script('ALTER TABLE vibe.days ADD CONSTRAINT broken CHECK (false)');
  expect(await move(folder, ...args)).toMatch(/^1 .*The move failed.*The embedded database is whole/);
  expect(await db.query('SELECT id FROM vibe.runs')).toEqual([]);
  await db.script('ALTER TABLE vibe.days DROP CONSTRAINT broken');
  expect(await move(folder, ...args)).toMatch(/^0 Moved 4 runs/);
  expect(await move(folder, ...args)).toMatch(/^2 .*nothing was moved/);
  await expect(serve({ databaseUrl: undefined })).rejects.toThrow('was moved to PostgreSQL');

  const web = await serve({ role: 'web' });
  expect(await Promise.all(paths.map((path) => web.admin(path)))).toEqual(before);
  expect(await db.query('SELECT name FROM vibe.schedules')).toEqual([{ name: 'tidy' }]);
  expect((await web.deliver(request)).status).toBe(200);
  expect((await web.deliver(shop.request())).status).toBe(202);
  model.play(writesNotes);
  await serve({ role: 'worker' });
  await web.admin('/api/campaigns/node-22/approve', 'POST');
  const runs = await Promise.all((await web.runs()).map((run) => web.ended(run.id)));
  expect(runs.map(({ status }) => status)).toEqual(Array(5).fill('success'));
});
