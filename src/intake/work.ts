import { messageOf } from '../core/errors.ts';
import { warning } from '../core/events.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import type { Task } from '../core/task.ts';
import type { Target } from '../publish/context.ts';
import { publish, type PublishRequest } from '../publish/publish.ts';
import { runTask } from '../run/run.ts';
import { checkBeforePaying, forForge } from './before-paying.ts';
import type { EventJob } from './event-job.ts';
import type { Project } from './project.ts';
import { whileWatching } from './requests/stop.ts';

/** What an event asks for, ready to be run or published. */
export interface Work extends Pick<PublishRequest, 'reply' | 'jobToken'> {
  readonly job: EventJob;
  readonly project: Project;
  readonly target: Target;
  /** The branch has an open pull request, so people may push to it during the run. */
  readonly addsToPull?: boolean;
  /** The login that wrote the progress comment. */
  readonly author?: string;
  /** Another job publishes, with a token of its own. */
  readonly publishesElsewhere?: boolean;
  /** What the publisher is told of the request. */
  readonly publishing?: Pick<PublishRequest, 'recheck' | 'fixes' | 'approved' | 'earlierPulls' | 'openToReplies'>;
  /** Whether somebody stopped the request while it waited. */
  whyStopped?(): Promise<string | undefined>;
  /** Fetches and reads what the run needs, so it is called only for a run. */
  task(): Promise<Task>;
}

export async function runWork(work: Work): Promise<Outcome> {
  const { host, caller, outputDir, resumeFrom } = work.job;
  const { repository } = work.project;
  const stopped = await work.whyStopped?.();
  if (stopped) return { conclusion: 'cancelled', message: stopped };
  const settings = (await caller.admit?.(work.project.settings, work.target)) ?? work.project.settings;
  if (typeof settings === 'string') return skipped(settings);
  const readiness = await checkBeforePaying(work, settings);
  const task = forForge(await work.task(), readiness, settings);
  await caller.onStart?.();
  const latestHead = async (): Promise<string | undefined> => {
    const head = await work.project.findHead(task.branch);
    if (head) await work.project.fetch([head]);
    return head;
  };
  const run = (signal: AbortSignal): Promise<Outcome> =>
    runTask({
      ...host,
      signal,
      task,
      settings,
      repository,
      remote: work.job.forge.remote,
      tokenReadsSubmodules: caller.tokenReadsSubmodules,
      outputDir,
      resumeFrom,
      permitImage: caller.permitImage,
      ...(work.addsToPull && { latestHead }),
    });
  const look = work.publishing?.recheck;
  const outcome = await (look
    ? whileWatching(look, { signal: host.signal, everyMs: work.job.lookEveryMs }, run)
    : run(host.signal));
  await caller
    .onProposal?.(outcome)
    .catch((error: unknown) => host.emit(warning(`The Proposal could not be stored: ${messageOf(error)}`)));
  return outcome;
}

export function publishWork({
  job,
  project: { settings },
  target,
  reply,
  jobToken,
  publishing,
}: Work): Promise<Outcome> {
  const { host, forge, runUrl, proposalPlace, outputDir: proposalDir } = job;
  const told = { runUrl, proposalPlace, jobToken, reply };
  return publish({ ...host, ...publishing, ...told, proposalDir, forge, target, settings });
}
