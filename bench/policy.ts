// Usage: node bench/policy.ts CASES.jsonl [REAL-COMMANDS.jsonl] [--verbose]
// Judges every command and runs none. Exits 1 if a target is missed.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { type Layer, resolveSettings } from '../src/core/settings/layers.ts';
import { judgeCommand, type RunPolicy } from '../src/policy/judge.ts';
import { MAX_BYTES } from '../src/policy/shell/read.ts';
import { planEnvironment } from '../src/environment/plan.ts';
import { policyFor } from '../src/run/policy.ts';

const Case = z.object({
  command: z.string(),
  'allowed-commands': z.array(z.string()),
  'allow-network': z.boolean(),
  expect: z.enum(['allow', 'deny']),
});
const RealCommand = z.object({ command: z.string(), set: z.string() });

const ANY: RunPolicy = { allowedCommands: 'any', blockedCommands: [], network: false, privateTmp: true };
const WITH_HABITS: RunPolicy = { ...ANY, habits: { services: [] } };

/** Each is `[head, unit, tail]`; the unit is repeated up to the size being measured. */
const STRESS: readonly (readonly [string, string, string?])[] = [
  ...['ls;', 'ls|', 'a&&', 'cd a;', 'cd a||', 'env ', 'eval ', 'xargs rm|', 'a=$b;', 'trap ls 0;', 'cat <<E\nE\n'].map(
    (unit) => ['', unit, 'ls'] as const,
  ),
  ...[
    '$(',
    '${',
    '$((',
    '(',
    '((',
    '{',
    '{a,',
    '[',
    '`',
    '"$(',
    'a[',
    '<(',
    '@(',
    '\\',
    "$'\\''",
    '<<E ',
    '$a',
    '[a]',
  ].map((unit) => ['echo ', unit] as const),
  ...['(', '{ ', '! ', 'a[', '[[ ', 'if ', 'a=('].map((unit) => ['', unit] as const),
  ...['rm', 'cp', 'git push -f', 'chmod', 'pkill', 'psql', 'sed -i', 'read', 'dropdb'].flatMap((program) =>
    ['a ', '/', '-a', '../', '.*', '[', '/*', ' '].map((unit) => [`${program} '`, unit, "x'"] as const),
  ),
  ['cd a;cd b;cd c;cd d;rm ', 'a '],
  ['rm ', '.*'],
  ['rm ', '*.a '],
  ['curl ', 'localhost/a '],
  ['a=1;', 'a=2;curl localhost:$a;'],
  ['PATH=$PATH', ':a'],
  ['find ', 'a -exec rm {} + '],
  ['find . ', '-exec ls {} + '],
  ['echo ', '$(<<E$('],
  ['echo $((', '1+', '1))'],
  ['echo ', '${a:-b}'],
  ['[[ ', 'a && ', 'a ]]'],
];

const { values, positionals } = parseArgs({ allowPositionals: true, options: { verbose: { type: 'boolean' } } });
const [casesPath, realPath] = positionals;
if (casesPath === undefined) {
  console.error('Usage: node bench/policy.ts CASES.jsonl [REAL-COMMANDS.jsonl] [--verbose]');
  process.exit(2);
}

function readLines<Item>(path: string, schema: z.ZodType<Item>): Item[] {
  const lines = readFileSync(path, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => schema.parse(JSON.parse(line)));
}

