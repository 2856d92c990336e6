import type { PullRequest } from '../../core/outcome.ts';
import { JOB_ACCOUNT } from '../../github/progress/ledger.ts';
import { type Block, findBlock, LONGEST_BODY, withBlock } from '../../github/publishing/description.ts';
import { addExtras } from '../../github/publishing/extras.ts';
import { explaining } from '../../github/publishing/failures.ts';
import { convertToDraft, openPull } from '../../github/publishing/open-pull.ts';
import { findOpenPull, type Pull } from '../../github/publishing/pulls.ts';
import { repeating } from '../../github/publishing/retries.ts';
import type { ReportOptions } from '../../report/layout.ts';
import { renderReport } from '../../report/markdown.ts';
import { pullTitleFor } from '../../report/titles.ts';
import { needsDraft } from './admission.ts';
import type { Delivery } from './delivery.ts';
import type { Publishing } from './target.ts';

const WAITS_FOR_APPROVAL =
  "The job's own token pushed this, so the repository's CI waits for approval: press “Approve workflows to run”.";
const LATEST_RUN = 'This report is about the latest run only, and not about the earlier commits of this pull request.';

export interface Presented {
  readonly pullRequest: PullRequest;
  /** `false` where the description has no room for the report. */
  readonly holdsReport: boolean;
}

/** Opens the branch's pull request, or refreshes our block in the one that is open. */
export async function present(
  delivery: Delivery,
  publishing: Publishing,
  { jobToken, ...rendering }: ReportOptions & { readonly jobToken?: boolean },
): Promise<Presented> {
  const { forge, report, settings, note } = publishing;
  const waiting = { ...rendering, notes: [...(rendering.notes ?? []), WAITS_FOR_APPROVAL] };
  const options = jobToken ? waiting : rendering;
  // Read again after the push, so that an edit which a person made meanwhile is kept.
  const existing = await explaining('list the pull requests', findOpenPull(forge, delivery.branch));
  const pull = existing ?? (await explaining('open the pull request', create(delivery, publishing, options)));
  const block = findBlock(pull.body);
  const created = !existing && (block === undefined || block.opener === report.id);
  const stale = !created && block?.run !== report.id && !delivery.superseded;
  const holdsReport = !stale || (await refresh(pull, block, publishing, options));
  // A schedule has no progress comment to tell whose token this is, so only the new pull request's author can.
  if (created && jobToken === undefined && pull.author === JOB_ACCOUNT)
    await writeReport(pull, block, publishing, waiting).catch(() => note(WAITS_FOR_APPROVAL));

  // Also on a retry, since the first attempt may have ended just after the creation.
  if (created || (block?.opener === report.id && block.run === report.id))
    await addExtras(forge, pull.number, settings, note);
  const operation = created ? 'created' : delivery.pushed || (stale && holdsReport) ? 'updated' : 'none';
  return { pullRequest: { number: pull.number, url: pull.url, operation }, holdsReport };
}

function create({ branch, into }: Delivery, publishing: Publishing, options: ReportOptions): Promise<Pull> {
  const { forge, report, settings, scrubber, note } = publishing;
  const body = withBlock('', scrubber.redact(renderReport(report, options)), { run: report.id, opener: report.id });
  const title = scrubber.scrub(pullTitleFor(settings.prTitle, { ...report.task, branch }));
  return openPull(forge, { branch, base: into, title, body, draft: settings.draft || needsDraft(report) }, note);
}

/** Brings an open pull request up to date with a later run. */
async function refresh(pull: Pull, block: Block | undefined, publishing: Publishing, options: ReportOptions) {
  const { forge, report, note } = publishing;
  if (needsDraft(report) && !pull.draft && !(block?.opener && (await convertToDraft(forge, pull))))
    note('The pull request is not a draft, although this work is not ready to merge.');
  return writeReport(pull, block, publishing, { ...options, notes: [...(options.notes ?? []), LATEST_RUN] });
}

/** Changes nothing but our block of the description. `false` where that has no room. */
async function writeReport(pull: Pull, block: Block | undefined, publishing: Publishing, options: ReportOptions) {
  const { forge, report, scrubber, note } = publishing;
  const { octokit, owner, repo } = forge;
  // A run that was asked for on the pull request knows nothing of the issue that it closes.
  const issue = report.task.thread?.kind === 'issue' ? undefined : block?.issue;
  for (const compact of [false, true]) {
    const markdown = scrubber.redact(renderReport(report, { ...options, issue, compact }));
    const body = withBlock(pull.body, markdown, { run: report.id, opener: block?.opener });
    if (body.length > LONGEST_BODY) continue;
    const update = () => octokit.rest.pulls.update({ owner, repo, pull_number: pull.number, body });
    await explaining("update the pull request's description", repeating(forge.pause, update));
    return true;
  }
  note('The description has no room for the report, so it was left as it is.');
  return false;
}
