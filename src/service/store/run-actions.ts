// Carries out the transitions of `run-states.ts`.
import type { Database } from '../database/database.ts';
import { type Action, effectOf, isRepeat, type RunFacts, stateOf } from '../run-states.ts';
import type { ActionResult } from '../runs.ts';
import { lockCampaign } from './campaign-lock.ts';
import { storedReport } from './proposals.ts';
import { OVERTAKEN } from './pulls.ts';
import { cancelRun, queueRuns } from './queue.ts';

/** For `vibe.runs r`. */
export const factColumns = `r.status, r.cancelling, r.accepted, r.last_action AS "lastAction", r.proposal,
  r.retried_as AS "retriedAs", ${OVERTAKEN} AS overtaken,
  EXISTS (SELECT FROM vibe.campaigns WHERE id = r.campaign AND cancelled) AS "campaignCancelled"`;

export type FactRow = Omit<RunFacts, 'report'> & { readonly proposal: string | null };

export async function factsIn(db: Database, id: string, row: FactRow): Promise<RunFacts> {
  const { proposal } = row;
  return { ...row, report: proposal === null ? null : await storedReport(db, { id, proposal }) };
}

async function readFacts(db: Database, id: string): Promise<RunFacts | undefined> {
  const [row] = await db.query<FactRow>(`SELECT ${factColumns} FROM vibe.runs r WHERE id = $1`, [id]);
  return row && factsIn(db, id, row);
}

/** Actions on one run and on its campaign take turns, and each sees what the one before it did. */
export function actOnRun(db: Database, id: string, action: Action): Promise<ActionResult | undefined> {
  return db.transaction(async (tx) => {
    const [run] = await tx.query<{ campaign: string | null }>('SELECT campaign FROM vibe.runs WHERE id = $1', [id]);
    if (run?.campaign) await lockCampaign(tx, run.campaign);
    await tx.query('SELECT FROM vibe.runs WHERE id = $1 FOR NO KEY UPDATE', [id]);
    const before = await readFacts(tx, id);
    if (!before) return undefined;
    const effect = effectOf(stateOf(before), action);
    if (effect === 'stop') await cancelRun(tx, id);
    if (effect === 'publish') await reopen(tx, id, action);
    if (effect === 'run-again') await runAgain(tx, id);
    const result = effect ? 'applied' : isRepeat(action, before) ? 'repeated' : 'refused';

    let [shown, facts] = [id, (await readFacts(tx, id)) ?? before];
    while (action === 'retry' && facts.retriedAs !== null) {
      const next = await readFacts(tx, facts.retriedAs);
      if (!next) break;
      [shown, facts] = [facts.retriedAs, next];
    }
    return { result, id: shown, status: facts.status, state: stateOf(facts) };
  });
}

async function reopen(tx: Database, id: string, action: Action): Promise<void> {
  await queueRuns(
    tx,
    `UPDATE vibe.runs SET status = 'queued', message = '', finished_at = NULL, ticket = DEFAULT, turn = 0, failures = 0,
       crashes = 0, cancelling = false, cancel_reason = NULL, final_report = NULL, verdicts = NULL, wrap_up_at = NULL,
       last_action = $2, accepted = accepted OR $2 = 'accept' WHERE id = $1`,
    [id, action],
  );
}

/** The new run answers in the same comment, so it also takes over the duty to mend that. */
async function runAgain(tx: Database, id: string): Promise<void> {
  const same = 'repository, repo_key, job, lane, title, trigger, requester, thread_number, campaign, trial, last_word';
  const [next] = await queueRuns(
    tx,
    `INSERT INTO vibe.runs (${same}, fingerprint, insisted, parked)
     SELECT ${same}, 'retry ' || id, true, campaign IS NOT NULL FROM vibe.runs WHERE id = $1`,
    [id],
  );
  await tx.query("UPDATE vibe.runs SET retried_as = $2, last_action = 'retry', last_word = NULL WHERE id = $1", [
    id,
    next,
  ]);
}
