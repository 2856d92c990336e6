import { messageOf, VibeError, whyStopped } from '../core/errors.ts';
import type { Emit } from '../core/events.ts';
import { failed, type Outcome, skipped } from '../core/outcome.ts';
import { readReport } from '../core/proposal.ts';
import type { Report } from '../core/report.ts';
import type { SecretMasker } from '../core/secrets.ts';
import { type Environment, secretsOf } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Forge } from '../forge/forge.ts';
import type { Pull } from '../forge/pulls.ts';
import { renderEnding } from '../report/ending.ts';
import type { ProposalPlace } from '../report/kept-work.ts';
import { checkBranchName } from '../workspace/repository.ts';
import { admit, afterReplay, isMeantToBePushed, noBetterThanItsEvidence, withFiles } from './admission.ts';
import { afterConflicts, conflictsWithBase } from './conflicts.ts';
import type { PublishContext, Target, ThreadNews } from './context.ts';
import { recordFailedMerge } from './failed-merge.ts';
import { asForgeIsNow } from './forge-state.ts';
import { SecretFound } from './inspection.ts';
import { type Mirror, withMirror } from './mirror.ts';
import { importCommits } from './proposed-commits.ts';
import { openOrUpdatePull, type PullResult } from './pull-request.ts';
import { Outdated, type PushResult, pushWork } from './push.ts';
import { findRejection } from './rejected.ts';
import { type OpenToReplies, postReplies } from './thread-replies.ts';
import { wholeChange } from './whole-change.ts';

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
  readonly proposalPlace?: ProposalPlace;
  /** The token is a workflow job's own, whose pushes start CI only after approval. */
  readonly jobToken?: boolean;
  /** Looks at the thread once more, before anything is published. */
  readonly recheck?: () => Promise<ThreadNews>;
  /** Identifies the issue's text as it stood in the request. */
  readonly approved?: string;
  /** How many runs have answered a failed check on the pull request, with this one. */
  readonly fixes?: number;
  /** A schedule's earlier pull requests. A change that was rejected in one of them is not published. */
  readonly earlierPulls?: readonly Pull[];
  /** Called only where the Proposal has replies. Without it, none is posted. */
  readonly openToReplies?: () => Promise<OpenToReplies | undefined>;
  /** Posts the ending where the task was asked for. It is called once, whatever the ending. */
  readonly reply?: (markdown: string, outcome: Outcome) => Promise<void>;
}

const ISSUE_EDITED =
  'The issue was edited after the request. The agent did not see the edit, so this work closes nothing.';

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
  if (report && !pushed && !request.signal?.aborted) {
    const forge = request.forge.until(request.signal);
    await recordFailedMerge(report, ending.conclusion, { ...request, forge }).catch((error: unknown) =>
      progress.notes.add(`The next scheduled run will try this merge again. ${messageOf(error)}`),
    );
  }
  const branch = pushed?.branch ?? request.target.branch;
  const outcome = { report, branch, pullRequest: pull?.pullRequest, outputDir: request.proposalDir, ...ending };
  return announce(outcome, request, progress);
}

async function advance(request: PublishRequest, progress: Progress): Promise<Outcome> {
  const { proposalDir, target, settings, masker, signal, runUrl, jobToken, approved, fixes } = request;
  const admitted = admit(await readReport(proposalDir), target, settings, masker);
  progress.report = admitted;
  const unpushed = { conclusion: admitted.conclusion, message: admitted.reason ?? 'The run left nothing to push.' };
  if (!isMeantToBePushed(admitted) && admitted.conclusion !== 'no-changes') return unpushed;

  const { stopped, edited: issueEdited } = (await request.recheck?.()) ?? {};
  if (stopped)
    return { conclusion: 'cancelled', message: `${stopped} Its work is in the Proposal, and is not published.` };
  const forge = request.forge.until(signal);
  const note = (text: string): void => void progress.notes.add(masker.maskSecretsAndPatterns(text));
  const publishing: PublishContext = { forge, target, settings, masker, signal, note, report: admitted };
  const replyToThreads = async (remark?: string): Promise<void> => {
    if (admitted.replies?.length) await postReplies(await request.openToReplies?.(), publishing, remark);
  };
  if (!isMeantToBePushed(admitted)) {
    if (issueEdited) note('The issue was edited after the request, and the agent did not see the edit.');
    return replyToThreads('Nothing was pushed.').then(() => unpushed);
  }

  request.emit?.({ type: 'stage', stage: 'publish', text: masker.maskSecrets(`Publishing to ${target.branch}`) });
  if (issueEdited) note(ISSUE_EDITED);
  const result = await withMirror(forge, request, async (mirror) =>
    pushProposal(mirror, request, await asForgeIsNow(mirror, publishing), progress),
  );
  if ('conclusion' in result) return result;
  const { report, pushed, patch } = result;
  const { triggerPhrase } = settings;
  const { maskSecretsAndPatterns } = masker;
  const rendering = { triggerPhrase, runUrl, jobToken, notes: [...progress.notes], maskSecretsAndPatterns };
  const { settled, head } = pushed;
  const findings = { patch, approved, issueEdited, head, fixes };
  progress.pull = settled
    ? { pullRequest: { number: settled.number, url: settled.url, operation: 'none' }, holdsReport: true }
    : await openOrUpdatePull(pushed, { ...publishing, report }, { ...rendering, ...findings });
  const elsewhere = `The change is not on this branch, but in pull request ${progress.pull.pullRequest.number}.`;
  await replyToThreads(pushed.branch === target.branch ? undefined : elsewhere);
  const reason = report.conclusion === 'incomplete' && report.reason ? ` ${report.reason}` : '';
  return { conclusion: report.conclusion, message: whatHappened(pushed, progress.pull) + reason };
}

