import { concurrencyKeyOf, titleOf } from '../../core/task.ts';
import { digest } from '../../forge/events.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import { type Database, storable } from '../database/database.ts';
import type { Job } from '../job.ts';
import { repositoryKeys } from '../store/repositories.ts';
import type { CampaignRefusal, NewCampaign } from './campaigns.ts';
import { dispatch } from './dispatch.ts';
import { readFigures } from './figures.ts';
import { branchOf } from './input.ts';
import { notServed } from './served.ts';

/** A prompt is copied into each run, so many at once would make one very large statement. */
const RUNS_AT_ONCE = 50;

/** Stores the campaign with one run for each source, or nothing at all. */
export async function createCampaign(
  db: Database,
  wanted: NewCampaign,
  sources: readonly RepositoryRef[],
  maxCostUsd: number,
): Promise<{ id: string } | CampaignRefusal> {
  const { name, prompt, trial = 0, budgetUsd = maxCostUsd * sources.length } = wanted;
  const keys = await repositoryKeys(db, sources);
  const twice = sources.flatMap(({ repository }, index) => {
    const first = keys.indexOf(keys[index] ?? '');
    return first < index ? [`${repository} and ${sources[first]?.repository} are the same repository.`] : [];
  });
  if (twice.length > 0) return notServed(twice);
  const fingerprint = digest([name, prompt, trial, wanted.budgetUsd, keys]);

  return db.transaction(async (tx) => {
    await tx.query("SELECT pg_advisory_xact_lock(hashtextextended('vibe.campaigns', 0))");
    const latest = 'WHERE lower(name) = lower($1) ORDER BY seq DESC LIMIT 1';
    const [earlier] = await readFigures(tx, latest, [name]);
    if (earlier && !earlier.isCancelled) {
      const same = 'SELECT FROM vibe.campaigns WHERE id = $1 AND fingerprint = $2';
      if ((await tx.query(same, [earlier.id, fingerprint])).length > 0) return { id: earlier.id };
      const error = `The campaign ${earlier.name} is under way on that branch. Choose another name, or cancel it.`;
      if (earlier.open > 0) return { refused: 'name-taken', error };
    }
    const id = crypto.randomUUID();
    await tx.query(
      'INSERT INTO vibe.campaigns (id, name, prompt, fingerprint, budget, approved) VALUES ($1, $2, $3, $4, $5, $6)',
      [id, name, storable(prompt, prompt.length), fingerprint, budgetUsd, trial === 0 || trial >= sources.length],
    );
    for (let from = 0; from < sources.length; from += RUNS_AT_ONCE) {
      const part = <T>(all: readonly T[]): T[] => all.slice(from, from + RUNS_AT_ONCE);
      await addRuns(tx, { ...wanted, id, trial: trial - from }, part(sources), part(keys));
    }
    await dispatch(tx, id, maxCostUsd);
    return { id };
  });
}

async function addRuns(
  tx: Database,
  { id, name, prompt, trial }: NewCampaign & { id: string },
  sources: readonly RepositoryRef[],
  keys: readonly string[],
): Promise<void> {
  const branch = branchOf(name);
  const jobOf = (source: RepositoryRef): Job => ({
    source,
    event: { name: 'schedule', payload: {} },
    schedule: { prompt, branch, once: true },
  });
  await tx.query(
    `INSERT INTO vibe.runs (repository, repo_key, job, campaign, fingerprint, lane, title, trigger, trial, parked)
     SELECT repository, key, job, $4, $5, $6, $7, $8, n <= $9, true
     FROM unnest($1::text[], $2::text[], $3::text[]) WITH ORDINALITY AS s (repository, key, job, n) ORDER BY n`,
    [
      sources.map(({ repository }) => repository),
      keys,
      sources.map((source) => JSON.stringify(jobOf(source))),
      id,
      `campaign ${id}`,
      concurrencyKeyOf(branch),
      storable(titleOf(prompt)),
      `campaign ${name}`,
      trial,
    ],
  );
}
