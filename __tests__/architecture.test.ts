import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { expect, test } from '@jest/globals';
import { projectRoot } from './support/machine.ts';

const source = join(projectRoot, 'src');
const folders = (cell = '') => [...cell.matchAll(/`(\w+)(?:\/|\.ts)`/g)].map(([, name]) => name);

/** The table on the architecture page is the rule: its first column may import its last, and `core/`. */
const allowed = new Map(
  readFileSync(join(projectRoot, 'docs/architecture.md'), 'utf8')
    .split('\n')
    .filter((line) => /^\| `\w+(\/|\.ts)`/.test(line))
    .map((line) => line.split('|').slice(1, -1))
    .flatMap((cells) => folders(cells[0]).map((name) => [name, cells.at(-1) ?? ''] as const)),
);
const order = [...allowed.keys()];
const FRONT_DOORS = ['action', 'cli', 'service', 'index'];

function mayImport(from: string, to: string) {
  const rule = allowed.get(from) ?? '';
  const below = order.indexOf(to) > order.indexOf(from) && !FRONT_DOORS.includes(to);
  if (rule.includes('all below but')) return from === to || (below && !folders(rule).includes(to));
  return from === to || to === 'core' || folders(rule).includes(to) || (rule.includes('all below') && below);
}

const partOf = (path: string) => path.split(/[/.]/)[0] ?? '';
const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.ts'));

test('the architecture page names every part of the source', () => {
  expect(new Set(files.map(partOf))).toEqual(new Set(order));
});

const read = (file: string) => readFileSync(join(source, file), 'utf8');
const imports = files.flatMap((file) =>
  [...read(file).matchAll(/(?:from |import\()'(\.\.?\/[^']+\.ts)'/g)].map(
    ([, path = '']) => [file, normalize(join(dirname(file), path))] as const,
  ),
);
const importing = (name: RegExp) => files.filter((file) => name.test(read(file)));

test('imports go only in the directions that it gives', () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([from, to]) => !mayImport(partOf(from), partOf(to)))).toEqual([]);
});

test('there is no import cycle, of types either', () => {
  let left = imports;
  // What imports nothing, or is imported by nothing, is in no cycle.
  for (let before = 0; before !== left.length; ) {
    before = left.length;
    const [importers, imported] = [new Set(left.map(([from]) => from)), new Set(left.map(([, to]) => to))];
    left = left.filter(([from, to]) => importers.has(to) && imported.has(from));
  }
  expect(left).toEqual([]);
});

test('only forge/github/ calls Octokit, and only the ways in choose it', () => {
  expect(new Set(importing(/'@octokit\/(?!webhooks-methods)|\boctokit\./).map(dirname))).toEqual(
    new Set(['forge/github']),
  );
  const choosers = imports.filter(([from, to]) => to.startsWith('forge/github/') && partOf(from) !== 'forge');
  expect(choosers.filter(([from]) => !FRONT_DOORS.includes(partOf(from)))).toEqual([]);
});

test('processes are started through one module', () => {
  expect(importing(/^import (?!type ).*'(node:child_process|execa)'|import\('execa'\)/m)).toEqual(['core/process.ts']);
});
