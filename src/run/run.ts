import { endsWithReply } from '../core/declared.ts';
import { failed, type Outcome } from '../core/outcome.ts';
import { cleanStrings } from '../core/secrets.ts';
import type { Workspace } from '../core/workspace.ts';
import { runPrepare } from '../environment/prepare.ts';
import { runSetup } from '../environment/setup.ts';
import { Evidence } from '../evidence/evidence.ts';
import { findBaseline } from './baseline.ts';
import { type CommittedWork, commitWork, stopIfBlocked } from './commit-work.ts';
import { beginRun, checkSettings, type Run, type RunOptions } from './context.ts';
import { describeEnvironment, logEnvironment } from './describe-environment.ts';
import { finishRun } from './finish.ts';
import { mergingOf } from './merge.ts';
import { keepingWork } from './model-failure.ts';
import { branchFollower } from './newer-commits.ts';
import { isReady, type NextStep, Repairs, resultOfAnswer } from './repair.ts';
import { resultOfError, type RunResult } from './result.ts';
import { type Resumed, resumeWork, withEarlierWork } from './resume.ts';
import { startUp } from './start-up.ts';
import { fallbackSubject } from './subject.ts';
import { verifyWork } from './verify-work.ts';

/** Takes a Task to a Proposal. It never throws: every ending is an Outcome, with the work so far on disk. */
export async function runTask(options: RunOptions): Promise<Outcome> {
  const run = await beginRun(options).catch((error: unknown) =>
    cleanStrings(failed(error), options.masker.maskSecretsAndPatterns),
  );
  if ('conclusion' in run) return run;
  return finishRun(run, await runSteps(run).catch((error: unknown) => resultOfError(error, options.signal)));
}

async function runSteps(run: Run): Promise<RunResult> {
  const { context, report, proposal } = run;
  const { settings } = context;
  if (context.outputDir !== undefined) await proposal.save();
  await checkSettings(context);

  const [environment, agents] = await startUp(run, async (workspaces) =>
    (await import('./agents.ts')).loadAgents(run, workspaces),
  );
  const { workspace } = environment;
  logEnvironment(context, environment);
  const describe = () => describeEnvironment(context, environment, agents.pluginNames);
  report.setEnvironment(settings.runner, describe, () => agents.budget.spend());
  report.setGuard(await workspace.guard());
  stopIfBlocked(report.current.guard, settings);

  const merging = await mergingOf(run, workspace);
  if (merging?.refusal) return merging.refusal;

  await runSetup(context, environment);
  await runPrepare(context, environment);
  const checking = merging?.context ?? context;
  const evidence = new Evidence(checking, environment);
  const start = await evidence.begin(await findBaseline(checking, environment, evidence));
  report.setBaseline(start.baseline, settings.knownFailures === 'fail');

  const resumed = await resumeWork(run, workspace);
  const [agent, repairs, followBranch] = [
    merging?.brief(agents.main(environment)) ?? agents.main(environment),
    new Repairs(checking),
    branchFollower(context, workspace),
  ];
  let next: NextStep = { prompt: repairs.firstPrompt(report.resultsWith(start), resumed?.note) };
  while ('prompt' in next) {
    const reply = await keepingWork(agent.work(next.prompt), agents.budget);
    if (reply.ending === 'finished') report.setSummary(reply.summary);
    if (reply.failure && (settings.readOnly || endsWithReply(report.current))) throw reply.failure;
    if (settings.readOnly || endsWithReply(report.current)) return resultOfAnswer(reply);

    let [commit, decided]: [string | null, NextStep | undefined] = [null, undefined];
    do {
      const work = await saveWork(run, workspace, resumed);
      stopIfBlocked(report.current.guard, settings, work, reply.ending === 'finished' ? undefined : reply.reason);
      commit = work.commit;
      if (reply.failure && !commit) throw reply.failure;
      decided = merging?.afterWork(reply, work, agents.budget);
      decided ??= await verifyWork({ run, environment, evidence, repairs, budget: agents.budget }, reply, work);
    } while (commit && isReady(decided) && (report.hasUncommittedWork = await followBranch()));

    const review = commit && !decided && !merging?.isAutomatic ? await agents.review(environment, commit) : undefined;
    if (review) report.setReview(review);
    next = decided ?? repairs.afterReview(review, agents.budget);
  }
  return next;
}

async function saveWork(
  { context, report, proposal }: Run,
  workspace: Workspace,
  resumed?: Resumed,
): Promise<CommittedWork> {
  report.setGuard(await workspace.guard());
  const { task, summary } = report.current;
  const subject = task.subject ?? (await fallbackSubject(context.task, workspace, summary));
  report.setSubject(subject);
  const work = withEarlierWork(await commitWork(context, workspace, await proposal.folder(), subject), resumed);
  report.setCommit(work);
  return work;
}
