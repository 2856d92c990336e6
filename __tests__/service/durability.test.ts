import { mkdir, mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { execa } from 'execa';
import { openDatabase } from '../../src/service/database/open.ts';
import { startEventSource, startScriptedModel } from '../support/event-rig.ts';
import { projectRoot } from '../support/machine.ts';
import { startPostgres } from '../support/postgres.ts';
import { spawnService } from '../support/service-rig.ts';
import { afterPowerCut } from './power-cut.ts';

// Each test starts PGlite up to seven times, and most of those starts recover.
jest.setTimeout(300_000);

const here = join(projectRoot, '__tests__/service');
let folder: string;
let disk: string;
let record: string;

beforeEach(async () => {
  folder = await realpath(await mkdtemp(join(tmpdir(), 'vibe-durability-')));
  [disk, record] = [join(folder, 'disk'), join(folder, 'record')];
  await Promise.all([mkdir(disk), mkdir(record)]);
});
afterEach(async () => {
  jest.restoreAllMocks();
  await rm(folder, { recursive: true, force: true });
});

const recorded = () => ({
  NODE_OPTIONS: `--import ${JSON.stringify(join(here, 'flush-recorder.ts'))}`,
  FLUSH_RECORD: record,
  FLUSH_ROOT: disk,
  FLUSH_FAILS_WHILE: join(folder, 'failing'),
});

async function runAndDie(...steps: string[]): Promise<string[]> {
  const args = [join(here, 'run-statements.ts'), join(disk, 'database'), ...steps];
  const { stdout, stderr } = await execa(process.execPath, args, { env: recorded(), reject: false, timeout: 100_000 });
  return (stdout || stderr).split('\n');
}

async function commitAndDie(...steps: string[]): Promise<void> {
  expect(await runAndDie(...steps)).toEqual(steps.map(() => 'done'));
}

async function readAfterPowerCut(sql: string, { keepEntries = false, path = 'database' } = {}): Promise<unknown[]> {
  const restored = join(folder, crypto.randomUUID());
  afterPowerCut(disk, record, restored, { keepEntries });
  const db = await openDatabase({ dir: join(restored, path) }, () => {});
  return db.query(sql).finally(() => db.close());
}

// The recorder reads /proc.
(process.platform === 'linux' ? describe : describe.skip)('the embedded database', () => {
  const TABLE = 'CREATE TABLE notes (n integer PRIMARY KEY)';
  const add = (from: number, to: number) => `INSERT INTO notes SELECT generate_series(${from}, ${to})`;
  const COUNT = 'SELECT count(*)::integer AS count FROM notes';

  test('has flushed a delivery, and the folders of a first start, before the 202', async () => {
    const [github, model] = await Promise.all([startEventSource(), startScriptedModel(() => ({ fault: 'silent' }))]);
    const flags = ['--data-dir', join(disk, 'new/data'), '--base-url', model.baseUrl, '--price', '1,1'];
    const env = { ...github.env, ...recorded(), CUT_AT_STATUS: '202', ANTHROPIC_API_KEY: model.apiKey };
    const service = await spawnService([...flags, '--runner', 'host'], env);
    const { status, run } = await service
      .deliver(github.labelled(github.addIssue()))
      .finally(() => service.kill('SIGKILL'))
      .finally(() => Promise.all([github.close(), model.close()]));
    expect(status).toBe(202);
    const queued = 'SELECT r.id FROM vibe.runs r JOIN pgboss.job j ON j.id = r.ticket';
    expect(await readAfterPowerCut(queued, { path: 'new/data/database' })).toEqual([{ id: run }]);
  });

  test('keeps every commit across checkpoints, new and reused log segments, and a recovery', async () => {
    const [NEXT_SEGMENT, log] = ['SELECT pg_switch_wal()', join(disk, 'database/pg_wal')];
    await commitAndDie(TABLE, add(1, 1000), NEXT_SEGMENT, add(1001, 2000));
    const before = await readdir(log);
    expect(await readAfterPowerCut(COUNT)).toEqual([{ count: 2000 }]);

    // This start recovers. A checkpoint then renames the segments that held the first rows, to use them again.
    await commitAndDie(add(2001, 3000), NEXT_SEGMENT, 'VACUUM ANALYZE', 'CHECKPOINT', NEXT_SEGMENT, add(3001, 4000));
    expect(await readdir(log)).not.toContain(before.toSorted()[0]);
    expect(await readAfterPowerCut(COUNT)).toEqual([{ count: 4000 }]);
    expect(await readAfterPowerCut(COUNT, { keepEntries: true })).toEqual([{ count: 4000 }]);

    await commitAndDie(add(4001, 5000), 'close');
    expect(await readAfterPowerCut(COUNT)).toEqual([{ count: 5000 }]);
  });

  test('keeps a new table once a checkpoint has given up the log of its creation', async () => {
    await commitAndDie(TABLE, add(1, 1000), 'CHECKPOINT');
    expect(await readAfterPowerCut(COUNT)).toEqual([{ count: 1000 }]);
  });

  test('flushes a folder that was written without flushing', async () => {
    const earlier = await PGlite.create(join(disk, 'database'));
    await earlier.exec(`${TABLE}; ${add(1, 1000)}`);
    await earlier.close();
    await commitAndDie(add(1001, 1001));
    expect(await readAfterPowerCut(COUNT)).toEqual([{ count: 1001 }]);
  });

  test('confirms nothing once a flush has failed, and recovers at the next start', async () => {
    const toggle = `toggle ${join(folder, 'failing')}`;
    const failure = expect.stringMatching(/could not be flushed.*EIO/);
    const answers = await runAndDie(TABLE, add(1, 1), toggle, add(2, 2), toggle, add(3, 3), 'CHECKPOINT', 'close');
    expect(answers).toEqual(['done', 'done', 'done', failure, 'done', failure, failure, 'done']);
    expect(await readAfterPowerCut(COUNT)).toEqual([{ count: 1 }]);
  });

  test('is refused when PGlite does not call the flush', async () => {
    await commitAndDie('close');
    const init = Reflect.get(NodeFS.prototype, 'init');
    jest.spyOn(NodeFS.prototype, 'init').mockImplementation(async function (this: NodeFS, pglite, options) {
      // As if a later version gave out an object that its files no longer use.
      const { emscriptenOpts } = await init.call(this, pglite, options);
      const detach = (module: object) => Object.defineProperty(module, 'NODEFS', { value: { stream_ops: {} } });
      return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), detach] } };
    });
    const opening = openDatabase({ dir: join(disk, 'database') }, () => {}).then((db) => db.close());
    await expect(opening).rejects.toThrow('does not flush');
  });
});

test('commits on PostgreSQL wait for the disk, whatever the default of the role or the address', async () => {
  const server = await startPostgres();
  const SETTING = "SELECT current_setting('synchronous_commit') AS value";
  async function settingsAt(url: string, nextDefault: string): Promise<string[]> {
    const db = await openDatabase({ url }, () => {});
    const alone = Array.from({ length: 5 }, () => db.query<{ value: string }>(SETTING));
    const rows = await Promise.all([...alone, db.transaction((tx) => tx.query<{ value: string }>(SETTING))]);
    await db.query(`ALTER ROLE vibe SET synchronous_commit = ${nextDefault}`).finally(() => db.close());
    return [...new Set(rows.flat().map(({ value }) => value))];
  }
  try {
    expect(await settingsAt(`${server.url}?options=-c%20synchronous_commit%3Doff`, 'off')).toEqual(['on']);
    expect(await settingsAt(server.url, 'remote_apply')).toEqual(['on']);
    expect(await settingsAt(server.url, 'on')).toEqual(['remote_apply']);
  } finally {
    await server.stop();
  }
});
