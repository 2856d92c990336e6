// Usage: bash scripts/with-tools.sh test node bench/evidence.ts RELEASED_CLI [CLI]
// What reading each test's result costs: beside a release that read only the exit status, and as a suite grows.
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DIST, FOLDER, medians, repositoryOf, runProduct } from './performance/rig.ts';

const [released, cli = join(DIST, 'cli.js')] = process.argv.slice(2).map((path) => resolve(path));
if (released === undefined) throw new Error('Name the dist/cli.js of release 0.1.0.');

const testsOf = (count: number, body: string): string =>
  `const { test } = require('node:test');\nconst assert = require('node:assert');\nconst { add } = require('../sum.js');\nfor (let n = 0; n < ${count}; n++) test('adds ' + n, async () => { ${body} });\n`;

const project = (files: number, tests: string): string =>
  repositoryOf({
    '.vibe/config.toml': 'verify = "node --test"\n',
    'sum.js': 'exports.add = (a, b) => Math.abs(a + b);\n',
    ...Object.fromEntries(Array.from({ length: files }, (_, index) => [`test/${index}.test.js`, tests])),
  });

const FIX = "sed -i 's/Math.abs//' sum.js";
const fileOf = (run: { outputs: Record<string, string> }, name: string): string =>
  readFileSync(join(run.outputs['output-dir'] ?? '', name), 'utf8');

function print(figure: string, measured: string, met: boolean): void {
  console.log(`| ${figure} | ${measured}${met ? '' : ' (target missed)'} |`);
  if (!met) process.exitCode = 1;
}

async function addedTime(old: string): Promise<void> {
  const repo = project(
    1,
    testsOf(1000, 'await require("node:timers/promises").setTimeout(20); assert.equal(add(n, 1), n + 1);'),
  );
  let checks = 0;
  const { before, after } = await medians(3, {
    async before() {
      const run = await runProduct('podman', repo, [FIX], 'success', old);
      const { verification } = JSON.parse(fileOf(run, 'report.json'));
      checks = (verification.baseline[0].seconds + verification.checks[0].seconds) * 1000;
      return run.total;
    },
    after: async () => (await runProduct('podman', repo, [FIX], 'success', cli)).total,
  });
  const share = (after - before) / checks;
  const measured = `${(after - before).toFixed(0)} ms on ${checks.toFixed(0)} ms of checks, ${(share * 100).toFixed(1)}%`;
  print('Time added when no test file changed', measured, share < 0.05);
}

/** A tenth of the tests are rewritten and prove the change, so all four rounds run and every list is long. */
async function suiteOf(tests: number) {
  const repo = project(10, testsOf(tests / 10, 'assert.equal(add(n, 1), n + 1);'));
  const rewrite = "sed -i 's/add(n, 1), n + 1/add(-n, -1), -n - 1/' test/0.test.js";
  const run = await runProduct('podman', repo, [FIX, rewrite], 'success', cli);
  if (run.outputs.proof !== 'proven') throw new Error('The change was not proven, so this is no measurement.');
  return { seconds: run.total / 1000, megabytes: run.peakMegabytes, characters: fileOf(run, 'report.md').length };
}

try {
  await addedTime(released);
  const [small, large] = [await suiteOf(10_000), await suiteOf(100_000)];
  for (const unit of ['seconds', 'megabytes'] as const) {
    const ratio = large[unit] / small[unit];
    const measured = `${large[unit].toFixed(0)} against ${small[unit].toFixed(0)} ${unit}, ${ratio.toFixed(1)}×`;
    print('100,000 tests, against 10,000', measured, ratio <= 12);
  }
  print('The description with 100,000 tests', `${large.characters} characters`, large.characters <= 60_000);
} finally {
  rmSync(FOLDER, { recursive: true, force: true });
}
