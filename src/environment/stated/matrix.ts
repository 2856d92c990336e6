import { isDeepStrictEqual } from 'node:util';
import { versionsBehind } from './database-versions.ts';
import type { Json, Value } from './document.ts';
import { type Context, type Contexts, partly, resolve, UNKNOWN } from './expressions.ts';

type Cell = Readonly<Record<string, Json>>;

const MOST_CELLS = 1024;
/** `stable` sorts as this version. */
const STABLE = 1000;
const UNSTABLE =
  /nightly|beta|alpha|canary|pypy|graal|jruby|truffle|pyodide|\b(head|tip|next|dev|devel|main|master|pre)\b|\drc|-rc|-ea\b|\d\.\d+(t|[ab]\d+)\b|experimental/;
const SPECIAL =
  /(?<![a-z\d])(min|minimal|minimum|lowest|oldest|msrv|lint|docs?|typing|mypy|e2e|browser|[atm]san|sanitizers?|valgrind|i[36]86|x86|386|arm\w*|aarch64|wasm\w*|musl|s390x|ppc\w*)(?![a-z\d]|_64)/;
const DATABASE = /mysql|maria|mongo|redis|valkey|mssql|oracle|cockroach|elastic/;
/** Newer lines are often listed before the packages that a project needs have builds for them. */
const NEWEST_PYTHON_MINOR = 13;
const OLDEST_NODE = 18;
const NEWEST_NODE = 24;
const USUAL_JAVA = [8, 11, 17, 21];

/** The cells of a job's matrix as contexts, the most ordinary first. */
export function matrixCells(matrix: Value, contexts: Contexts): Context[] {
  const resolved = resolve(matrix.json, contexts);
  if (resolved === UNKNOWN) return [partly({})];
  if (!isCell(resolved)) return [{}];
  const { include, exclude, ...axes } = resolved;
  let cells: Cell[] = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [key, values] of Object.entries(axes)) {
    if (cells.length * listOf(values).length > MOST_CELLS) throw new Error('its matrix is too large');
    cells = cells.flatMap((cell) => listOf(values).map((value) => ({ ...cell, [key]: value })));
  }
  const excluded = listOf(exclude).slice(0, MOST_CELLS);
  cells = cells.filter((cell) => !excluded.some((pattern) => matches(cell, pattern)));
  const added: Cell[] = [];
  for (const extra of listOf(include).filter(isCell).slice(0, MOST_CELLS)) {
    const fits = (cell: Cell) =>
      Object.keys(extra).every((key) => !Object.hasOwn(axes, key) || same(cell[key], extra[key]));
    if (!cells.some(fits)) added.push(extra);
    cells = cells.map((cell) => (fits(cell) ? { ...cell, ...extra } : cell));
  }
  const all = [...cells, ...added];
  const behind = versionsBehind(all);
  // An added cell is mostly a special case, unless it is there for a newer database.
  const leastBehind = Math.min(...behind.slice(0, cells.length));
  const isSpecial = (index: number): boolean => index >= cells.length && (behind[index] ?? 0) >= leastBehind;
  const ranked = all
    .map((cell, index) => ({ cell, cost: costOf(cell) + Number(isSpecial(index)), behind: behind[index] ?? 0 }))
    .sort((a, b) => a.cost - b.cost || a.behind - b.behind || newestFirst(a.cell, b.cell));
  const otherwise = include === UNKNOWN ? undefined : null;
  return ranked.length > 0 ? ranked.map(({ cell }) => partly(cell, otherwise)) : [partly({})];
}

function isCell(value: Json | undefined): value is Cell {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function listOf(value: Json | undefined): readonly Json[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? (value as readonly Json[]) : [value];
}

function same(a: Json | undefined, b: Json | undefined): boolean {
  return typeof a === 'object' || typeof b === 'object' ? isDeepStrictEqual(a, b) : String(a) === String(b);
}

function matches(value: Json | undefined, pattern: Json): boolean {
  if (!isCell(value) || !isCell(pattern)) return same(value, pattern);
  return Object.entries(pattern).every(([key, part]) => matches(value[key], part));
}

function costOf(cell: Cell): number {
  return Object.entries(cell).reduce((sum, [key, value]) => sum + costOfValue(key.toLowerCase(), value), 0);
}

function costOfValue(key: string, value: Json): number {
  if (typeof value === 'object') return isCell(value) ? costOf(value) : 0;
  const text = String(value).toLowerCase();
  if (text === 'true' || text === '1') return /experimental|unstable|fail|error|nightly|pre/.test(key) ? 20 : 1;
  if (UNSTABLE.test(text)) return 20;
  if (SPECIAL.test(text)) return 10;
  if (DATABASE.test(text)) return 6;
  if (/postgres|\bpg\b|pgsql/.test(text)) return 5;
  const [major = 0, minor = 0] = versionOf(value);
  if (key.startsWith('py') && major === 3 && minor > NEWEST_PYTHON_MINOR) return 2 + (minor - NEWEST_PYTHON_MINOR) / 10;
  if (key.startsWith('node') && major < OLDEST_NODE && major > 0) return 3;
  if (key.startsWith('node') && major < STABLE && (major % 2 === 1 || major > NEWEST_NODE)) return 2;
  return /^(java|jdk)/.test(key) && major > 1 && !USUAL_JAVA.includes(major) ? 2 : 0;
}

function versionOf(value: Json | undefined): number[] {
  const text = typeof value === 'object' ? '' : String(value);
  if (/^(stable|lts\/\*)$/.test(text)) return [STABLE];
  return /^[v^~]?(\d+(?:\.\d+)*)/.exec(text)?.[1]?.split('.').map(Number) ?? [0];
}

function newestFirst(a: Cell, b: Cell): number {
  for (const key of Object.keys(a)) {
    const [first, second] = [versionOf(a[key]), versionOf(b[key])];
    for (const index of [0, 1, 2]) {
      const difference = (second[index] ?? 0) - (first[index] ?? 0);
      if (difference !== 0) return difference;
    }
  }
  return 0;
}
