// `fix-checks`: a failed check on one of our own pull requests becomes a request on it, which nobody has made.
import { type Outcome, skipped } from '../core/outcome.ts';
import type { Report } from '../core/report.ts';
import type { CheckTrigger, RunRequest } from '../forge/events.ts';
import type { Forge } from '../forge/forge.ts';
import type { CheckResult, Pull } from '../forge/pulls.ts';
import { findBlock } from '../publish/description.ts';
import { count } from '../report/lists.ts';
import type { EventJob } from './event-job.ts';
import { fetchMergeBase } from './merge-base.ts';
import type { ThreadRequest } from './on-thread.ts';
import { recordedHead } from './own-head.ts';
import { entryFor, type HistoryEntry, historyOf, ourAuthors, ownRuns } from './progress/history.ts';
import { openProject, type Project } from './project.ts';
import { createAccessRules } from './requests/access.ts';
import { FIX_CHECKS_OFF } from './requests/trigger-words.ts';
import { commentReader } from './thread-comments.ts';

/** One request for each commit, however many of its checks fail. */
const KEY = 'check-';

interface Options {
  readonly writes: boolean;
  /** What the run that answered this event left. Only publishing remains then, whose token need not read checks. */
  readonly report?: Report;
}

/** The request that a failed check makes, or why it is skipped. */
export async function openFailedCheck(
  { commit, branch, at }: CheckTrigger,
  job: EventJob,
  { writes, report }: Options,
): Promise<ThreadRequest | Outcome> {
  const forge = job.forge.until(job.host.signal);
  const operators = job.caller.settingsFor();
  if (operators.fixChecks === 0) return skipped(FIX_CHECKS_OFF);

  // An earlier publishing may have moved the branch, and the publisher sees for itself what it can still take.
  const ran = report?.task.baseCommit === commit ? report : undefined;
  const name = branch ?? ran?.task.branch;
  const pulls = await (name ? forge.listPulls(name, 'open') : forge.pullsAt(commit));
  const pull = pulls.find(({ headCommit }) => headCommit === commit) ?? (ran && pulls[0]);
  if (!pull) return skipped(`${commit.slice(0, 7)} is not the head of an open pull request from this repository.`);
  const notOurs = skipped(`Vibe Runner did not push ${commit.slice(0, 7)} to a pull request of its own.`);
  const recorded = await recordedHead(pull, job);
  if (recorded === undefined || (recorded !== commit && !ran)) return notOurs;

  const access = createAccessRules(forge, operators);
  const isOurs = ourAuthors(job.account ?? (writes ? await forge.account() : undefined), access);
  const thread = { kind: 'pull', number: pull.number } as const;
  const readComments = commentReader(job.forge, thread, at, job.host.signal);
  const history = await historyOf(await readComments(), isOurs);
  const key = KEY + commit;
  if (recorded !== commit && !entryFor(key, history) && findBlock(pull.body)?.run !== ran?.id) return notOurs;

  const project = await openProject(job);
  const names = report ? [] : await repairable(pull, ownRuns(history, job.runUrl), project, forge);
  if (typeof names === 'string') return skipped(names);
  const fixes = fixesOf(pull, history, key);
  const { title, body, author } = pull;
  const request: RunRequest = { key, thread, title, body, author, at, check: { commit, names, fixes: fixes + 1 } };
  const { fixChecks, triggerPhrase } = operators;
  const capped = skipped(
    `A check fails, and this pull request has had the ${count(fixChecks, 'repair')} that fix-checks allows. Write \`${triggerPhrase}\` to ask for another.`,
  );
  const { settings } = project;
  return { request, job, project: fixes < fixChecks || ran ? project : capped, settings, access, isOurs, readComments };
}

/**
 * The runs that have answered other commits' checks. The description counts them too, in the same write that records
 * the head as ours, so that a comment which is deleted or was never posted cannot make the repairs endless.
 */
function fixesOf({ body }: Pull, history: readonly HistoryEntry[], key: string): number {
  const runs = history.filter(
    ({ request, state }) =>
      request.startsWith(KEY) && request !== key && !['capped', 'unstarted', 'skipped'].includes(state),
  );
  return Math.max(runs.length, findBlock(body)?.fixes ?? 0);
}

/** The checks that fail on the head and pass on the base, or why there is none. */
async function repairable(pull: Pull, own: readonly string[], project: Project, forge: Forge) {
  const { headCommit: head, headBranch, baseBranch } = pull;
  if (await forge.isProtected(headBranch)) return `${headBranch} is protected, so no repair could be pushed to it.`;
  const failing = (await forge.checkResults(head, own)).filter(({ passed }) => !passed).map(({ name }) => name);
  if (failing.length === 0) return `No check fails on ${head.slice(0, 7)} now.`;
  const base = await project.headOf(baseBranch);
  const onTip = await forge.checkResults(base, own);
  // The base branch's newest commit may still be waiting for its own result.
  let onMergeBase: CheckResult[] = [];
  if (failing.some((name) => passes(name, onTip) === undefined)) {
    await project.fetch([base, head]);
    const mergeBase = await fetchMergeBase(project, forge, { base, head });
    if (mergeBase && mergeBase !== base) onMergeBase = await forge.checkResults(mergeBase, own);
  }
  const names = failing.filter((name) => passes(name, onTip) ?? passes(name, onMergeBase));
  return names.length > 0
    ? names
    : `None of the failed checks passes on ${baseBranch}, so the cause may lie elsewhere.`;
}

/** `undefined` where the check has no result. Gitea's names end with the event that started the job. */
function passes(name: string, results: readonly CheckResult[]): boolean | undefined {
  const plain = (text: string): string => text.replace(/ \((push|pull_request)\)$/, '');
  const own = results.filter((result) => plain(result.name) === plain(name));
  return own.length > 0 ? own.every(({ passed }) => passed) : undefined;
}
