// Usage: npm run bench -- [docker|podman]… [turn|start|skip|memory|scale]…
// Measures the committed dist/, each figure beside its baseline, and exits with 1 if a target is missed.
import { rmSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { resendingTime } from './performance/history.ts';
import { createRepository, DIST, exec, FOLDER, IMAGE, median, medians, runProduct, timed } from './performance/rig.ts';

type Row = [figure: string, measured: string, baseline: string, result: string, met: boolean];

const ms = (value: number): string => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
const times = (value: number): string => `${value.toFixed(value < 20 ? 2 : 0)}×`;
const trivial = (count: number): string[] => Array.from({ length: count }, (_, index) => `echo ${index}`);
// Podman's default limits exceed what some machines allow.
const BARE = ['--rm', '--network=none', '--ulimit=nofile=4096:4096', '--ulimit=nproc=4096:4096', IMAGE];
const bareRun = (engine: string) => timed(() => exec(engine, ['run', ...BARE, 'true']));
const bareNode = () => timed(() => exec(process.execPath, ['-e', '0']));

async function turn(engine: string): Promise<Row[]> {
  const id = (await exec(engine, ['run', '--detach', ...BARE, 'sleep', '300'])).stdout.trim();
  const repo = createRepository(10);
  const measured = await medians(5, {
    run: () => bareRun(engine),
    exec: () => timed(() => exec(engine, ['exec', id, 'true'])),
    turn: async () => median((await runProduct(engine, repo, trivial(50))).turns),
  }).finally(() => exec(engine, ['kill', id]));
  const ratio = measured.run / measured.turn;
  return [
    [
      'A whole turn',
      ms(measured.turn),
      `\`run --rm\` ${ms(measured.run)}; \`exec\` ${ms(measured.exec)}`,
      `${times(ratio)} faster`,
      ratio >= 25,
    ],
  ];
}

async function start(engine: string): Promise<Row[]> {
  const repo = createRepository(10_000);
  const { node, worktree, container, product } = await medians(7, {
    node: bareNode,
    worktree: () =>
      timed(() =>
        exec('git', ['worktree', 'add', '--quiet', '--detach', join(FOLDER, crypto.randomUUID())], { cwd: repo }),
      ),
    container: () => bareRun(engine),
    product: async () => (await runProduct(engine, repo, [])).firstRequest,
  });
  const ratio = product / (node + worktree + container);
  return [
    [
      'Start to first request, 10,000 files',
      ms(product),
      `node ${ms(node)} + worktree ${ms(worktree)} + container ${ms(container)}`,
      times(ratio),
      ratio <= 1.3,
    ],
  ];
}

async function memory(engine: string): Promise<Row[]> {
  const repo = createRepository(10);
  const quiet = (await runProduct(engine, repo, ['true'])).peakMegabytes;
  const loud = (await runProduct(engine, repo, ['yes 0123456789 | head -c 1000000000'])).peakMegabytes;
  return [
    [
      'Peak memory while a command prints 1 GB',
      `${loud.toFixed(0)} MB`,
      `${quiet.toFixed(0)} MB with no output`,
      '',
      loud < 250,
    ],
  ];
}

async function manyTurns(engine: string): Promise<Row> {
  const requests = new Map<number, string>();
  const run = (count: number) => async () => {
    const { turns, lastRequest } = await runProduct(engine, createRepository(10), trivial(count));
    requests.set(count, lastRequest);
    return turns.reduce((total, value) => total + value, 0);
  };
  const history = (count: number) => resendingTime(requests.get(count) ?? '', count);
  const { many, few } = await medians(3, { many: run(1000), few: run(100) });
  const [ofMany, ofFew] = [await history(1000), await history(100)];
  const ratio = (many - ofMany) / (few - ofFew);
  return [
    '1,000 turns, against 100',
    `${ms(many)}, ${ms(ofMany)} of it history`,
    `${ms(few)}, ${ms(ofFew)} of it history`,
    `${times(ratio)}; ${times(many / few)} with history`,
    ratio <= 12,
  ];
}

async function scale(engine: string): Promise<Row[]> {
  const small = createRepository(10_000);
  const change = (files: number) => [`find src -name '*.ts' | head -n ${files} | xargs sed -i 's/const/let/'`];
  const row = (figure: string, tenfold: number, base: number): Row => [
    figure,
    ms(tenfold),
    ms(base),
    times(tenfold / base),
    tenfold / base <= 12,
  ];
  const whole = async (repo: string, commands: string[]) => (await runProduct(engine, repo, commands, 'success')).total;
  return [
    row(
      'A run on 100,000 files, against 10,000',
      await whole(createRepository(100_000), change(1)),
      await whole(small, change(1)),
    ),
    await manyTurns(engine),
    row(
      'A run that changes 5,000 files, against 500',
      await whole(small, change(5000)),
      await whole(small, change(500)),
    ),
  ];
}

async function skip(): Promise<Row[]> {
  const repo = createRepository(10);
  const user = { id: 1, login: 'reporter', type: 'User' };
  const comment = { id: 1, body: 'Thanks.', user, created_at: '2026-01-01T00:00:00Z' };
  const repository = { full_name: 'owner/name', default_branch: 'main' };
  const event = join(FOLDER, 'event.json');
  writeFileSync(event, JSON.stringify({ action: 'created', repository, sender: user, issue: { number: 1 }, comment }));
  const env = {
    ...process.env,
    GITHUB_EVENT_PATH: event,
    GITHUB_REPOSITORY: repository.full_name,
    GITHUB_WORKSPACE: repo,
    GITHUB_SHA: (await exec('git', ['rev-parse', 'HEAD'], { cwd: repo })).stdout.trim(),
  };
  const action = (GITHUB_EVENT_NAME: string) => () =>
    timed(async () => {
      const { stdout } = await exec(process.execPath, [join(DIST, 'action.js')], {
        env: { ...env, GITHUB_EVENT_NAME },
      });
      if (!stdout.includes('skipped: ')) throw new Error(`The event was not skipped: ${stdout}`);
    });
  const { node, push, other } = await medians(15, {
    node: bareNode,
    push: action('push'),
    other: action('issue_comment'),
  });
  const row = (figure: string, time: number): Row => [
    figure,
    ms(time),
    `\`node -e 0\` ${ms(node)}`,
    times(time / node),
    time / node <= 2,
  ];
  return [row('An event that is not ours', push), row("A comment, for which the repository's phrase is read", other)];
}

function print(engine: string, rows: readonly Row[]): void {
  for (const [figure, measured, baseline, result, met] of rows) {
    console.log(`| ${[figure, engine, measured, baseline, `${result}${met ? '' : ' (target missed)'}`].join(' | ')} |`);
    if (!met) process.exitCode = 1;
  }
}

const chosen = (names: string[]): string[] =>
  names.some((name) => process.argv.includes(name)) ? names.filter((name) => process.argv.includes(name)) : names;
const figures = chosen(['turn', 'start', 'memory', 'scale', 'skip']);
try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n\n| Figure | Engine | Measured | Baseline | Result |\n| --- | --- | --- | --- | --- |`,
  );
  for (const [name, measure] of Object.entries({ turn, start, memory, scale })) {
    for (const engine of figures.includes(name) ? chosen(['docker', 'podman']) : [])
      print(engine, await measure(engine));
  }
  if (figures.includes('skip')) print('', await skip());
} finally {
  rmSync(FOLDER, { recursive: true, force: true });
}
