import { messageOf, VibeError } from '../core/errors.ts';
import type { Emit } from '../core/events.ts';
import { failed, type Outcome } from '../core/outcome.ts';
import { readReport } from '../core/proposal.ts';
import type { Report } from '../core/report.ts';
import type { SecretMasker } from '../core/secrets.ts';
import { type Environment, secretsOf } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Forge } from '../forge/forge.ts';
import { renderEnding } from '../report/ending.ts';
import { checkBranchName } from '../workspace/repository.ts';
import { admit, afterReplay, isMeantToBePushed, noBetterThanItsEvidence, withFiles } from './admission.ts';
import type { PublishContext, Target } from './context.ts';
import { SecretFound } from './inspection.ts';
import { withMirror } from './mirror.ts';
import { importCommits } from './proposed-commits.ts';
import { openOrUpdatePull, type PullResult } from './pull-request.ts';
import { type PushResult, pushWork } from './push.ts';

export interface PublishRequest {
  readonly proposalDir: string;
  readonly forge: Forge;
  readonly target: Target;
  readonly settings: Settings;
  readonly env: Environment;
  readonly masker: SecretMasker;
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
  pushed?: PushResult;
  pull?: PullResult;
}

/** Turns a Proposal into a pull request. It never throws, leaves the Proposal as it is, and may be called again. */
export async function publish(request: PublishRequest): Promise<Outcome> {
  for (const secret of secretsOf(request.settings, request.env)) request.masker.add(secret);
  const progress: Progress = { notes: new Set() };
  const ending = await advance(request, progress).catch((error: unknown) => endingAfter(error, request, progress));
  const { report, pushed, pull } = progress;
  const branch = pushed?.branch ?? request.target.branch;
  const outcome = { report, branch, pullRequest: pull?.pullRequest, outputDir: request.proposalDir, ...ending };
  return announce(outcome, request, progress);
}

async function advance(request: PublishRequest, progress: Progress): Promise<Outcome> {
  const { proposalDir, target, settings, masker, signal, runUrl, jobToken } = request;
  const admitted = admit(await readReport(proposalDir), target, settings, masker);
  progress.report = admitted;
  if (!isMeantToBePushed(admitted))
    return { conclusion: admitted.conclusion, message: admitted.reason ?? 'The run left nothing to push.' };

  request.emit?.({ type: 'stage', stage: 'publish', text: masker.maskSecrets(`Publishing to ${target.branch}`) });
  const forge = request.forge.until(signal);
  const note = (text: string): void => void progress.notes.add(masker.maskSecretsAndPatterns(text));
  const publishing: PublishContext = { forge, target, settings, masker, signal, note, report: admitted };
  const [report, pushed] = await withMirror(forge, request, async (mirror) => {
    await checkBranchName(mirror, target.branch);
    if (!mirror.tip(target.baseBranch))
      throw new VibeError(
        'settings',
        `The base branch \`${target.baseBranch}\` is not on the forge. Push it, or set \`base\`.`,
      );
    const work = await importCommits(mirror, proposalDir, publishing);
    progress.report = noBetterThanItsEvidence(withFiles(admitted, work.files), settings);
    progress.pushed = await pushWork(mirror, work, { ...publishing, report: progress.report });
    if (progress.pushed.replayed) progress.report = afterReplay(progress.report);
    return [progress.report, progress.pushed] as const;
  });

  const { triggerPhrase } = settings;
  const rendering = {
    triggerPhrase,
    runUrl,
    jobToken,
    notes: [...progress.notes],
    maskSecretsAndPatterns: masker.maskSecretsAndPatterns,
  };
  const { settled } = pushed;
  progress.pull = settled
    ? { pullRequest: { number: settled.number, url: settled.url, operation: 'none' }, holdsReport: true }
    : await openOrUpdatePull(pushed, { ...publishing, report }, rendering);
  const reason = report.conclusion === 'incomplete' && report.reason ? ` ${report.reason}` : '';
  return { conclusion: report.conclusion, message: whatHappened(pushed, progress.pull) + reason };
}

function whatHappened({ settled }: PushResult, { pullRequest: { number, operation } }: PullResult): string {
  if (settled)
    return `This work was published as pull request ${number}, which is ${settled.merged ? 'merged' : 'closed'}.`;
  if (operation === 'none') return `Pull request ${number} holds this work already.`;
  return `${operation === 'created' ? 'Opened' : 'Updated'} pull request ${number}.`;
}

function endingAfter(error: unknown, { signal }: PublishRequest, { report, pushed }: Progress): Outcome {
  if (error instanceof SecretFound && report) {
    const { message } = error;
    return { conclusion: 'blocked', message, report: { ...report, conclusion: 'blocked', reason: message } };
  }
  const where = pushed ? ` The work is on the branch \`${pushed.branch}\`.` : '';
  const again = ' The Proposal is kept, and `vibe-runner publish` can publish it again.';
  if (signal?.aborted) return { conclusion: 'cancelled', message: `Publishing was cancelled.${where}${again}` };
  const refused = error instanceof VibeError && error.kind === 'refused';
  return { ...failed(error), message: `${messageOf(error)}${where}${refused ? '' : again}` };
}

/** Posts the ending, and gives it as one message for callers that show no Markdown. */
async function announce(outcome: Outcome, request: PublishRequest, progress: Progress): Promise<Outcome> {
  const { forge, masker, settings, runUrl } = request;
  const { pushed, pull } = progress;
  const notes = [...progress.notes];
  const compare = pushed && !pull ? forge.compareUrl(pushed.into, pushed.branch) : undefined;
  const told = [outcome.message, ...notes, ...(compare ? [`Compare: ${compare}`] : [])];
  let { conclusion } = outcome;
  try {
    const { triggerPhrase } = settings;
    const wholeReport = pull?.holdsReport === false;
    const maskSecretsAndPatterns = masker.maskSecretsAndPatterns;
    await request.reply?.(
      masker.maskSecrets(
        renderEnding(outcome, {
          triggerPhrase,
          runUrl,
          notes,
          compareUrl: compare,
          wholeReport,
          maskSecretsAndPatterns,
        }),
      ),
    );
  } catch (error) {
    told.push(`The comment could not be posted: ${messageOf(error)}`);
    // An answer that nobody can read is no answer. A pull request stands without its comment.
    if (conclusion === 'no-changes') conclusion = 'error';
  }
  return { ...outcome, conclusion, message: masker.maskSecretsAndPatterns(told.join(' ')) };
}
