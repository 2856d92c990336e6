// Do the list, a search and the spending page stay quick as the history grows? Each is fetched over HTTP from a service
// that holds 10,000 runs, and then 100,000. The runs are made up in SQL: 200 repositories, over 29 days.
// Usage: bash scripts/with-tools.sh test node bench/service-pages.ts [postgresql|embedded]
import { mkdtemp, rm } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { example } from '../__tests__/support/event-rig.ts';
import { testImage } from '../__tests__/support/machine.ts';
import { startPostgres } from '../__tests__/support/postgres.ts';
import { spawnService } from '../__tests__/support/service-rig.ts';
import { type DatabaseLocation, openDatabase } from '../src/service/database/open.ts';

const [SIZES, SAMPLES, TARGET_MS, MOST_GROWTH] = [[10_000, 100_000], 60, 300, 12];

/** Each with text that its answer must hold. A search that finds nothing has to read everything. */
const PAGES = {
  '/': 'Round prices',
  '/?repository=acme/r7&status=error': 'acme/r7',
  '/?q=PRICES+person-7': 'Round prices',
  '/?q=nowhere': 'No run matches',
  '/?q=überall': 'No run matches',
  '/spending': 'acme/r199',
};

const RUNS = `
  INSERT INTO vibe.runs (repository, repo_key, fingerprint, lane, title, trigger, job, status, requester, thread_number,
    pull_number, pull_url, created_at, finished_at)
  SELECT name, key, n, 'issue-' || n,
    (ARRAY['Round prices to whole cents', 'Update the dependencies', 'Fix the links in the guide'])[n % 3 + 1] || ' ' || left(md5(n::text), 12),
    'label on #' || n, $2, CASE WHEN n % 7 = 0 THEN 'error' ELSE 'success' END, 'person-' || n % 499, n,
    CASE WHEN n % 7 > 0 THEN n + $1 END, 'https://forge.example/' || n, at, at
  FROM generate_series(1, $1::integer) n JOIN vibe.repository_keys ON forge_id = n % 200,
    LATERAL (SELECT now() - interval '29 days' * (1 - n / $1::float8) AS at) time ORDER BY n`;
const THE_REST = `
  INSERT INTO vibe.charges SELECT gen_random_uuid(), id, repo_key, 5, seq % 100 / 50.0, created_at FROM vibe.runs;
  INSERT INTO vibe.pulls (repo_key, number, source, state)
    SELECT repo_key, pull_number, '{}', 'merged' FROM vibe.runs WHERE pull_number IS NOT NULL;
  INSERT INTO vibe.days SELECT at::date, r.repo_key, sum(spent), count(pull_number), count(pull_number)
    FROM vibe.runs r JOIN vibe.charges ON run = id GROUP BY 1, 2`;

async function fill(location: DatabaseLocation, size: number): Promise<void> {
  const db = await openDatabase(location, () => {});
  const withoutAddresses = (key: string, value: unknown) => (key.endsWith('url') ? undefined : value);
  await db.query("SELECT vibe.key_of('acme/r' || n, n) FROM generate_series(0, 199) n");
  await db.query(RUNS, [size, JSON.stringify(example('issues', 'labeled'), withoutAddresses).slice(0, 1500)]);
  await db.script(THE_REST);
  await db.query('VACUUM ANALYZE');
  await db.close();
}

/** The p95 of each page, in milliseconds. */
async function measure(kind: string, size: number): Promise<number[]> {
  const folder = await mkdtemp(join(tmpdir(), 'vibe-bench-'));
  const postgres = kind === 'postgresql' ? await startPostgres() : undefined;
  try {
    await fill(postgres ? { url: postgres.url } : { dir: join(folder, 'database') }, size);
    const flags = ['--data-dir', folder, '--runner', 'host', ...(postgres ? ['--database-url', postgres.url] : [])];
    // No run is open, so neither address is ever asked.
    const env = {
      GITHUB_TOKEN: 'unused-token',
      GITHUB_API_URL: 'http://127.0.0.1:1',
      GITHUB_SERVER_URL: 'http://127.0.0.1:1',
    };
    const service = await spawnService([...flags, '--image', testImage, '--base-url', 'http://127.0.0.1:1'], env);
    const times = Object.keys(PAGES).map((): number[] => []);
    try {
      for (let round = -5; round < SAMPLES; round++) {
        for (const [index, [path, text]] of Object.entries(PAGES).entries()) {
          const start = performance.now();
          const { status, body } = await service.ask(path);
          if (round >= 0) times[index]?.push(performance.now() - start);
          if (status !== 200 || !body.includes(text)) throw new Error(`${path} answered ${status}, without "${text}".`);
        }
      }
    } finally {
      await service.kill('SIGTERM');
    }
    return times.map((each) => each.toSorted((a, b) => a - b)[Math.ceil(SAMPLES * 0.95) - 1] ?? Number.NaN);
  } finally {
    await postgres?.stop();
    await rm(folder, { recursive: true, force: true });
  }
}

for (const database of process.argv[2] ? [process.argv[2]] : ['postgresql', 'embedded']) {
  const figures: number[][] = [];
  for (const size of SIZES) figures.push(await measure(database, size));
  for (const [index, page] of Object.keys(PAGES).entries()) {
    const [small = 0, large = 0] = figures.map((each) => each[index]);
    const growth = Number((large / small).toFixed(1));
    console.log(JSON.stringify({ database, page, p95Ms: [small, large].map(Math.round), growth }));
    if (large >= TARGET_MS || growth > MOST_GROWTH) process.exitCode = 1;
  }
  console.log(JSON.stringify({ load: loadavg() }));
}
