import type { Check } from '../core/report.ts';
import type { Crew } from './agent-resources.ts';
import type { Ending } from './result.ts';
import { Reviewer } from './review.ts';
import { settle } from './commit-work.ts';
import type { Site } from './start-up.ts';
import { Station } from './agent-session.ts';
import { delegation } from './subtasks.ts';
import { repairRequest, verifyCommit } from '../evidence/checks.ts';

/** How often a failing `verify` goes back to the agent. */
const REPAIRS = 3;
const UNDONE = 'The agent could not make verify pass, and took its changes back.';

/** A round that went back to the coder: with verify's failures, or else with a review's findings. */
interface Round {
  readonly commit: string;
  readonly failures: readonly Check[];
  readonly feedback: string;
  readonly summary: string;
}

/** A question: one read-only agent, and no commit. */
export async function answer(site: Site, crew: Crew): Promise<Ending> {
  const result = await new Station(site, crew, site.workspace, { name: 'main', role: 'answer' }).work(
    site.run.task.text,
  );
  return result.ending === 'finished' && result.summary !== ''
    ? { conclusion: 'no-changes' }
    : incomplete(result.reason ?? 'The model gave no answer.');
}

/** Agent, guard, commit, verify and review, round after round until the work can go out. */
export async function code(site: Site, crew: Crew, task: string): Promise<Ending> {
  const { run, workspace } = site;
  const coder = new Station(site, crew, workspace, { name: 'main', role: 'coder', delegate: delegation(site, crew) });
  const reviewer = new Reviewer(site, crew);
  let last: Round | undefined;
  for (let repairs = 0; ; ) {
    const { ending, reason } = await coder.work(last?.feedback ?? task);
    const { commit, overLimit } = await settle(run, workspace);
    const unchanged = last?.commit === commit ? last : undefined;
    if (overLimit === undefined && unchanged?.failures.length === 0) {
      // The coder let the review's findings stand. An opinion does not make verified work a draft.
      if (ending !== 'finished') run.report.summary = unchanged.summary;
      return { conclusion: 'success' };
    }
    const failures = unchanged && ending !== 'finished' ? unchanged.failures : await verifyCommit(site, commit);

    if (ending !== 'finished')
      return incomplete(last && failures.length > 0 ? `verify still fails. ${reason}` : reason);
    if (overLimit) return incomplete(overLimit);
    if (commit === null) return repairs === 0 ? { conclusion: 'no-changes' } : incomplete(UNDONE);
    if (failures.length > 0 && ++repairs > REPAIRS) return incomplete(`verify still fails after ${REPAIRS} repairs.`);
    const feedback = failures.length > 0 ? repairRequest(run, failures) : await reviewer.review(commit);
    if (feedback === undefined) return { conclusion: 'success' };
    last = { commit, failures, feedback, summary: run.report.summary };
  }
}

function incomplete(reason: string | undefined): Ending {
  return { conclusion: 'incomplete', reason };
}
