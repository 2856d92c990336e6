import type { Emit } from '../core/events.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import type { Settings } from '../core/settings/schema.ts';
import { whyNotOn } from '../forge/github/pinned-pull.ts';
import { entryFor, type IsOurs, mayRunAgain, ofLastDay } from './progress/history.ts';
import type { State } from './progress/marker.ts';
import { createProgressComment, type ProgressComment } from './progress/progress-comment.ts';
import type { AccessRules } from './requests/access.ts';
import type { ThreadState } from './requests/dropped.ts';
import type { Request } from '../forge/events.ts';
import { renderEnding } from '../report/ending.ts';
import { carryOut, holdsRun } from './modes.ts';
import { destinationOf } from './choose-branch.ts';
import { CANCELLED, endingAfter, leaveEnding } from './early-outcome.ts';
import type { EventHandling } from './event-job.ts';
import type { Project } from './project.ts';
import { threadTask } from './context/thread-task.ts';

/** What the requests of one event share. */
export interface ThreadContext {
  readonly handling: EventHandling;
  /** Or the ending that every request gets, because the repository or its settings could not be read. */
  readonly project: Project | Outcome;
  readonly settings: Settings;
  readonly access: AccessRules;
  readonly isOurs: IsOurs;
}

const DUPLICATE = 'This request has been taken up already. To repeat a run that failed, re-run its job.';

/** Takes one request from its progress comment to its ending. */
export async function answer(request: Request, state: ThreadState, context: ThreadContext): Promise<Outcome> {
  const { handling, settings, isOurs } = context;
  const { forge, mode, masker, runUrl, onFallbackComment } = handling;
  const earlier = entryFor(request.key, state.history);
  if (earlier && !mayRunAgain(earlier.state, handling.rerun)) return skipped(DUPLICATE);
  const today = ofLastDay(state.history).filter((entry) => entry !== earlier);
  const capped = await overCap(today.filter((entry) => entry.state !== 'capped').length, context);
  // One refusal a day: a loop that feeds on our comments must run dry.
  if (capped && !earlier && today.some((entry) => entry.state === 'capped')) return capped;
  if (mode === 'run') return leaveEnding(capped ?? (await attempt(request, state, context)), handling);

  const emit: Emit = (event) => handling.emit?.(event);
  const existing = earlier?.comment;
  const progress = createProgressComment({ forge, request, existing, isOurs, runUrl, emit, onFallbackComment });
  const maskSecretsAndPatterns = (text: string): string => masker.maskSecretsAndPatterns(text);
  const render = (outcome: Outcome): string =>
    masker.maskSecrets(
      renderEnding(outcome, { triggerPhrase: settings.triggerPhrase, runUrl, maskSecretsAndPatterns }),
    );
  if (capped) return conclude(capped, 'capped', render(capped), progress);
  if (!(await progress.begin(render(CANCELLED)))) return skipped(DUPLICATE);

  let published: string | undefined;
  const reply = async (markdown: string): Promise<void> => void (published = markdown);
  const outcome = await attempt(request, state, context, { progress, reply });
  // An error with no report came before any run, except where the run was another job's.
  const unstarted = outcome.conclusion === 'error' && (outcome.report ? !outcome.report.spend?.turns : mode === 'all');
  return conclude(outcome, unstarted ? 'unstarted' : outcome.conclusion, published ?? render(outcome), progress);
}

/** A finished Proposal has been paid for, so the cap does not hold it back. */
async function overCap(runsToday: number, { handling, settings }: ThreadContext): Promise<Outcome | undefined> {
  const most = settings.maxRunsPerDay;
  if (runsToday < most || (handling.mode === 'publish' && (await holdsRun(handling.outputDir)))) return undefined;
  return skipped(`This thread has reached its ${most} runs in 24 hours. Ask again later, or raise max-runs-per-day.`);
}

interface Commentary {
  readonly progress: ProgressComment;
  readonly reply: (markdown: string) => Promise<void>;
}

async function attempt(request: Request, state: ThreadState, context: ThreadContext, told?: Commentary) {
  const { project, access } = context;
  if ('conclusion' in project) return project;
  const emit: Emit = (event) => {
    if (event.type === 'stage') told?.progress.show(event.stage);
    context.handling.emit?.(event);
  };
  const handling = { ...context.handling, emit };
  try {
    const destination = await destinationOf(request, project, handling.forge.until(handling.signal));
    const refusal = destination.pull && whyNotOn(destination.pull);
    if (refusal) return skipped(refusal);
    const task = () => threadTask(request, destination, { handling, project, access, state });
    const work = { target: destination.target, task, reply: told?.reply, jobToken: told?.progress.byJobToken() };
    return await carryOut(work, project, handling);
  } catch (error) {
    return endingAfter(error, handling.signal);
  }
}

async function conclude(outcome: Outcome, state: State, markdown: string, progress: ProgressComment): Promise<Outcome> {
  // A pull request stands without its comment, but an answer that nobody can read is none.
  if ((await progress.finish(state, markdown)) || outcome.conclusion !== 'no-changes') return outcome;
  const message = 'The answer could not be posted. Give the token issues: write and pull-requests: write.';
  return { ...outcome, conclusion: 'error', message };
}
