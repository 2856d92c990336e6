// Setup installs the newest client that a project allows, and that may refuse an old server.
import type { Json } from './document.ts';

const PRODUCT = /postg|(?<![a-z])pg|mysql|maria|mongo|redis|valkey|mssql|oracle|cockroach|elastic|rabbit/;
const ANY_DATABASE = /(?<![a-z])(db|database)(?![a-z])/;
/** In `16`, `pg16`, `mysql-8.0` and `postgis/postgis:16-3.4`, but not in a port or an address. */
const VERSION = /^(?:[a-z][a-z./_-]*[: ]?)?(\d{1,2}(?:\.\d+)*(?!\d)|latest$)/;

type Leaf = readonly [path: string, text: string];

/** For each cell of a matrix, how many newer versions of its databases the matrix lists. */
export function versionsBehind(cells: readonly Json[]): number[] {
  const stated = cells.map(databasesOf);
  const listed = new Map<string, Set<string>>();
  for (const [database, version] of stated.flat())
    listed.set(database, (listed.get(database) ?? new Set<string>()).add(version));
  // Letters sort after digits, so `latest` is the newest.
  const { compare } = new Intl.Collator('en', { numeric: true });
  const newestFirst = new Map([...listed].map(([database, all]) => [database, [...all].sort(compare).reverse()]));
  return stated.map((own) =>
    own.reduce((sum, [database, version]) => sum + (newestFirst.get(database)?.indexOf(version) ?? 0), 0),
  );
}

/** Versions compare only within one product, under one key. */
function databasesOf(cell: Json): (readonly [database: string, version: string])[] {
  const leaves = leavesOf(cell, '');
  const named = leaves.map(([, text]) => PRODUCT.exec(text)?.[0]).find(Boolean);
  return leaves.flatMap(([path, text]) => {
    const product = PRODUCT.exec(`${text} ${path}`)?.[0] ?? (ANY_DATABASE.test(path) ? (named ?? 'any') : undefined);
    // A cell may name a variable that is called after its value, as in `$PG_9_6`.
    const version = VERSION.exec(text.replace(/^\$\{?/, '').replace(/(?<=\d)_(?=\d)/g, '.'))?.[1];
    return product && version ? [[`${path} ${product}`, version] as const] : [];
  });
}

function leavesOf(value: Json, path: string): Leaf[] {
  if (typeof value !== 'object' || value === null) return [[path, String(value).toLowerCase().slice(0, 100)]];
  return Object.entries(value).flatMap(([key, item]: [string, Json]) => leavesOf(item, `${path}.${key.toLowerCase()}`));
}
