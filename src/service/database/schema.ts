import { VibeError } from '../../core/errors.ts';
import type { Database } from './database.ts';
import { RUNS } from './migrations/1-runs.ts';
import { REPOSITORY_KEYS } from './migrations/2-repository-keys.ts';
import { ORGANISATION } from './migrations/3-organisation.ts';

/** The schema's version is the number of these that were applied. Never edit one that was released: add another. */
export const MIGRATIONS: readonly string[] = [RUNS, REPOSITORY_KEYS, ORGANISATION];

const LOCK = "SELECT pg_advisory_xact_lock(hashtextextended('vibe.schema', 0))";

/** Each step is one transaction under a lock, so any number of machines may start at once. */
export async function migrate(db: Database, migrations: readonly string[] = MIGRATIONS): Promise<void> {
  await db.script(`${LOCK};
    CREATE SCHEMA IF NOT EXISTS vibe;
    CREATE TABLE IF NOT EXISTS vibe.migrations (version integer PRIMARY KEY, at timestamptz NOT NULL DEFAULT now())`);
  const [row] = await db.query<{ version: number | null }>('SELECT max(version) AS version FROM vibe.migrations');
  const found = row?.version ?? 0;
  if (found > migrations.length) {
    throw new VibeError(
      'environment',
      `The database has schema version ${found}, and this release knows only ${migrations.length}. Upgrade Vibe Runner, or restore a backup from before the upgrade.`,
    );
  }
  for (let version = found + 1; version <= migrations.length; version++) {
    await db.script(`${LOCK};
      DO $migration$ BEGIN
        INSERT INTO vibe.migrations (version) VALUES (${version}) ON CONFLICT DO NOTHING;
        IF FOUND THEN ${migrations[version - 1]} END IF;
      END $migration$`);
  }
}
