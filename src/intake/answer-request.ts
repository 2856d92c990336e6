import { isQuestion } from '../core/declared.ts';
import type { Emit } from '../core/events.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import { renderEnding } from '../report/ending.ts';
import { keptWithoutReport } from '../report/kept-work.ts';
import { paragraphs } from '../report/lists.ts';
import { destinationOf, whyNotOn } from './choose-branch.ts';
import { approvalOf } from './context/named-threads.ts';
import { type RequestDiscussion, requestDiscussion } from './context/request-discussion.ts';
import { threadTask } from './context/thread-task.ts';
import { CANCELLED, outcomeOfError } from './early-outcome.ts';
import type { ThreadRequest } from './on-thread.ts';
import { entryFor, mayRunAgain, ofLastDay, ownRuns } from './progress/history.ts';
import { type State, withMarker } from './progress/marker.ts';
import { createProgressComment, type ProgressComment } from './progress/progress-comment.ts';
import type { ThreadState } from './requests/dropped.ts';
import { newsOf } from './requests/stop.ts';
import type { Work } from './work.ts';

type CarryOut = (work: Work) => Promise<Outcome>;

const DUPLICATE = 'This request has been taken up already. To repeat a run that failed, re-run its job.';

const MOVED = 'The pull request has a newer commit than the one whose check failed.';

const LOST =
  '❌ **Cancelled.** This run did not report how it ended, so its runner was probably lost, and with it any work that was not pushed. A later run has begun.';

/** Why a request gets no run. A `silent` refusal gets no comment either. Work that was paid for passes the daily cap. */
export function refuseRequest({ request, job, settings }: ThreadRequest, { history }: ThreadState, paidFor = false) {
  const earlier = entryFor(request.key, history);
  if (earlier && !mayRunAgain(earlier.state, job.rerun)) return { outcome: skipped(DUPLICATE), silent: true };
  const today = ofLastDay(history).filter((entry) => entry !== earlier);
  const runs = today.filter(({ state }) => state !== 'capped').length;
  const most = settings.maxRunsPerDay;
  if (paidFor || runs < most) return undefined;
  const outcome = skipped(
    `This thread has reached its ${most} runs in 24 hours. Ask again later, or raise max-runs-per-day.`,
  );
  // One refusal a day, or a bot that answers our comments would never stop.
  return { outcome, silent: !earlier && runs < today.length };
}

/** Takes one request from its progress comment to its ending. `earlierRun` is given where the run was another job's. */
export async function answerWithComment(
  thread: ThreadRequest,
  state: ThreadState,
  carryOut: CarryOut,
  earlierRun?: 'finished' | 'unknown',
): Promise<Outcome> {
  const { request, job, settings, isOurs, readComments } = thread;
  const { forge, host, runUrl, proposalPlace, caller } = job;
  const refusal = refuseRequest(thread, state, earlierRun === 'finished');
  if (refusal?.silent) return refusal.outcome;

  const existing = entryFor(request.key, state.history)?.comment;
  const onFallbackComment = caller.onFallbackComment?.bind(caller);
  const progress = createProgressComment({
    forge,
    request,
    existing,
    isOurs,
    readComments,
    runUrl,
    emit: host.emit,
    onFallbackComment,
  });
  const { maskSecrets, maskSecretsAndPatterns } = host.masker;
  const render = (outcome: Outcome): string =>
    maskSecrets(
      renderEnding(outcome, { triggerPhrase: settings.triggerPhrase, runUrl, proposalPlace, maskSecretsAndPatterns }),
    );
  if (refusal) return conclude(refusal.outcome, 'capped', render(refusal.outcome), progress);
  if (!(await progress.begin(paragraphs(render(CANCELLED), keptWithoutReport(proposalPlace)))))
    return skipped(DUPLICATE);
  await closeLostRuns(thread, state);

  let published: string | undefined;
  const reply = async (markdown: string): Promise<void> => void (published = markdown);
  const emit: Emit = (event) => {
    if (event.type === 'stage') progress.show(event.stage);
    host.emit(event);
  };
  const outcome = await attemptRequest({ ...thread, job: { ...job, host: { ...host, emit } } }, state, (work) =>
    carryOut({ ...work, reply, jobToken: progress.byJobToken(), author: progress.author() }),
  );
  const unstarted = outcome.conclusion === 'error' && (outcome.report ? !outcome.report.spend?.turns : !earlierRun);
  const asks = outcome.report && isQuestion({ ...outcome.report, conclusion: outcome.conclusion });
  const ending = unstarted ? 'unstarted' : asks ? 'question' : outcome.conclusion;
  // The publisher was not even reached, and another job's work is waiting.
  const kept = earlierRun === 'finished' && !outcome.report && keptWithoutReport(proposalPlace);
  return conclude(outcome, ending, published ?? paragraphs(render(outcome), kept), progress);
}

export async function attemptRequest(thread: ThreadRequest, state: ThreadState, carryOut: CarryOut): Promise<Outcome> {
  const { request, job, project, access, isOurs, readComments, settings: words } = thread;
  if ('conclusion' in project) return project;
  const forge = job.forge.until(job.host.signal);
  try {
    const destination = await destinationOf(request, project, forge);
    const { target, pull } = destination;
    const refusal = pull && whyNotOn(pull);
    if (refusal) return skipped(refusal);
    const earlier = job.rerun && entryFor(request.key, state.history);
    const restartedAfter = earlier?.state === 'cancelled' ? earlier.comment.at : undefined;
    const look = newsOf(request, { forge, readComments, access, words, restartedAfter });
    let discussion: Promise<RequestDiscussion> | undefined;
    const discuss = () =>
      (discussion ??= requestDiscussion(request, pull?.number, state, { forge, access, words, isOurs }));
    const sources = { job, project, access, isOurs, ownRuns: ownRuns(state.history, job.runUrl) };
    const { check } = request;
    return await carryOut({
      job,
      project,
      target: { ...target, onlyOn: check?.commit },
      addsToPull: pull !== undefined && !check,
      whyStopped: async () => (check && check.commit !== pull?.head ? MOVED : (await look(state.comments)).stopped),
      task: async () => threadTask(request, destination, { ...sources, discussion: await discuss() }),
      publishing: {
        fixes: check?.fixes,
        recheck: () => look(),
        approved: request.thread.kind === 'issue' ? approvalOf(request) : undefined,
        openToReplies: async () => (await discuss()).openToReplies,
      },
    });
  } catch (error) {
    return outcomeOfError(error, job.host.signal);
  }
}

/** A run whose runner was lost could not end its comment. Were it still alive, its own ending would replace this. */
async function closeLostRuns({ request, job }: ThreadRequest, { history }: ThreadState): Promise<void> {
  for (const entry of history.filter((each) => each.state === 'working' && each.request !== request.key)) {
    const ending = withMarker({ request: entry.request, state: 'cancelled' }, LOST);
    await job.forge.editComment(entry.comment, ending).catch(() => {});
  }
}

async function conclude(outcome: Outcome, state: State, markdown: string, progress: ProgressComment): Promise<Outcome> {
  // A pull request stands without its comment, but an answer that nobody can read is none.
  if ((await progress.finish(state, markdown)) || outcome.conclusion !== 'no-changes') return outcome;
  const message = 'The answer could not be posted. Give the token issues: write and pull-requests: write.';
  return { ...outcome, conclusion: 'error', message };
}