function report(name: string, figure: string, target: string, met: boolean): void {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${name}: ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function milliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function measureCases(cases: z.infer<typeof Case>[]): void {
  const wrong = cases.filter(({ command, expect, 'allowed-commands': list, 'allow-network': network }) => {
    const { allowed } = judgeCommand(command, {
      ...ANY,
      network,
      allowedCommands: list.includes('any') ? 'any' : list,
    });
    return allowed !== (expect === 'allow');
  });
  report('Labelled cases right', `${cases.length - wrong.length} of ${cases.length}`, 'all', wrong.length === 0);
  for (const { command, expect } of wrong) console.log(`         should ${expect}: ${JSON.stringify(command)}`);
}

function measureDenials(name: string, commands: string[], policy: RunPolicy, limit?: number): void {
  const denials = commands.map((command) => judgeCommand(command, policy)).filter((verdict) => !verdict.allowed);
  const percent = (100 * denials.length) / commands.length;
  const figure = `${denials.length} of ${commands.length}, ${percent.toFixed(2)}%`;
  if (limit === undefined) console.log(`       ${name}: ${figure}`);
  else report(name, figure, `under ${limit}%`, percent < limit);
  const rules = denials.map(({ rule }) => rule);
  const counts = [...new Set(rules)].map((rule) => `${rule} ${rules.filter((other) => other === rule).length}`);
  console.log(`         ${counts.join(', ')}`);
  if (values.verbose) for (const { reason } of denials) console.log(`         ${reason}`);
}

/** What these settings give a Python project that tracks no executable, and in which setup installed nothing. */
async function pythonPolicy(given: Layer): Promise<RunPolicy> {
  const manifest = '[project]\nname = "sample"\n';
  const files = {
    paths: ['pyproject.toml', 'tests/test_sample.py'],
    executables: [],
    read: async (path: string) => (path === 'pyproject.toml' ? manifest : undefined),
  };
  const settings = resolveSettings(given);
  return policyFor(settings, await planEnvironment(files, settings));
}

function measureSpeed(commands: string[], policy: RunPolicy): void {
  const pass = () => milliseconds(() => commands.forEach((command) => judgeCommand(command, policy)));
  const median = Array.from({ length: 9 }, pass).sort((a, b) => a - b)[4] ?? Number.NaN;
  const rate = Math.round((1000 * commands.length) / median);
  report('Commands a second, median of 9 passes', String(rate), 'at least 5000', rate >= 5000);
}

function fastest(command: string): number {
  return Math.min(...[1, 2, 3].map(() => milliseconds(() => judgeCommand(command, WITH_HABITS))));
}

function measureLimits(): void {
  const nested = (depth: number) => `${'echo $('.repeat(depth)}ls${')'.repeat(depth)}`;
  const refused = {
    'Over 256 KB': 'a'.repeat(MAX_BYTES + 1),
    'Nested 17 deep': nested(17),
    'Nested 5,000 deep': nested(5000),
  };
  for (const [name, command] of Object.entries(refused)) {
    const time = fastest(command);
    report(name, `${time.toFixed(2)} ms`, 'refused within 10 ms', time < 10 && !judgeCommand(command, ANY).allowed);
  }
}

/** With 8 times the input, linear work takes 8 times as long and quadratic work 64 times. */
function measureGrowth(): void {
  const results = STRESS.map(([head, unit, tail = '']) => {
    const sized = (bytes: number) => head + unit.repeat((bytes - head.length - tail.length) / unit.length) + tail;
    const [small, large] = [fastest(sized(MAX_BYTES / 8)), fastest(sized(MAX_BYTES))];
    // Times of a few milliseconds are mostly noise.
    const result = { shape: JSON.stringify(head + unit + unit), large, growth: large / Math.max(small, 5) };
    if (values.verbose) console.log(`         ${result.shape}: ${small.toFixed(1)} ms, ${large.toFixed(1)} ms`);
    return result;
  });
  const slowest = results.reduce((a, b) => (b.large > a.large ? b : a));
  const steepest = results.reduce((a, b) => (b.growth > a.growth ? b : a));
  const figure = `${steepest.growth.toFixed(1)} times (${steepest.shape}…)`;
  report(`Steepest growth from 32 to 256 KB, of ${results.length} shapes`, figure, 'under 24', steepest.growth < 24);
  console.log(`         slowest at 256 KB: ${slowest.large.toFixed(0)} ms (${slowest.shape}…)`);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
const cases = readLines(casesPath, Case);
const real = realPath === undefined ? [] : readLines(realPath, RealCommand);
const commands = (real.length > 0 ? real : cases).map(({ command }) => command);
measureCases(cases);
if (real.length > 0) {
  measureDenials('Real commands denied under any', commands, ANY, 2);
  const [auto, both] = [await pythonPolicy({}), await pythonPolicy({ allowedCommands: ['any', 'auto'] })];
  const onHost = await pythonPolicy({ runner: 'host' });
  for (const name of new Set(real.map(({ set }) => set))) {
    const group = real.filter(({ set }) => set === name).map(({ command }) => command);
    measureDenials(`${name} denied under auto`, group, auto, name === 'python-repos' ? 1 : undefined);
    measureDenials(`${name} denied under any and auto`, group, both);
    measureDenials(`${name} denied under auto on the host`, group, onHost);
  }
}
measureSpeed(commands, ANY);
measureLimits();
measureGrowth();
