// What each repository's own file says about starting runs, kept so that a webhook is answered without asking the forge.
import type { Settings } from '../../core/settings/schema.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import type { Database } from '../database/database.ts';

export type TriggerWords = Partial<Pick<Settings, 'label' | 'triggerPhrase' | 'branch'>>;

/** Pushes keep the words current. This bounds the harm where a hook sends none. */
const FRESH = "read_at > now() - interval '5 minutes'";

export async function wordsOf(db: Database, repository: string): Promise<{ words: TriggerWords; fresh: boolean }> {
  const [row] = await db.query<{ words: string; fresh: boolean }>(
    `SELECT words, ${FRESH} AS fresh FROM vibe.repositories WHERE repo = lower($1)`,
    [repository],
  );
  return { words: JSON.parse(row?.words ?? '{}') as TriggerWords, fresh: row?.fresh ?? false };
}

/** For each source, what stays the same when its repository is renamed or transferred, and never passes to another. */
export async function repositoryKeys(db: Database, sources: readonly RepositoryRef[]): Promise<string[]> {
  const rows = await db.query<{ key: string }>(
    'SELECT vibe.key_of(name, id) AS key FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS s (name, id, n) ORDER BY n',
    [sources.map(({ repository }) => repository), sources.map(({ id }) => id ?? null)],
  );
  return rows.map(({ key }) => key);
}

/** Those of these names, in lower case, that the service has heard from. */
export async function knownRepositories(db: Database, names: readonly string[]): Promise<Set<string>> {
  const sql = 'SELECT name FROM vibe.repository_keys WHERE name = ANY ($1::text[])';
  const rows = await db.query<{ name: string }>(sql, [names.map((name) => name.toLowerCase())]);
  return new Set(rows.map(({ name }) => name));
}

/**
 * A repository that was renamed or moved loses its old row, whose schedules would fire beside the new ones. So does the
 * one that had the name before, whose schedules would fire in this one.
 */
export async function saveWords(
  db: Database,
  source: RepositoryRef,
  { label, triggerPhrase, branch }: TriggerWords,
): Promise<void> {
  // Ties the id to what has run under the name alone, while the name still holds.
  await repositoryKeys(db, [source]);
  await db.query("DELETE FROM vibe.repositories WHERE (repo = lower($1)) <> (source::json ->> 'id' = $2)", [
    source.repository,
    source.id?.toString() ?? null,
  ]);
  await db.query(
    `INSERT INTO vibe.repositories VALUES (lower($1), $2, $3, now())
     ON CONFLICT (repo) DO UPDATE SET source = $2, words = $3, read_at = now()`,
    [source.repository, JSON.stringify(source), JSON.stringify({ label, triggerPhrase, branch })],
  );
}

export async function expireWords(db: Database, repository: string): Promise<void> {
  await db.query("UPDATE vibe.repositories SET read_at = 'epoch' WHERE repo = lower($1)", [repository]);
}

/** Its schedules go with it. */
export async function forgetRepository(db: Database, repository: string): Promise<void> {
  await db.query('DELETE FROM vibe.repositories WHERE repo = lower($1)', [repository]);
}

/** Those that have schedules, and those that are `named`, whether or not they are known yet. */
export async function watchedRepositories(db: Database, named: readonly string[]): Promise<RepositoryRef[]> {
  const names = new Map(named.map((name) => [name.toLowerCase(), name]));
  const rows = await db.query<{ repo: string; source: string }>(
    'SELECT repo, source FROM vibe.repositories WHERE repo = ANY ($1::text[]) OR repo IN (SELECT repo FROM vibe.schedules)',
    [[...names.keys()]],
  );
  for (const { repo } of rows) names.delete(repo);
  const unknown = Array.from(names.values(), (repository) => ({ repository }));
  return [...rows.map(({ source }) => JSON.parse(source) as RepositoryRef), ...unknown];
}
