import { join } from 'node:path';
import { messageOf } from '../core/errors.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import { listComments } from '../forge/github/comments.ts';
import { accountOf, historyOf, ourAuthors } from './progress/history.ts';
import { createAccessRules } from './requests/access.ts';
import { confirmRequest } from './requests/confirm.ts';
import { droppedAfter, droppedBefore, type ThreadState } from './requests/dropped.ts';
import type { Request, ThreadTrigger } from '../forge/events.ts';
import { answer, type ThreadContext } from './answer-request.ts';
import { endingAfter } from './early-outcome.ts';
import type { EventHandling } from './event-job.ts';
import { openProject } from './project.ts';

/** A label or a comment. Nothing is fetched or posted for an actor who may not start a run. */
export async function onThread(trigger: ThreadTrigger, handling: EventHandling): Promise<Outcome> {
  const { signal, mode } = handling;
  const forge = handling.forge.until(signal);
  const operators = await handling.settingsFor(undefined);
  const access = createAccessRules(forge, operators);
  const refusal = await access.refusal(trigger.request.actor);
  if (refusal) return skipped(refusal);

  // A broken config is answered on the thread, so the operator's words have to decide whether this is a request.
  const project = await openProject(handling).catch((error: unknown) => endingAfter(error, signal));
  const settings = 'conclusion' in project ? operators : project.settings;
  const request = await confirmRequest(trigger, settings, forge);
  if (typeof request === 'string') return skipped('conclusion' in project ? `${request} ${project.message}` : request);

  // In mode `run` the comments are written by another job, whose token may be another account's.
  const account = handling.account ?? (mode === 'run' ? undefined : await accountOf(forge));
  const context = { handling, project, settings, access, isOurs: ourAuthors(account, access) };
  const catchesUp = handling.catchUp && mode === 'all' && !('conclusion' in project);
  if (catchesUp) return answerWithDropped(request, context);
  return answer(request, await stateOf(request, context), context);
}

async function stateOf({ thread }: Request, { handling, isOurs }: ThreadContext): Promise<ThreadState> {
  const comments = await listComments(handling.forge.until(handling.signal), thread);
  return { comments, history: await historyOf(comments, isOurs) };
}

/** Answers in the order of asking, each request on top of the work of the last. The Outcome is the event's own. */
async function answerWithDropped(own: Request, context: ThreadContext): Promise<Outcome> {
  const { handling, settings, access } = context;
  const rules = { phrase: settings.triggerPhrase, access };
  let state = await stateOf(own, context);
  const earlier = await droppedBefore(own, state, rules);
  if (earlier.length > 0) {
    await answerDropped(earlier, context);
    state = await stateOf(own, context);
  }
  const outcome = await answer(own, state, context);
  if (outcome.conclusion === 'skipped' || handling.signal.aborted) return outcome;
  try {
    await answerDropped(await droppedAfter(own, await stateOf(own, context), rules), context);
  } catch (error) {
    handling.emit?.({
      type: 'notice',
      level: 'warning',
      text: `Later requests were not looked at: ${messageOf(error)}`,
    });
  }
  return outcome;
}

async function answerDropped(requests: readonly Request[], context: ThreadContext): Promise<void> {
  const { emit, outputDir, signal } = context.handling;
  for (const request of requests) {
    if (signal.aborted) return;
    const asked = `the request ${request.key} by ${request.actor?.login}`;
    emit?.({ type: 'notice', level: 'info', text: `Taking up ${asked}, whose job was dropped.` });
    const handling = { ...context.handling, rerun: undefined, outputDir: join(outputDir, 'dropped', request.key) };
    const { conclusion } = await answer(request, await stateOf(request, context), { ...context, handling });
    emit?.({ type: 'notice', level: 'info', text: `The conclusion of ${asked} is ${conclusion}.` });
  }
}
