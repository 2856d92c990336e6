import { join } from 'node:path';
import { messageOf } from '../core/errors.ts';
import { info, warning } from '../core/events.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { RunRequest, ThreadTrigger } from '../forge/events.ts';
import { outcomeOfError } from './early-outcome.ts';
import type { EventJob } from './event-job.ts';
import { historyOf, type IsOurs, ourAuthors } from './progress/history.ts';
import { openProject, type Project } from './project.ts';
import { type AccessRules, createAccessRules } from './requests/access.ts';
import { confirmRequest } from './requests/confirm.ts';
import { droppedAfter, droppedBefore, type ThreadState } from './requests/dropped.ts';
import { saysStop } from './requests/stop.ts';
import { commentReader, type ReadComments } from './thread-comments.ts';

/** A confirmed request on an issue or a pull request. */
export interface ThreadRequest {
  readonly request: RunRequest;
  readonly job: EventJob;
  /** Or the Outcome that the request gets, because the repository or its settings could not be read. */
  readonly project: Project | Outcome;
  readonly settings: Settings;
  readonly access: AccessRules;
  readonly isOurs: IsOurs;
  readonly readComments: ReadComments;
}

const STOP = 'The comment asks to stop, so it starts no run. A run on this thread ends when it next looks.';

export type Answer = (thread: ThreadRequest, state: ThreadState) => Promise<Outcome>;

/** The request that a label or a comment makes, or why it is skipped. Nothing is fetched for an actor who may not ask. */
export async function openThread(
  trigger: ThreadTrigger,
  job: EventJob,
  { writes }: { writes: boolean },
): Promise<ThreadRequest | Outcome> {
  const forge = job.forge.until(job.host.signal);
  const operators = job.caller.settingsFor();
  const access = createAccessRules(forge, operators);
  const refusal = await access.refusal(trigger.request.actor);
  if (refusal) return skipped(refusal);

  // A broken config is answered on the thread, so the operator's words have to decide whether this is a request.
  const project = await openProject(job).catch((error: unknown) => outcomeOfError(error, job.host.signal));
  const settings = 'conclusion' in project ? operators : project.settings;
  // A cancelled run still has to find its comment.
  const readComments = commentReader(job.forge, trigger.request.thread, trigger.request.at, job.host.signal);
  const request = await confirmRequest(trigger, settings, forge, readComments);
  if (typeof request === 'string') return skipped('conclusion' in project ? `${request} ${project.message}` : request);
  if (request.comment && saysStop(request.comment.body, settings.triggerPhrase)) {
    if (writes) await forge.react(request).catch(() => {});
    return skipped(STOP);
  }
  // A job that does not write cannot tell the account of the one that does.
  const account = job.account ?? (writes ? await forge.account() : undefined);
  return {
    request,
    job,
    project,
    settings,
    access,
    isOurs: ourAuthors(account, access),
    readComments,
  };
}

export async function stateOf({ readComments, isOurs }: ThreadRequest): Promise<ThreadState> {
  const comments = await readComments();
  return { comments, history: await historyOf(comments, isOurs) };
}

/** Answers in the order of asking, each request on top of the work of the last. The Outcome is the event's own. */
export async function answerWithDropped(own: ThreadRequest, answer: Answer): Promise<Outcome> {
  const { request, job, settings, access } = own;
  const { emit, signal } = job.host;
  const rules = { phrase: settings.triggerPhrase, access };
  const answerAll = async (requests: readonly RunRequest[]): Promise<void> => {
    for (const dropped of requests) {
      if (signal.aborted) return;
      const asked = `the request ${dropped.key} by ${dropped.actor?.login}`;
      emit(info(`Taking up ${asked}, whose job was dropped.`));
      const outputDir = join(job.outputDir, 'dropped', dropped.key);
      const thread = { ...own, request: dropped, job: { ...job, rerun: undefined, outputDir } };
      emit(info(`The conclusion of ${asked} is ${(await answer(thread, await stateOf(thread))).conclusion}.`));
    }
  };
  const state = await stateOf(own);
  if ('conclusion' in own.project) return answer(own, state);
  const earlier = await droppedBefore(request, state, rules);
  await answerAll(earlier);
  const outcome = await answer(own, earlier.length > 0 ? await stateOf(own) : state);
  if (outcome.conclusion === 'skipped' || signal.aborted) return outcome;
  try {
    await answerAll(await droppedAfter(request, await stateOf(own), rules));
  } catch (error) {
    emit(warning(`Later requests were not looked at: ${messageOf(error)}`));
  }
  return outcome;
}
