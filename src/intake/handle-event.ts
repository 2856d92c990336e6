import { existsSync } from 'node:fs';
import type { Emit } from '../core/events.ts';
import { failed, type Outcome, skipped } from '../core/outcome.ts';
import { proposalFiles, readReport } from '../core/proposal.ts';
import type { Report } from '../core/report.ts';
import { cleanStrings } from '../core/secrets.ts';
import type { Settings } from '../core/settings/schema.ts';
import { answerWithComment, attemptRequest, refuseRequest } from './answer-request.ts';
import { outcomeOfError, saveEarlyOutcome } from './early-outcome.ts';
import type { EventJob } from './event-job.ts';
import { openFailedCheck } from './on-failed-check.ts';
import { promptWork, withPromptToRun } from './on-prompt.ts';
import { type Answer, answerWithDropped, openThread, stateOf } from './on-thread.ts';
import { entryFor } from './progress/history.ts';
import { whyNotOurs } from './requests/trigger-words.ts';
import { leadsRequest } from './requests/whole-review.ts';
import { publishWork, runWork, type Work } from './work.ts';

const NO_PROPOSAL =
  'The job that runs the agent left no Proposal: it was cancelled, or it failed early. Read its log, check that its output-dir is handed to this job, and re-run all jobs.';

const OTHER_PART = 'This review is one request, which the job of its first line comment answers.';

/** The one path from an event to an Outcome, for the Action and the service. It never throws. */
export async function handleEvent(mode: Exclude<Settings['mode'], 'recover'>, given: EventJob): Promise<Outcome> {
  const { trigger, host } = given;
  const refusal = whyNotOurs(trigger);
  if (refusal !== undefined) return skipped(refusal);
  // The run masks its own events.
  const emit: Emit = (event) =>
    host.emit(event.type === 'notice' ? cleanStrings(event, host.masker.maskSecretsAndPatterns) : event);
  const job = { ...given, host: { ...host, emit } };
  const handle = { all: runAndPublish, run: runOnly, publish: publishOnly }[mode];
  const outcome = await handle(job).catch((error: unknown) => outcomeOfError(error, host.signal));
  return { ...outcome, message: host.masker.maskSecretsAndPatterns(outcome.message) };
}

/** The request on a thread that the event makes, or why it is skipped. A schedule and a dispatch have no thread. */
async function requestOf(job: EventJob, options: { writes: boolean; report?: Report }) {
  const { trigger } = job;
  if (trigger.kind === 'check') return openFailedCheck(trigger, job, options);
  return 'request' in trigger ? openThread(trigger, job, options) : undefined;
}

async function runAndPublish(job: EventJob): Promise<Outcome> {
  const carryOut = async (work: Work): Promise<Outcome> => {
    const ran = await runWork(work);
    // A run that could not even write its Proposal knows best why.
    if (ran.outputDir === undefined) return ran;
    return { ...(await publishWork(work)), ...(ran.badSettings && { badSettings: true }) };
  };
  const thread = await requestOf(job, { writes: true });
  if (!thread) return withPromptToRun(job, carryOut);
  if ('conclusion' in thread) return thread;
  const answer: Answer = (next, state) => answerWithComment(next, state, carryOut);
  return job.catchUp && !thread.request.check
    ? answerWithDropped(thread, answer)
    : answer(thread, await stateOf(thread));
}

/** Writes nothing to the forge. Every request leaves a Proposal, for the job that publishes to answer with. */
async function runOnly(job: EventJob): Promise<Outcome> {
  const { trigger, host, outputDir } = job;
  const save = (outcome: Outcome): Promise<Outcome> => saveEarlyOutcome(outcome, outputDir, host.masker).catch(failed);
  const run = (work: Work): Promise<Outcome> => runWork({ ...work, publishesElsewhere: true });
  try {
    const thread = await requestOf(job, { writes: false });
    if (!thread) return await save(await withPromptToRun(job, run));
    if ('conclusion' in thread) return thread;
    if ('comment' in trigger && !leadsRequest(trigger.comment, thread.request)) return skipped(OTHER_PART);
    const state = await stateOf(thread);
    const refusal = refuseRequest(thread, state);
    return refusal?.silent
      ? refusal.outcome
      : await save(refusal?.outcome ?? (await attemptRequest(thread, state, run)));
  } catch (error) {
    return save(outcomeOfError(error, host.signal));
  }
}

function notFound({ forge, outputDir }: EventJob): Outcome {
  const message = `${forge.repository} was not found, so nothing was published. ${forge.permissionAdvice}. The Proposal is kept, and \`vibe-runner publish\` can publish it again.`;
  return { conclusion: 'error', message, outputDir };
}

/** Calls no model: it checks the event again, and publishes the Proposal in `outputDir`. */
async function publishOnly(job: EventJob): Promise<Outcome> {
  const report = await readReport(job.outputDir).catch(() => undefined);
  const carryOut = async (work: Work): Promise<Outcome> =>
    existsSync(proposalFiles(job.outputDir).report) ? publishWork(work) : { conclusion: 'error', message: NO_PROPOSAL };
  // Nobody waits for an answer to a check.
  if (!report && job.trigger.kind === 'check') return skipped('No run answered this check.');
  const thread = await requestOf(job, { writes: true, report });
  if (!thread) return carryOut(await promptWork(job));
  // A forge that hides the repository also knows none of its writers, and that must not pass for a refusal.
  if ('conclusion' in thread) return report?.headCommit && !(await job.forge.info()) ? notFound(job) : thread;
  if (!report && 'comment' in job.trigger && !leadsRequest(job.trigger.comment, thread.request))
    return skipped(OTHER_PART);
  const earlierRun = report && report.conclusion !== 'skipped' ? 'finished' : 'unknown';
  const state = await stateOf(thread);
  // Publishing costs nothing, so one that failed may always be tried again.
  const hasFailed = report?.headCommit && entryFor(thread.request.key, state.history)?.state === 'error';
  const again = hasFailed ? { ...thread, job: { ...job, rerun: job.rerun ?? ('failed' as const) } } : thread;
  return answerWithComment(again, state, carryOut, earlierRun);
}
