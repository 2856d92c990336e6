import { messageOf } from '../core/errors.ts';
import type { PullRequest } from '../core/outcome.ts';
import { JOB_ACCOUNT } from '../forge/events.ts';
import type { Pull } from '../forge/pulls.ts';
import type { ReportOptions } from '../report/layout.ts';
import { renderReport } from '../report/markdown.ts';
import { pullTitleFor } from '../report/titles.ts';
import { needsDraft } from './admission.ts';
import type { PublishContext } from './context.ts';
import { type Block, findBlock, LONGEST_DESCRIPTION, withBlock } from './description.ts';
import { type Findings, nextBlock } from './next-block.ts';
import type { PushResult } from './push.ts';

const WAITS_FOR_APPROVAL =
  "The job's own token pushed this, so the repository's CI waits for approval: press “Approve workflows to run”.";

const STILL_A_DRAFT = 'The work is finished, and the pull request is still a draft. Mark it as ready for review.';

type Options = ReportOptions & Findings;

export interface PullResult {
  readonly pullRequest: PullRequest;
  /** `false` where the description is a person's, or has no room for the report. */
  readonly holdsReport: boolean;
}

/** Opens the branch's pull request, or refreshes our block in the one that is open. */
export async function openOrUpdatePull(
  pushed: PushResult,
  publishing: PublishContext,
  { jobToken, ...rendering }: Options & { readonly jobToken?: boolean },
): Promise<PullResult> {
  const { forge, report, settings, note } = publishing;
  const waiting = { ...rendering, notes: [...(rendering.notes ?? []), WAITS_FOR_APPROVAL] };
  const options = jobToken ? waiting : rendering;
  // Read again after the push, so that an edit which a person made meanwhile is kept.
  const [existing] = await forge.listPulls(pushed.branch, 'open');
  const pull = existing ?? (await create(pushed, publishing, options));
  const block = findBlock(pull.body);
  const created = !existing && (block === undefined || block.opener === report.id);
  const stale = !created && block?.run !== report.id && !pushed.superseded;
  const holdsReport = !stale || (await refresh(pull, block, publishing, options));
  // A schedule has no progress comment to tell whose token this is, so only the new pull request's author can.
  if (created && jobToken === undefined && pull.author?.login === JOB_ACCOUNT)
    await writeReport(pull, block, publishing, waiting).catch(() => note(WAITS_FOR_APPROVAL));

  // Also on a retry, since the first attempt may have ended just after the creation.
  if (created || (block?.opener === report.id && block.run === report.id)) {
    // The pull request is worth having without these, so a failure is only noted.
    const noteFailure = (error: unknown): void => note(messageOf(error));
    if (settings.labels.length > 0) await forge.addLabels(pull.number, settings.labels).catch(noteFailure);
    if (settings.reviewers.length > 0) await forge.requestReviewers(pull.number, settings.reviewers).catch(noteFailure);
  }
  const operation = created ? 'created' : pushed.pushed || (stale && holdsReport) ? 'updated' : 'none';
  return { pullRequest: { number: pull.number, url: pull.url, operation }, holdsReport };
}

function create({ branch, into }: PushResult, publishing: PublishContext, options: Options): Promise<Pull> {
  const { forge, report, settings, masker, note } = publishing;
  const { facts, whole, ...parts } = nextBlock(report, options);
  const body = withBlock('', masker.maskSecrets(renderReport(whole, { ...options, ...parts })), facts);
  const title = masker.maskSecretsAndPatterns(pullTitleFor(settings.prTitle, { ...report.task, branch }));
  return forge.openPull({ branch, base: into, title, body, draft: settings.draft || needsDraft(report) }, note);
}

/** Brings our block up to date with a later run. A description without one stays its author's. */
async function refresh(pull: Pull, block: Block | undefined, publishing: PublishContext, options: Options) {
  const { forge, report, settings, note } = publishing;
  if (!block) return false;
  // Marking a draft as ready calls in its reviewers, so that is left to a person.
  const { facts, whole } = nextBlock(report, options, block);
  const finishes = block.unfinished && !facts.unfinished && whole.changes.leftOut.length === 0;
  if (finishes && pull.draft && !settings.draft && !needsDraft(report)) note(STILL_A_DRAFT);
  if (needsDraft(report) && !pull.draft && !(block.opener && (await forge.convertToDraft(pull))))
    note('The pull request is not a draft, although this work is not ready to merge.');
  return writeReport(pull, block, publishing, options);
}

/** Changes nothing but our block of the description. `false` where that has no room. */
async function writeReport(pull: Pull, block: Block | undefined, publishing: PublishContext, options: Options) {
  const { forge, report, masker, note } = publishing;
  const { facts, whole, ...parts } = nextBlock(report, options, block);
  for (const compact of [false, true]) {
    const markdown = masker.maskSecrets(renderReport(whole, { ...options, ...parts, compact }));
    const body = withBlock(pull.body, markdown, facts);
    if (body.length > LONGEST_DESCRIPTION) continue;
    await forge.setDescription(pull.number, body);
    return true;
  }
  note('The description has no room for the report, so it was left as it is.');
  return false;
}
