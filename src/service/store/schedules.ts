import cronParser from 'cron-parser';
import type { Schedule } from '../../core/settings/config-file.ts';
import { branchFor, concurrencyKeyOf, titleOf } from '../../core/task.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import { type Database, storable } from '../database/database.ts';
import { enqueue } from './queue.ts';
import { repositoryKeys } from './repositories.ts';

const MOST_SCHEDULES = 20;

/** The first time after `from` that five cron fields name, in UTC. `undefined` where they name none. */
export function nextTime(cron: string, from: Date): Date | undefined {
  if (!/^(@\w+|\S+(\s+\S+){4})$/.test(cron) || cron.length > 200) return undefined;
  try {
    return cronParser.parseExpression(cron, { currentDate: from, utc: true }).next().toDate();
  } catch {
    return undefined;
  }
}

/** Replaces a known repository's schedules; an unchanged one keeps its next time. Resolves to what was left out, and why. */
export async function saveSchedules(
  db: Database,
  repository: string,
  schedules: readonly Schedule[],
): Promise<{ name: string; problem: string }[]> {
  const now = await clock(db);
  const refused = schedules
    .slice(MOST_SCHEDULES)
    .map(({ name }) => ({ name, problem: `A repository can have ${MOST_SCHEDULES} schedules. Remove some.` }));
  const rows = new Map<string, unknown>();
  for (const { name: written, cron, prompt } of schedules.slice(0, MOST_SCHEDULES)) {
    const [name, due] = [storable(written, 200), nextTime(cron, now)];
    if (due) rows.set(name, { name, cron, due, prompt: storable(prompt, prompt.length) });
    else refused.push({ name, problem: 'Its cron names no time. Write five fields, such as "0 3 * * 1".' });
  }
  await db.query(
    `WITH wanted AS (SELECT * FROM json_to_recordset($2::text::json) AS w (name text, cron text, prompt text, due timestamptz)),
       dropped AS (DELETE FROM vibe.schedules WHERE repo = lower($1) AND name NOT IN (SELECT name FROM wanted))
     INSERT INTO vibe.schedules AS s SELECT lower($1), name, cron, prompt, due FROM wanted
     ON CONFLICT (repo, name) DO UPDATE SET cron = excluded.cron, prompt = excluded.prompt,
       due_at = CASE WHEN s.cron = excluded.cron THEN s.due_at ELSE excluded.due_at END`,
    [repository, JSON.stringify([...rows.values()])],
  );
  return refused;
}

/**
 * Queues a run for each schedule whose time has come, and resolves to how many. Every machine may do this: the time
 * is the run's fingerprint, so only one of them adds it. Times that were missed add up to one run.
 */
export async function fireSchedules(db: Database): Promise<number> {
  const due = await db.query<Schedule & { repo: string; source: string; due_at: Date; now: Date }>(
    'SELECT s.*, source, now() FROM vibe.schedules s JOIN vibe.repositories USING (repo) WHERE due_at <= now()',
  );
  let fired = 0;
  for (const { repo, source, name, cron, prompt, due_at: time, now } of due) {
    const branch = branchFor(name);
    const concurrencyKey = concurrencyKeyOf(branch);
    const event = { name: 'schedule', payload: {} };
    const job = { source: JSON.parse(source) as RepositoryRef, event, schedule: { prompt, branch } };
    const fingerprint = `schedule ${time.toISOString()} ${name}`;
    const run = { job, concurrencyKey, fingerprint, title: titleOf(prompt), trigger: `schedule ${name}` };
    const [key] = await repositoryKeys(db, [job.source]);
    const open = 'SELECT 1 FROM vibe.runs WHERE repo_key = $1 AND lane = $2 AND finished_at IS NULL LIMIT 1';
    if ((await db.query(open, [key, concurrencyKey])).length === 0 && (await enqueue(db, run))) fired++;
    await db.query(
      "UPDATE vibe.schedules SET due_at = coalesce($4::timestamptz, 'infinity') WHERE repo = $1 AND name = $2 AND due_at <= $3",
      [repo, name, now, nextTime(cron, now) ?? null],
    );
  }
  return fired;
}

async function clock(db: Database): Promise<Date> {
  const [row] = await db.query<{ now: Date }>('SELECT now()');
  return row?.now ?? new Date();
}
