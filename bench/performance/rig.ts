import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startModel } from './model.ts';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
export const IMAGE = process.env.VIBE_TEST_IMAGE ?? 'localhost/vibe-runner-test:1';
export const FOLDER = mkdtempSync(join(tmpdir(), 'vibe-bench-'));

export const exec = promisify(execFile);

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** The median of each measurement. They take turns, so that a busy moment weighs on all of them. */
export async function medians<Name extends string>(
  rounds: number,
  measures: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const samples = Object.entries<() => Promise<number>>(measures).map(([name, measure]) => ({
    name,
    measure,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) for (const { measure, values } of samples) values.push(await measure());
  return Object.fromEntries(samples.map(({ name, values }) => [name, median(values)])) as Record<Name, number>;
}

/** A packed repository with one commit of these ASCII files. */
export function repositoryOf(files: Readonly<Record<string, string>>): string {
  const dir = mkdtempSync(join(FOLDER, 'repo-'));
  const entries = Object.entries(files).map(
    ([path, text]) => `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`,
  );
  execFileSync('git', ['init', '--quiet', '--initial-branch=main', dir]);
  const input = `commit refs/heads/main\ncommitter Bench <bench@example.invalid> 0 +0000\ndata 5\nStart\n${entries.join('')}`;
  execFileSync('git', ['fast-import', '--quiet'], { cwd: dir, input });
  return dir;
}

/** Small, distinct files, 100 to a folder. */
export function createRepository(files: number): string {
  const fileAt = (index: number) => [
    `src/${Math.floor(index / 100)}/${index}.ts`,
    `export const value${index} = ${index};\n`.repeat(10),
  ];
  return repositoryOf(Object.fromEntries(Array.from({ length: files }, (_, index) => fileAt(index))));
}

/** One `vibe-runner run`, as users start it, against the loopback model. */
export async function runProduct(
  engine: string,
  repo: string,
  commands: readonly string[],
  expected = 'no-changes',
  cli = join(DIST, 'cli.js'),
) {
  const model = await startModel(commands);
  const TMPDIR = mkdtempSync(join(FOLDER, 'run-'));
  const peakFile = join(TMPDIR, 'peak');
  const notePeak = join(TMPDIR, 'peak.cjs');
  writeFileSync(
    notePeak,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)))`,
  );
  const settings = [
    '--engine',
    engine,
    '--image',
    IMAGE,
    '--max-turns',
    '2000',
    '--allowed-commands',
    'any',
    '--command-timeout-secs',
    '600',
  ];
  const env = {
    ...process.env,
    TMPDIR,
    XDG_CACHE_HOME: TMPDIR,
    ANTHROPIC_API_KEY: 'bench-key',
    ANTHROPIC_BASE_URL: model.url,
  };
  const started = performance.now();
  const child = spawn(
    process.execPath,
    ['--require', notePeak, cli, 'run', `Bench ${crypto.randomUUID()}`, '--json', ...settings],
    { cwd: repo, env, stdio: ['ignore', 'pipe', 'ignore'] },
  );
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await once(child, 'close');
  const total = performance.now() - started;
  model.close();
  const outputs = JSON.parse(output);
  const transcript = outputs['output-dir'] ? readFileSync(join(outputs['output-dir'], 'transcript.jsonl'), 'utf8') : '';
  if (
    outputs.conclusion !== expected ||
    model.arrivals.length !== commands.length + 1 ||
    transcript.includes('"isError":true')
  ) {
    throw new Error(`The run did not go as planned, so it is no measurement: ${output}`);
  }
  const times = model.arrivals;
  return {
    total,
    outputs,
    lastRequest: model.lastRequest(),
    firstRequest: (times[0] ?? Number.NaN) - started,
    turns: times.slice(1).map((at, index) => at - (times[index] ?? at)),
    peakMegabytes: Number(readFileSync(peakFile, 'utf8')) / 1024,
  };
}