async function pushProposal(mirror: Mirror, request: PublishRequest, publishing: PublishContext, progress: Progress) {
  const { target, report: admitted } = publishing;
  await checkBranchName(mirror, target.branch);
  const work = await importCommits(mirror, request.proposalDir, publishing);
  progress.report = withFiles(admitted, work.files);
  const whole = await wholeChange(mirror, work, target.baseBranch);
  const rejection = await findRejection(whole.patch, request.earlierPulls ?? [], publishing);
  if (rejection)
    return skipped(
      `Pull request ${rejection.number} had this same change and was closed, so it is not proposed again.`,
    );
  const found = { ...withFiles(admitted, whole.files), merge: work.merge };
  const report = noBetterThanItsEvidence(found, publishing.settings);
  progress.report = report;
  const conflicts = await conflictsWithBase(mirror, work, whole.mergeBase, publishing);
  const pushed = (progress.pushed = await pushWork(mirror, work, { ...publishing, report }));
  const verified = pushed.replayed ? afterReplay(report) : report;
  progress.report = afterConflicts(verified, { work, pushed, conflicts }, publishing);
  return { report: progress.report, pushed, patch: whole.patch };
}

function whatHappened({ settled }: PushResult, { pullRequest: { number, operation } }: PullResult): string {
  if (settled)
    return `This work was published as pull request ${number}, which is ${settled.merged ? 'merged' : 'closed'}.`;
  if (operation === 'none') return `Pull request ${number} holds this work already.`;
  return `${operation === 'created' ? 'Opened' : 'Updated'} pull request ${number}.`;
}

function endingAfter(error: unknown, { signal }: PublishRequest, { report, pushed }: Progress): Outcome {
  if (error instanceof Outdated) return skipped(error.message);
  if (error instanceof SecretFound && report) {
    const { message } = error;
    return {
      conclusion: 'blocked',
      message,
      report: { ...report, conclusion: 'blocked', reason: message, headCommit: null },
    };
  }
  const where = pushed ? ` The work is on the branch \`${pushed.branch}\`.` : '';
  const again = ' The Proposal is kept, and `vibe-runner publish` can publish it again.';
  if (signal?.aborted)
    return { conclusion: 'cancelled', message: `${whyStopped(signal) ?? 'Publishing was cancelled.'}${where}${again}` };
  const refused = error instanceof VibeError && error.kind === 'refused';
  return { ...failed(error), message: `${messageOf(error)}${where}${refused ? '' : again}` };
}

/** Posts the ending, and gives it as one message for callers that show no Markdown. */
async function announce(outcome: Outcome, request: PublishRequest, progress: Progress): Promise<Outcome> {
  const { forge, masker, settings, runUrl, proposalPlace } = request;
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
          proposalPlace,
          notes,
          compareUrl: compare,
          wholeReport,
          maskSecretsAndPatterns,
        }),
      ),
      outcome,
    );
  } catch (error) {
    told.push(`The comment could not be posted: ${messageOf(error)}`);
    // An answer that nobody can read is no answer. A pull request stands without its comment.
    if (conclusion === 'no-changes') conclusion = 'error';
  }
  return { ...outcome, conclusion, message: masker.maskSecretsAndPatterns(told.join(' ')) };
}
