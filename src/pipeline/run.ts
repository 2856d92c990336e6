import type { Outcome } from '../core/outcome.ts';
import type { Check } from '../core/report.ts';
import { openSite, type Site } from './steps/site.ts';
import { beginRun, openProposal, type Run, type RunOptions } from './steps/begin.ts';
import { assembleCrew, checkCrew, type Crew } from './steps/crew.ts';
import { type Ending, endingFor } from './steps/ending.ts';
import { finishRun } from './steps/finish.ts';
import { Reviewer } from './steps/review.ts';
import { checkGuard, settle } from './steps/settle.ts';
import { runSetup } from './steps/setup.ts';
import { Station } from './steps/station.ts';
import { delegation } from './steps/subtasks.ts';
import { repairRequest, verifyBaseline, verifyCommit } from './steps/verify.ts';

export type { RunOptions } from './steps/begin.ts';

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

/** Takes a Task to a Proposal. It never throws: every ending is an Outcome, with the work so far on disk. */
export async function runTask(options: RunOptions): Promise<Outcome> {
  const run = await beginRun(options);
  if ('conclusion' in run) return run;
  const ending = await proceed(run).catch((error: unknown) => endingFor(error, run.signal));
  return finishRun(run, ending);
}

async function proceed(run: Run): Promise<Ending> {
  if (run.outputDir !== undefined) await openProposal(run);
  await checkCrew(run);
  const { site, crew } = await openSite(run, (pending) => assembleCrew(run, pending));
  // They run on the host from here on, however early the run ends.
  if (run.report.sandbox) run.report.sandbox.plugins = [...crew.pluginNames];
  await checkGuard(run, site.workspace);
  await runSetup(site);
  const note = await verifyBaseline(site);
  return run.settings.readOnly ? answer(site, crew) : code(site, crew, run.task.text + note);
}

async function answer(site: Site, crew: Crew): Promise<Ending> {
  const result = await new Station(site, crew, site.workspace, { name: 'main', role: 'answer' }).work(
    site.run.task.text,
  );
  return result.ending === 'finished' && result.summary !== ''
    ? { conclusion: 'no-changes' }
    : incomplete(result.reason ?? 'The model gave no answer.');
}

async function code(site: Site, crew: Crew, task: string): Promise<Ending> {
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
    if (overLimit) return incomplete(`Some changes were left out: they are ${overLimit}.`);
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
