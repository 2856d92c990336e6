import { messageOf, VibeError } from '../core/errors.ts';
import type { Emit } from '../core/events.ts';
import { failed, type Outcome } from '../core/outcome.ts';
import { readReport } from '../core/proposal.ts';
import type { Report } from '../core/report.ts';
import type { Scrubber } from '../core/secrets.ts';
import { type Environment, secretsOf } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Forge } from '../github/forge.ts';
import { compareUrl } from '../github/publishing/failures.ts';
import { renderEnding } from '../report/ending.ts';
import { checkBranchName } from '../workspace/repository.ts';
import { admit, isMeantToBePushed } from './publishing/admission.ts';
import { type Delivery, deliver } from './publishing/delivery.ts';
import { SecretFound } from './publishing/inspection.ts';
import { withMirror } from './publishing/mirror.ts';
import { type Presented, present } from './publishing/pull-request.ts';
import type { Publishing, Target } from './publishing/target.ts';
import { takeInWork } from './publishing/work.ts';

export type { Target } from './publishing/target.ts';

export interface PublishRequest {
  readonly proposalDir: string;
  readonly forge: Forge;
  readonly target: Target;
  readonly settings: Settings;
  readonly env: Environment;
  readonly scrubber: Scrubber;
  readonly emit?: Emit;
  readonly signal?: AbortSignal;
  readonly runUrl?: string;
  /** The token is a workflow job's own, whose pushes start CI only after approval. */
  readonly jobToken?: boolean;
  /** Posts the ending where the task was asked for. It is called once, whatever the ending. */
  readonly reply?: (markdown: string) => Promise<void>;
}

/** How far publishing got, so that a failure can tell what is already on the forge. */
interface Progress {
  readonly notes: Set<string>;
  report?: Report;
  delivery?: Delivery;
  presented?: Presented;
}

/** Turns a Proposal into a pull request. It never throws, leaves the Proposal as it is, and may be called again. */
export async function publish(request: PublishRequest): Promise<Outcome> {
  for (const secret of secretsOf(request.settings, request.env)) request.scrubber.add(secret);
  const progress: Progress = { notes: new Set() };
  const ending = await advance(request, progress).catch((error: unknown) => endingAfter(error, request, progress));
  const { report, delivery, presented } = progress;
  const branch = delivery?.branch ?? request.target.branch;
  const outcome = { report, branch, pullRequest: presented?.pullRequest, outputDir: request.proposalDir, ...ending };
  return announce(outcome, request, progress);
}

async function advance(request: PublishRequest, progress: Progress): Promise<Outcome> {
  const { proposalDir, target, settings, scrubber, signal, runUrl, jobToken } = request;
  const admitted = admit(await readReport(proposalDir), target, settings, scrubber);
  progress.report = admitted;
  if (!isMeantToBePushed(admitted))
    return { conclusion: admitted.conclusion, message: admitted.reason ?? 'The run left nothing to push.' };

  request.emit?.({ type: 'stage', stage: 'publish', text: scrubber.redact(`Publishing to ${target.branch}`) });
  const forge = request.forge.until(signal);
  const note = (text: string): void => void progress.notes.add(scrubber.scrub(text));
  const publishing: Publishing = { forge, target, settings, scrubber, signal, note, report: admitted };
  const [report, delivery] = await withMirror(forge, request, async (mirror) => {
    await checkBranchName(mirror, target.branch);
    if (!mirror.tip(target.baseBranch))
      throw new VibeError(
        'settings',
        `The base branch \`${target.baseBranch}\` is not on the forge. Push it, or set \`base\`.`,
      );
    const work = await takeInWork(mirror, proposalDir, publishing);
    progress.report = { ...admitted, changes: { ...admitted.changes, files: work.files } };
    progress.delivery = await deliver(mirror, work, publishing);
    return [progress.report, progress.delivery] as const;
  });

  const { triggerPhrase } = settings;
  const rendering = {
    triggerPhrase,
    runUrl,
    jobToken,
    notes: [...progress.notes],
    scrub: (text: string) => scrubber.scrub(text),
  };
  const { settled } = delivery;
  progress.presented = settled
    ? { pullRequest: { number: settled.number, url: settled.url, operation: 'none' }, holdsReport: true }
    : await present(delivery, { ...publishing, report }, rendering);
  const reason = report.conclusion === 'incomplete' && report.reason ? ` ${report.reason}` : '';
  return { conclusion: report.conclusion, message: whatHappened(delivery, progress.presented) + reason };
}

function whatHappened({ settled }: Delivery, { pullRequest: { number, operation } }: Presented): string {
  if (settled)
    return `This work was published as pull request ${number}, which is ${settled.merged ? 'merged' : 'closed'}.`;
  if (operation === 'none') return `Pull request ${number} holds this work already.`;
  return `${operation === 'created' ? 'Opened' : 'Updated'} pull request ${number}.`;
}

function endingAfter(error: unknown, { signal }: PublishRequest, { report, delivery }: Progress): Outcome {
  if (error instanceof SecretFound && report) {
    const { message } = error;
    return { conclusion: 'blocked', message, report: { ...report, conclusion: 'blocked', reason: message } };
  }
  const pushed = delivery ? ` The work is on the branch \`${delivery.branch}\`.` : '';
  const again = ' The Proposal is kept, and `vibe-runner publish` can publish it again.';
  if (signal?.aborted) return { conclusion: 'cancelled', message: `Publishing was cancelled.${pushed}${again}` };
  const refused = error instanceof VibeError && error.kind === 'refused';
  return { ...failed(error), message: `${messageOf(error)}${pushed}${refused ? '' : again}` };
}

/** Posts the ending, and gives it as one message for callers that show no Markdown. */
async function announce(outcome: Outcome, request: PublishRequest, progress: Progress): Promise<Outcome> {
  const { forge, scrubber, settings, runUrl } = request;
  const { delivery, presented } = progress;
  const notes = [...progress.notes];
  const compare = delivery && !presented ? compareUrl(forge, delivery.into, delivery.branch) : undefined;
  const told = [outcome.message, ...notes, ...(compare ? [`Compare: ${compare}`] : [])];
  let { conclusion } = outcome;
  try {
    const { triggerPhrase } = settings;
    const wholeReport = presented?.holdsReport === false;
    const scrub = (text: string): string => scrubber.scrub(text);
    await request.reply?.(
      scrubber.redact(renderEnding(outcome, { triggerPhrase, runUrl, notes, compareUrl: compare, wholeReport, scrub })),
    );
  } catch (error) {
    told.push(`The comment could not be posted: ${messageOf(error)}`);
    // An answer that nobody can read is no answer. A pull request stands without its comment.
    if (conclusion === 'no-changes') conclusion = 'error';
  }
  return { ...outcome, conclusion, message: scrubber.scrub(told.join(' ')) };
}
