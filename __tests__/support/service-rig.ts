// The service as a user runs it, and a signed way to talk to it.
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { sign } from '@octokit/webhooks-methods';
import { execa } from 'execa';
import type { Database } from '../../src/service/database/database.ts';
import { openDatabase } from '../../src/service/database/open.ts';
import type { RunDetail, RunSummary } from '../../src/service/runs.ts';
import { recoverSilent } from '../../src/service/store/recovery.ts';
import { runRecords } from '../../src/service/store/run-records.ts';
import type { Json } from './github-server.ts';
import { engineEnv, projectRoot } from './machine.ts';

export const SECRETS = {
  VIBE_WEBHOOK_SECRET: 'webhook-secret-for-tests',
  VIBE_ADMIN_TOKEN: 'admin-token-only-for-tests',
};

/** For a machine that is busy with other work. */
const PATIENCE_SECONDS = Number(process.env.VIBE_TEST_PATIENCE_SECS ?? 90);

/** Polls until `look` gives something truthy. The deadline only keeps a failure from hanging. */
export async function eventually<T>(
  look: () => T | Promise<T>,
  seconds = PATIENCE_SECONDS,
): Promise<NonNullable<Exclude<T, false>>> {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found as NonNullable<Exclude<T, false>>;
  }
  throw new Error(`This never came true: ${look.toString()}`);
}

/** Stands in for the half minute in which no worker speaks. Resolves to how many runs were then taken back. */
export async function passInSilence(db: Database, graceSeconds = 0): Promise<number> {
  await db.script(`UPDATE pgboss.job SET heartbeat_on = now() - interval '1 hour' WHERE state = 'active';
    UPDATE pgboss.queue SET monitor_on = NULL, monitor_claim_on = NULL`);
  return recoverSilent(db, graceSeconds);
}

export const recordsOf = (db: Database) =>
  runRecords(db, { serverUrl: 'https://forge.example', repositoryConcurrency: 2 });

export async function signedHeaders(name: string, body: string, delivery: string = crypto.randomUUID()) {
  const signature = await sign(SECRETS.VIBE_WEBHOOK_SECRET, body);
  const headers = { 'x-github-event': name, 'x-github-delivery': delivery, 'x-hub-signature-256': signature };
  return { ...headers, 'content-type': 'application/json' };
}

export function clientOf(url: string) {
  async function deliver({ name, payload }: { name: string; payload: unknown }, delivery?: string) {
    const body = JSON.stringify(payload);
    const response = await fetch(`${url}/webhook`, {
      method: 'POST',
      body,
      headers: await signedHeaders(name, body, delivery),
    });
    const text = await response.text();
    return { status: response.status, run: (text ? JSON.parse(text).run : undefined) as string };
  }
  async function ask(path: string, method = 'GET', body?: unknown): Promise<{ status: number; body: Json }> {
    const headers = { authorization: `Bearer ${SECRETS.VIBE_ADMIN_TOKEN}` };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, body: await (isJson ? response.json() : response.text()) };
  }
  const admin = async (...args: Parameters<typeof ask>): Promise<Json> => (await ask(...args)).body;
  const run = (id: string): Promise<RunDetail> => admin(`/api/runs/${id}`);
  return {
    url,
    deliver,
    ask,
    admin,
    run,
    runs: async (): Promise<RunSummary[]> => (await admin('/api/runs?limit=200')).runs,
    ended: (id: string) => eventually(() => run(id).then((found) => found.finishedAt && found)) as Promise<RunDetail>,
  };
}

/** Starts `vibe-runner serve` in a process of its own. */
export function launchService(args: readonly string[], env: Record<string, string> = {}) {
  const child = execa(process.execPath, [join(projectRoot, 'src/cli/main.ts'), 'serve', '--port', '0', ...args], {
    env: { ...engineEnv(), ...SECRETS, ...env },
    extendEnv: false,
    reject: false,
    buffer: { stdout: false },
    forceKillAfterDelay: false,
  });
  const log: Json[] = [];
  const lines = createInterface({ input: child.stdout }).on('line', (line) => log.push(JSON.parse(line)));
  let failure: string | undefined;
  const exit = Promise.all([child, once(lines, 'close')]).then(([result]) => {
    failure = result.stderr;
    return result;
  });
  const logged = (message: string) =>
    eventually(() => {
      const line = log.find(({ msg }) => msg === message);
      if (!line && failure !== undefined) throw new Error(`The service ended: ${failure}`);
      return line;
    });
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exit;
  };
  return { pid: child.pid, log, logged, exit, kill };
}

export async function spawnService(args: readonly string[], env: Record<string, string> = {}) {
  const launched = launchService(args, env);
  const { url } = await launched.logged('Listening').catch(async (error: unknown) => {
    await launched.kill('SIGKILL');
    throw error;
  });
  return { ...launched, ...clientOf(url) };
}

export type SpawnedService = Awaited<ReturnType<typeof spawnService>>;

/** Gives empty databases on one server, each a copy of one that has the schema. */
export async function databasesOn(server: { url: string }) {
  const named = (name: string) => server.url.replace(/\w+$/, name);
  const first = await openDatabase({ url: server.url }, () => {});
  await first.query('CREATE DATABASE model');
  await (await openDatabase({ url: named('model') }, () => {})).close();
  let count = 0;
  return {
    async next({ empty = false } = {}): Promise<string> {
      const name = `test_${++count}`;
      await first.query(`CREATE DATABASE ${name} TEMPLATE ${empty ? 'template0' : 'model'}`);
      return named(name);
    },
    close: () => first.close(),
  };
}
