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

/** A repository that was renamed or moved loses its old row, whose schedules would fire beside the new ones. */
export async function saveWords(
  db: Database,
  source: RepositoryRef,
  { label, triggerPhrase, branch }: TriggerWords,
): Promise<void> {
  await db.query(
    `WITH renamed AS (DELETE FROM vibe.repositories WHERE repo <> lower($1) AND source::json ->> 'id' = $4)
     INSERT INTO vibe.repositories VALUES (lower($1), $2, $3, now())
     ON CONFLICT (repo) DO UPDATE SET source = $2, words = $3, read_at = now()`,
    [
      source.repository,
      JSON.stringify(source),
      JSON.stringify({ label, triggerPhrase, branch }),
      source.id?.toString() ?? null,
    ],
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
