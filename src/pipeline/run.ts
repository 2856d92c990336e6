import type { Outcome } from '../core/outcome.ts';
import { openSite, type Site } from './steps/site.ts';
import { beginRun, type Run, type RunOptions } from './steps/begin.ts';
import { assembleCrew, type Crew } from './steps/crew.ts';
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

/** Takes a Task to a Proposal. It never throws: every ending is an Outcome, with the work so far on disk. */
export async function runTask(options: RunOptions): Promise<Outcome> {
  const run = await beginRun(options);
  if ('conclusion' in run) return run;
  const ending = await proceed(run).catch((error: unknown) => endingFor(error, run.signal));
  return finishRun(run, ending);
}

async function proceed(run: Run): Promise<Ending> {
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
    : { conclusion: 'incomplete', reason: result.reason ?? 'The model gave no answer.' };
}

async function code(site: Site, crew: Crew, task: string): Promise<Ending> {
  const { run, workspace } = site;
  const coder = new Station(site, crew, workspace, { name: 'main', role: 'coder', delegate: delegation(site, crew) });
  const reviewer = new Reviewer(site, crew);
  let sentBack: SentBack | undefined;
  for (let repairs = 0; ; ) {
    const turns = crew.budget.spend().turns;
    const result = await coder.work(sentBack?.message ?? task);
    if (sentBack && crew.budget.spend().turns === turns) {
      // With no reply no tool ran, so the commit and its checks stand.
      run.unsettled = false;
      return sentBack.by === 'review'
        ? { conclusion: 'success' }
        : { conclusion: 'incomplete', reason: `verify still fails. ${result.reason}` };
    }
    const { commit, overLimit } = await settle(run, workspace);
    const failures = commit === null ? [] : await verifyCommit(site, commit);

    if (result.ending !== 'finished') {
      const sound = commit !== null && failures.length === 0 && !overLimit;
      if (sentBack?.by !== 'review' || !sound || !(await reviewer.hasRead(commit)))
        return { conclusion: 'incomplete', reason: result.reason };
      // The change was finished before the review and is still the same: an opinion does not make it a draft.
      run.report.summary = sentBack.summary;
      return { conclusion: 'success' };
    }
    if (overLimit) return { conclusion: 'incomplete', reason: `Some changes were left out: they are ${overLimit}.` };
    if (commit === null)
      return repairs === 0 ? { conclusion: 'no-changes' } : { conclusion: 'incomplete', reason: UNDONE };
    if (failures.length > 0 && ++repairs > REPAIRS) {
      return { conclusion: 'incomplete', reason: `verify still fails after ${REPAIRS} repairs.` };
    }
    const by = failures.length > 0 ? 'verify' : 'review';
    const message = by === 'verify' ? repairRequest(run, failures) : await reviewer.review(commit);
    if (message === undefined) return { conclusion: 'success' };
    sentBack = { by, message, summary: run.report.summary };
  }
}

/** Why the coder works again, and what it had said of the change until then. */
interface SentBack {
  readonly by: 'verify' | 'review';
  readonly message: string;
  readonly summary: string;
}

const UNDONE = 'The agent could not make verify pass, and took its changes back.';
