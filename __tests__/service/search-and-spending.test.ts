import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import type { Database } from '../../src/service/database/database.ts';
import { openDatabase } from '../../src/service/database/open.ts';
import { dayOf, parseQuery, spendingQuery } from '../../src/service/dashboard/queries.ts';
import { type Claim, claimsFor, finish, requeue } from '../../src/service/store/claims.ts';
import { spendingRecords } from '../../src/service/store/days.ts';
import { setPullState } from '../../src/service/store/pulls.ts';
import { enqueue, prepareRuns } from '../../src/service/store/queue.ts';
import { repositoryKeys } from '../../src/service/store/repositories.ts';
import { charge, reserve } from '../../src/service/store/spending.ts';
import { example, person } from '../support/event-rig.ts';
import { type Postgres, startPostgres } from '../support/postgres.ts';
import { temporaryFolder } from '../support/repository.ts';
import { recordsOf } from '../support/service-rig.ts';

const daysAgo = (days: number) => dayOf(Date.now() - days * 86_400_000);

describe.each(['PGlite', 'PostgreSQL'])('on %s', (kind) => {
  let server: Postgres | undefined;
  let db: Database;
  beforeAll(async () => {
    server = kind === 'PostgreSQL' ? await startPostgres() : undefined;
    db = await openDatabase(server ? { url: server.url } : { dir: `${temporaryFolder()}/database` }, () => {});
    await prepareRuns(db);
  });
  beforeEach(() =>
    db.script('DELETE FROM vibe.runs; DELETE FROM vibe.days; DELETE FROM vibe.pulls; DELETE FROM pgboss.job'),
  );
  afterAll(async () => {
    await db.close();
    await server?.stop();
  });

  const take = () => claimsFor(db, 'one', 10)() as Promise<Claim>;
  async function start(
    repository: string,
    { title = '', login = 'writer', number = 1, id = undefined as number | undefined } = {},
  ) {
    const event = { name: 'issues', payload: { ...example('issues', 'labeled'), sender: person(login) } };
    const job = { source: { repository, id }, event, thread: { kind: 'issue' as const, number } };
    await enqueue(db, {
      job,
      title,
      trigger: 'label',
      concurrencyKey: crypto.randomUUID(),
      fingerprint: crypto.randomUUID(),
    });
    return take();
  }
  const end = (claim: Claim, number: number) =>
    finish(db, claim, {
      conclusion: 'success',
      message: '',
      pullRequest: { number, url: 'https://forge.example', operation: 'none' },
    });
  async function pay(claim: Claim, ...totals: number[]) {
    await reserve(db, claim, 5, 100);
    await Promise.all(totals.map((total) => charge(db, claim, total)));
    return claim;
  }
  const spending = (from = daysAgo(0), to = daysAgo(0), repository?: string) =>
    spendingRecords(db, 100)({ from, to, repository });

  test('a search finds words of the title, the repository, the requester and numbers, in any letter case', async () => {
    const titles = ['Round prices', 'Größe ÜBERPRÜFEN: οδός', "100% of a_b's (c) \\d"];
    await end(await start('Acme/Shop', { title: titles[0], login: 'Some-Writer', number: 41 }), 77);
    await start('acme/docs', { title: titles[1], number: 4 });
    await start('acme/docs', { title: titles[2], number: 410 });
    const searches = {
      'PRICES round': [0],
      'acme/shop': [0],
      '@some-WRITER': [0],
      '41': [0],
      '#77': [0],
      DOCS: [2, 1],
      'docs prices': [],
      'überprüfen: ΟΔΌΣ': [1],
      'gro\u0308ße': [1],
      '%': [2],
      r_und: [],
      "'s (c) \\d": [2],
      'ü.*': [],
      label: [],
      '99999999999999': [],
    };
    const found = async (q: string, more = {}) =>
      (await recordsOf(db).list({ limit: 9, q, ...more })).map(({ title }) => titles.indexOf(title));
    for (const [q, expected] of Object.entries(searches)) expect([q, await found(q)]).toEqual([q, expected]);
    expect(await found('acme', { status: 'success', repository: 'acme/shop' })).toEqual([0]);
  });

  test('spending counts every attempt on the day it was paid, follows a rename, and outlasts the runs', async () => {
    const crashed = await pay(await start('acme/Shop', { id: 1 }), 0.5);
    await db.query('UPDATE vibe.days SET day = day - 1');
    await Promise.all([0.6, 0.75, 0.75, 0.7].map((total) => charge(db, crashed, total)));
    await requeue(db, crashed, { message: '' });
    await finish(db, await pay(await take(), 1), { conclusion: 'cancelled', message: '' });
    await finish(db, await pay(await start('acme/Store', { id: 1 }), 2), { conclusion: 'error', message: '' });
    await pay(await start('acme/docs'), 0.1);

    const costs = async (...args: Parameters<typeof spending>) =>
      (await spending(...args)).repositories.map(({ repository, costUsd, last24HoursUsd }) => [
        repository,
        costUsd,
        last24HoursUsd,
      ]);
    expect(await costs()).toEqual([
      ['acme/Store', 3.25, 3.75],
      ['acme/docs', 0.1, 0.1],
    ]);
    expect(await costs(daysAgo(1), daysAgo(1))).toEqual([['acme/Store', 0.5, 3.75]]);
    expect(await costs(daysAgo(9), daysAgo(2))).toEqual([]);
    await db.query('DELETE FROM vibe.runs');
    expect(await spending(daysAgo(9), daysAgo(0), 'ACME/store')).toMatchObject({
      total: { costUsd: 3.75 },
      days: [
        { day: daysAgo(1), costUsd: 0.5 },
        { day: daysAgo(0), costUsd: 3.25 },
      ],
    });
  });

  test('each of our pull requests counts once, by how it ended last', async () => {
    for (const number of [2, 2, 3, 4]) await end(await pay(await start('acme/a'), 1.5), number);
    // A person's own, on which the run was asked for.
    await end(await start('acme/a', { number: 9 }), 9);
    const [repoKey = ''] = await repositoryKeys(db, [{ repository: 'acme/a' }]);
    const changes = [
      [2, 'merged'],
      [2, 'merged'],
      [2, 'open'],
      [3, 'closed'],
      [4, 'closed'],
      [4, 'open'],
      [4, 'merged'],
      [9, 'merged'],
    ] as const;
    for (const [number, state] of changes)
      expect(await setPullState(db, { repoKey, number }, state)).toBe(number !== 9);
    expect((await spending()).total).toEqual({ costUsd: 6, opened: 3, merged: 2, closed: 1, costPerMergedUsd: 3 });
  });
});

test.each([
  [{}, [daysAgo(0), daysAgo(0)]],
  [{ from: '2020-02-29' }, ['2020-02-29', daysAgo(0)]],
  [{ to: '2020-02-29T23:30:00-02:00' }, ['2020-03-01', '2020-03-01']],
  [{ from: '1999-01-01', to: '9999-12-31' }, ['1999-01-01', '9999-12-31']],
  [{ from: '2020-01-01', to: '9999-12-31T23:00:00-02:00' }, expect.stringContaining('"to" must be a day')],
  [{ from: '2021-02-29' }, '"from" must be a day such as 2026-01-31.'],
  [{ to: '0000-01-01' }, '"to" must be a day such as 2026-01-31.'],
  [{ from: '2020-01-02', to: '2020-01-01' }, '"from" must not be after "to".'],
])('the days of %j', (fields, expected) => {
  const { query, problem } = parseQuery(spendingQuery(1), fields);
  expect(problem ?? [query?.from, query?.to]).toEqual(expected);
});
