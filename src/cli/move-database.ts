import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { VibeError } from '../core/errors.ts';
import { count } from '../report/lists.ts';
import { dataDirOf, openDataDir } from '../service/data-dir.ts';
import { moveDatabase } from '../service/database/move.ts';
import type { CliContext } from './context.ts';
import { serviceOptionsOf } from './serve.ts';
import type { GivenSettings } from './settings.ts';

export async function moveDatabaseCommand(
  flags: Readonly<Record<string, unknown>>,
  given: GivenSettings,
  { env, cwd, stdout, signal }: CliContext,
): Promise<number> {
  const options = serviceOptionsOf(flags, given, env);
  if (options.databaseUrl === undefined)
    throw new VibeError(
      'settings',
      'Name the PostgreSQL database to move to: set --database-url or VIBE_DATABASE_URL.',
    );
  const path = dataDirOf(options, env, cwd);
  if (!existsSync(join(path, 'database/PG_VERSION')))
    throw new VibeError('settings', `${path} holds no embedded database. Give the service's own --data-dir.`);

  const dataDir = await openDataDir(path, { shared: false, cure: 'Stop it, and run this again.' });
  const counts = await moveDatabase(dataDir.database, options.databaseUrl, signal).finally(dataDir.release);
  const rows = Object.values(counts).reduce((sum, each) => sum + each, 0);
  stdout.write(
    `Moved ${count(counts['vibe.runs'] ?? 0, 'run')}, in ${count(rows, 'row')}, and read each row back.\n` +
      `Start the service with this database-url. ${dataDir.database} is now a backup, which you can delete.\n`,
  );
  return 0;
}
