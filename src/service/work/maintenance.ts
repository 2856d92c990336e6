// What a worker does besides runs. Each task is safe for any number of machines to do at once.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import type { Emit } from '../../core/events.ts';
import { removeFolder } from '../../core/folders.ts';
import { createMasker } from '../../core/secrets.ts';
import { secretsOf } from '../../core/settings/environment.ts';
import { recoverKilledRuns } from '../../run/recovery.ts';
import { dispatchAll } from '../campaigns/dispatch.ts';
import type { WorkContext } from '../context.ts';
import { settingsUnder } from '../operator-limits.ts';
import { recoverConfigSyncs, requestConfigSync, takeConfigSync } from '../store/config-syncs.ts';
import { takeDuePull } from '../store/pulls.ts';
import { SILENCE_SECONDS } from '../store/queue.ts';
import { recoverOwn, recoverSilent } from '../store/recovery.ts';
import { watchedRepositories } from '../store/repositories.ts';
import { fireSchedules } from '../store/schedules.ts';
import { takeWrapUp } from '../store/wrap-ups.ts';
import { repeat, repeatInParallel } from '../timing.ts';
import { readRepository } from './config-sync.ts';
import { checkPull, wrapUp } from './follow-up.ts';

const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000];

/** Before the first run: takes back and clears away what this worker left when it died. */
export async function recover(context: WorkContext): Promise<void> {
  noteRecovered(await recoverOwn(context.db, context.dataDir.worker), context);
  await recoverConfigSyncs(context.db);
  await recoverDeadRuns(context);
}

/** Resolves once `signal` has aborted and every task has stopped. */
export async function runMaintenance(context: WorkContext, signal: AbortSignal): Promise<void> {
  const { db, log, wake, operator } = context;
  const warnOf = (chore: string) => (error: unknown) => {
    if (!signal.aborted) log.warn({ chore, error: messageOf(error) }, 'A chore failed');
  };
  const every = (milliseconds: number, chore: string, step: () => Promise<unknown>): Promise<void> =>
    repeat(milliseconds, signal, step, warnOf(chore));
  // These talk to the forge, where one repository can hang.
  const several = (milliseconds: number, most: number, chore: string, take: Parameters<typeof repeatInParallel>[2]) =>
    repeatInParallel({ milliseconds, most }, signal, take, warnOf(chore));
  const { maxCostUsd } = settingsUnder(operator);
  // The embedded database has no other worker to watch, and the look would delay webhooks.
  const watch = db.embedded ? 60 * SECOND : 5 * SECOND;
  await Promise.all([
    several(SECOND, 16, 'read repositories', () =>
      takeConfigSync(db, (reading) => readRepository(reading, context, signal)),
    ),
    several(SECOND, 8, 'wrap up runs', async () => {
      const wanted = await takeWrapUp(db);
      return wanted && (() => wrapUp(wanted, context, signal));
    }),
    several(30 * SECOND, 2, 'check pull requests', async () => {
      const pull = await takeDuePull(db);
      return pull && (() => checkPull(pull, context, signal));
    }),
    every(2 * SECOND, 'dispatch campaigns', async () => (await dispatchAll(db, maxCostUsd)) > 0 && wake()),
    every(5 * SECOND, 'fire schedules', async () => (await fireSchedules(db)) > 0 && wake()),
    every(watch, 'recover runs', async () => noteRecovered(await recoverSilent(db, SILENCE_SECONDS), context)),
    every(30 * SECOND, 'clear leftovers', () => recoverDeadRuns(context)),
    every(HOUR, 'check schedules', () => rereadSchedules(context)),
    every(HOUR, 'prune', () => prune(context, signal)),
  ]);
}

function noteRecovered(count: number, { log, metrics, wake }: WorkContext): void {
  if (count === 0) return;
  log.warn({ count }, 'Runs of a dead worker are queued again');
  metrics.recovered.inc(count);
  wake();
}

/** Only what dead runs under our own data-dir left: their containers are known by that folder. */
async function recoverDeadRuns({ dataDir, env, operator, log }: WorkContext): Promise<void> {
  const masker = createMasker(secretsOf(settingsUnder(operator), env));
  const emit: Emit = (event) => {
    if (event.type === 'notice' && event.level === 'warning') log.warn({ error: event.text }, 'Leftovers remain');
  };
  const count = await recoverKilledRuns({ scratchRoot: dataDir.scratch, env, masker, emit });
  if (count > 0) log.info({ count }, 'Containers and worktrees of dead runs removed');
}

/** A push can be missed, and a repository that the operator names may not have sent anything yet. */
async function rereadSchedules({ db, options }: WorkContext): Promise<void> {
  const named = (options.repositories ?? []).filter((name) => !name.includes('*'));
  for (const source of await watchedRepositories(db, named)) await requestConfigSync(db, source);
}

export async function prune(context: WorkContext, signal: AbortSignal): Promise<void> {
  const { db, options, dataDir, mirrors } = context;
  const since = new Date(Date.now() - options.retentionDays * DAY);
  await db.query('DELETE FROM vibe.runs WHERE finished_at < $1 AND campaign IS NULL', [since]);
  // A campaign goes whole, since its budget and its page are counted from its runs.
  await db.query(
    `DELETE FROM vibe.campaigns c
     WHERE NOT EXISTS (SELECT FROM vibe.runs WHERE campaign = c.id AND coalesce(finished_at, now()) >= $1)`,
    [since],
  );
  await db.query(
    `DELETE FROM vibe.files f USING vibe.runs r
     WHERE r.id = f.run AND r.finished_at IS NOT NULL AND f.proposal IS DISTINCT FROM r.proposal`,
  );
  const folders = await readdir(dataDir.proposals);
  const open = await db.query<{ id: string }>('SELECT id FROM vibe.runs WHERE finished_at IS NULL');
  for (const name of folders.filter((each) => !open.some(({ id }) => each.startsWith(id))))
    await removeFolder(join(dataDir.proposals, name));
  await mirrors.prune(since, signal);
  if (!db.embedded) return;
  // It has no background process to do these.
  await db.query('VACUUM ANALYZE');
  await db.query('CHECKPOINT');
}
