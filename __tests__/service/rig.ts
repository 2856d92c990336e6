// The whole service in this process, on PostgreSQL and a loopback organisation. Commands run on the host.
import { appendFile, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll } from '@jest/globals';
import type { Layer } from '../../src/core/settings/layers.ts';
import { openDatabase } from '../../src/service/database/open.ts';
import { parseServiceOptions } from '../../src/service/options.ts';
import { startService } from '../../src/service/service.ts';
import { type Script, startScriptedModel } from '../support/event-rig.ts';
import type { Json } from '../support/github-server.ts';
import { testImage } from '../support/machine.ts';
import { startOrganisation } from '../support/organisation.ts';
import { type Postgres, startPostgres } from '../support/postgres.ts';
import { clientOf, databasesOn, SECRETS, spawnService } from '../support/service-rig.ts';

export const silent: Script = () => ({ fault: 'silent' });

/** Each run writes the same file with other text, so two runs' work conflicts. */
export const writesNotes: Script = ({ results }, run) =>
  results.length > 0
    ? { text: 'Wrote the notes.' }
    : { tool_calls: [{ name: 'write_file', input: { path: 'notes.txt', content: `${run}\n` } }] };

/** A promise that the test resolves. */
export function gate() {
  let open = (): void => {};
  return { opened: new Promise<void>((resolve) => (open = resolve)), open: () => open() };
}

/** Call it once in a test file. It gives the function that sets one test up. */
export function serviceTests() {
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

  return async (script: Script = writesNotes) => {
    const folder = await mkdtemp(join(tmpdir(), 'vibe-service-'));
    const [org, model, databaseUrl] = await Promise.all([
      startOrganisation(),
      startScriptedModel(script),
      databases.next(),
    ]);
    const db = await openDatabase({ url: databaseUrl }, () => {});
    undo.push(() =>
      Promise.all([
        db.close(),
        model.close(),
        org.close(),
        rm(folder, { recursive: true, force: true, maxRetries: 5 }),
      ]),
    );
    const log: Json[] = [];

    async function serve(flags: object = {}, settings: Layer = {}, env: object = {}) {
      const { apiKey, baseUrl } = model;
      const service = await startService({
        options: parseServiceOptions({ port: 0, dataDir: folder, drainSecs: 0, databaseUrl, ...flags }),
        layers: [{ runner: 'host', image: testImage, apiKey, baseUrl, price: { input: 1, output: 1 } }, settings],
        env: { PATH: process.env.PATH, ...SECRETS, ...org.env, ...env },
        cwd: folder,
        output: { write: (line) => log.push(JSON.parse(line)) },
      });
      undo.push(() => service.stop());
      const client = clientOf(service.url ?? '');
      const events = async (id: string): Promise<Json[]> =>
        (await client.admin(`/api/runs/${id}/events`)).events.map(({ event }: Json) => event);
      const act = (id: string, action: string) => client.ask(`/api/runs/${id}/${action}`, 'POST');
      return { ...client, events, act, stop: () => service.stop() };
    }

    /** The same in a process of its own, which can be killed. */
    async function spawn(...flags: string[]) {
      const place = ['--data-dir', folder, '--database-url', databaseUrl, '--drain-secs', '0', '--image', testImage];
      const env = { ...org.env, ANTHROPIC_API_KEY: model.apiKey };
      const service = await spawnService([...place, '--base-url', model.baseUrl, '--price', '1,1', ...flags], env);
      undo.push(() => service.kill('SIGTERM'));
      return service;
    }

    /** Changes the git configuration behind the back of the run under way, which the config guard then blocks. */
    async function tamper(): Promise<void> {
      const mirrors = join(folder, 'worker-1/mirrors');
      for (const name of await readdir(mirrors))
        await appendFile(join(mirrors, name, 'config'), `[user]\n\tname = ${crypto.randomUUID()}\n`);
    }
    return { folder, org, model, db, databaseUrl, postgres, log, serve, spawn, tamper };
  };
}
