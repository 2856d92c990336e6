import type { Outcome } from '../core/outcome.ts';
import { beginRun, openProposal, type Run, type RunOptions } from './context.ts';
import { type Ending, endingFor } from './result.ts';
import { finishRun } from './finish.ts';
import { precheck } from './precheck.ts';
import { checkGuard } from './commit-work.ts';
import { runSetup } from '../environment/setup.ts';
import { openSite } from './start-up.ts';
import { verifyBaseline } from '../evidence/checks.ts';

export type { RunOptions } from './context.ts';

/** Takes a Task to a Proposal. It never throws: every ending is an Outcome, with the work so far on disk. */
export async function runTask(options: RunOptions): Promise<Outcome> {
  const run = await beginRun(options);
  if ('conclusion' in run) return run;
  const ending = await proceed(run).catch((error: unknown) => endingFor(error, run.signal));
  return finishRun(run, ending);
}

async function proceed(run: Run): Promise<Ending> {
  if (run.outputDir !== undefined) await openProposal(run);
  await precheck(run);
  // The agents' code loads while git and the engine are busy.
  const { site, prepared } = await openSite(run, async (workspaces) => {
    const [{ assembleCrew }, work] = await Promise.all([import('./agent-resources.ts'), import('./repair.ts')]);
    return { work, crew: await assembleCrew(run, workspaces) };
  });
  const { work, crew } = prepared;
  // They run on the host from here on, however early the run ends.
  if (run.report.sandbox) run.report.sandbox.plugins = [...crew.pluginNames];
  await checkGuard(run, site.workspace);
  await runSetup(site);
  const note = await verifyBaseline(site);
  return run.settings.readOnly ? work.answer(site, crew) : work.code(site, crew, run.task.text + note);
}
