// Usage: bash scripts/with-tools.sh test node bench/history.ts BEFORE_CLI [AFTER_CLI] [docker|podman]
// The start of a repeated run on a repository of 100,000 commits, for two builds of dist/cli.js. Exits with 1 if the
// second takes more than 1.25 times as long. It defaults to the committed one.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DIST, FOLDER, medians, runProduct } from './performance/rig.ts';

const COMMITS = 100_000;
const TARGET = 1.25;
const ROUNDS = 7;

const engine = process.argv.includes('docker') ? 'docker' : 'podman';
const [before, after = join(DIST, 'cli.js')] = process.argv
  .slice(2)
  .filter((word) => word !== 'docker' && word !== 'podman');
if (before === undefined) throw new Error('Name the dist/cli.js to compare with.');

const repo = mkdtempSync(join(FOLDER, 'repo-'));
let made = 0;

/** Each commit changes one of 1,000 files, and every thousandth has an annotated tag. */
function addCommits(count: number): void {
  const data = (text: string): string => `data ${text.length}\n${text}\n`;
  const commits = Array.from({ length: count }, (_, offset) => {
    const index = made + offset;
    const who = `Bench <bench@example.invalid> ${1_500_000_000 + index * 60} +0000`;
    const parent = offset === 0 && made > 0 ? 'from refs/heads/main^0\n' : '';
    const file = `M 100644 inline src/${index % 40}/${index % 1000}.ts\n${data(`export const value = ${index};\n`.repeat(10))}`;
    const tag =
      index % 1000 === 0 ? `tag v${index / 1000}\nfrom refs/heads/main\ntagger ${who}\n${data('Release')}` : '';
    return `commit refs/heads/main\ncommitter ${who}\n${data(`Change ${index}`)}${parent}${file}${tag}`;
  });
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repo, input: commits.join('') });
  made += count;
}

const start = (cli: string) => async () =>
  (await runProduct(engine, repo, [], 'no-changes', resolve(cli))).firstRequest;

function print(figure: string, times: { before: number; after: number }, target = TARGET): void {
  const ratio = times.after / times.before;
  const result = `${ratio.toFixed(2)}×${ratio > target ? ' (target missed)' : ''}`;
  console.log(`| ${figure} | ${times.before.toFixed(0)} ms | ${times.after.toFixed(0)} ms | ${result} |`);
  if (ratio > target) process.exitCode = 1;
}

try {
  execFileSync('git', ['init', '--quiet', '--initial-branch=main', repo]);
  addCommits(COMMITS);
  console.log(`| Start to first request, ${engine} | Before | After | Result |\n| --- | --- | --- | --- |`);
  const both = { before: start(before), after: start(after) };
  print('The first run, which has no target', await medians(1, both), Number.POSITIVE_INFINITY);
  print('A repeated run', await medians(ROUNDS, both));
  const grow = async (): Promise<number> => (addCommits(5), 0);
  print('The base has gained 5 commits each time', await medians(ROUNDS, { grow, ...both }));
} finally {
  rmSync(FOLDER, { recursive: true, force: true });
}
