// A schedule or a dispatch: one task on one stable branch, with no thread to answer on. Its memory is its pull requests.
import { VibeError } from '../core/errors.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import { branchFor, type Task, titleOf } from '../core/task.ts';
import type { Pull } from '../forge/pulls.ts';
import { findBlock } from '../publish/description.ts';
import { failedMergeAdvice, MOST_FAILED_MERGES } from '../publish/failed-merge.ts';
import { readCommit } from '../publish/objects.ts';
import { paragraphs } from '../report/lists.ts';
import { withheldSentence } from '../report/withheld.ts';
import { freshTarget, taskBranch } from './choose-branch.ts';
import { diffText } from './context/diff-text.ts';
import { historyText } from './context/earlier-work.ts';
import { namedThreads } from './context/named-threads.ts';
import { ownPulls } from './context/own-reports.ts';
import { tagged } from './context/sections.ts';
import { totalWithheld } from './context/task-text.ts';
import type { EventJob } from './event-job.ts';
import { fetchMergeBase } from './merge-base.ts';
import { recordedHead } from './own-head.ts';
import { planMerge, type PlannedMerge } from './plan-merge.ts';
import { ourAuthors } from './progress/history.ts';
import { openProject, type Project } from './project.ts';
import { readPrompt } from './prompt.ts';
import { type AccessRules, createAccessRules } from './requests/access.ts';
import { type Start, startWithoutPull } from './start-commits.ts';
import { pullsOfTask } from './task-pulls.ts';
import type { Work } from './work.ts';

/** A draft that so many runs could not finish needs a person. */
const MOST_UNFINISHED = 5;

const IN_PARTS =
  'Nobody can answer a question in this run, and the task may be run again. If it is too large for one pull request that is easy to review, do one part, and call set_outcome with partial and what remains. If nothing is left to do, change nothing.';

const AT_ONCE =
  'Nobody can answer a question in this run, and the task is run only once, so do all of it. If some of it cannot be done, call set_outcome with partial and what remains. If nothing needs to be done, change nothing.';

const ONLY_UPDATE =
  'An earlier run did that task, and its pull request is open. Do no more of it now: only bring that pull request up to date with its base branch, so that its checks pass.';

/** What a run does about the task's open pull request. */
type Step = { readonly waits: string } | { readonly isDraft: boolean; readonly merging?: PlannedMerge };

interface PromptWork extends Work {
  /** Why there is no run now. */
  readonly waiting?: Outcome;
}

/** The job that only publishes needs the prompt just to derive the branch, so a missing one fails when the task is made. */
export async function promptWork(job: EventJob): Promise<PromptWork> {
  const { schedule, trigger, host } = job;
  const { event = '', requester } = trigger.kind === 'prompt' ? trigger : {};
  const project = await openProject(job);
  const text = schedule?.prompt ?? (await readPrompt(project, host.files));
  const wanted = schedule?.branch ?? project.settings.branch ?? (text && branchFor(text));
  const branch = wanted && (await taskBranch(wanted, project, job.forge.until(host.signal)));
  const noTask = new VibeError(
    'settings',
    `A ${event} event needs a task: set prompt or prompt-file, in every job that uses the Action.`,
  );
  if (!branch) throw noTask;
  const fresh = await freshTarget(branch, project);
  const forge = job.forge.until(host.signal);
  const access = createAccessRules(forge, job.caller.settingsFor());
  const { open, closed: all } = await pullsOfTask(branch, project, forge);
  const closed = await ownPulls(all, access);
  const step = open && (await stepFor(open, project, job));
  const [reason, going] = step && 'waits' in step ? [step.waits] : [undefined, step];
  const continued = going && open;
  const target = { branch: open?.headBranch ?? branch, baseBranch: open?.baseBranch || fresh.baseBranch, requester };
  const task = async (): Promise<Task> => {
    if (!text) throw noTask;
    const head = await project.headOf(target.baseBranch);
    await project.fetch([head]);
    const { note, ...start } = await (continued
      ? startOnPull(continued, going, head, project, job)
      : startWithoutPull(branch, head, project, job));
    const isAlone = start.merge?.alone;
    const scope = isAlone ? ONLY_UPDATE : schedule?.once ? AT_ONCE : IN_PARTS;
    const { sections, withheld } = isAlone
      ? { sections: [], withheld: undefined }
      : await backgroundOf(text, continued ? [continued, ...closed] : closed, access, job);
    return {
      ...target,
      ...start,
      setupCommit: head,
      trustedCommit: project.trustedCommit,
      title: titleOf(text),
      text: paragraphs(text, host.masker.maskSecrets(paragraphs(...sections, note)), scope),
      peoplesWords: text,
      unattended: true,
      withheld,
    };
  };
  const waiting: Outcome | undefined =
    open && reason
      ? { ...skipped(reason), branch, pullRequest: { number: open.number, url: open.url, operation: 'none' } }
      : undefined;
  // Whoever dispatches a task may want the same change again.
  const earlierPulls = event === 'schedule' && going?.isDraft !== false ? closed : undefined;
  return { job, project, target, task, waiting, addsToPull: continued !== undefined, publishing: { earlierPulls } };
}

/** Carries the work out, unless the task's last pull request is waiting for people. */
export async function withPromptToRun(job: EventJob, carryOut: (work: Work) => Promise<Outcome>): Promise<Outcome> {
  const work = await promptWork(job);
  return work.waiting ?? carryOut(work);
}

/** As long as nobody has pushed to it, an unfinished draft is continued, and any other is kept up to date. */
async function stepFor(pull: Pull, project: Project, job: EventJob): Promise<Step> {
  const { number, body, draft, baseBranch, headBranch: branch, headCommit: head } = pull;
  const cure = draft ? 'Mark it as ready and merge it, or close it.' : 'Merge or close it first.';
  const stillOpen = { waits: `Pull request ${number} of this task is still open. ${cure}` };
  if ((await recordedHead(pull, job)) !== head) return stillOpen;
  const block = findBlock(body);
  if ((block?.failedMerges ?? 0) >= MOST_FAILED_MERGES) {
    const advice = failedMergeAdvice(project.settings.triggerPhrase);
    return { waits: `An earlier run could not merge the base branch into pull request ${number}. ${advice}` };
  }
  const unfinished = (draft && block?.unfinished) || 0;
  if (unfinished >= MOST_UNFINISHED) {
    const waits = `Pull request ${number} of this task is still unfinished after ${unfinished} runs. Finish or close it first.`;
    return { waits };
  }
  const base = await project.headOf(baseBranch);
  await project.fetch([base, head]);
  // The merge of a protected branch could only go into a second pull request.
  const isProtected = await job.forge.until(job.host.signal).isProtected(branch);
  const merging = isProtected ? undefined : await planMerge({ branch, head, base }, 'scheduled', project, job);
  return unfinished > 0 || merging ? { isDraft: unfinished > 0, merging } : stillOpen;
}

async function startOnPull(
  { number, headCommit: head }: Pull,
  { isDraft, merging }: { isDraft: boolean; merging?: PlannedMerge },
  base: string,
  project: Project,
  job: EventJob,
): Promise<Start> {
  const { git } = project.repository;
  const left =
    merging?.merge.ancestor ?? (await fetchMergeBase(project, job.forge.until(job.host.signal), { base, head }));
  const [parent = head] = (await readCommit(git, head)).parents;
  await project.fetch([parent]);
  const note = paragraphs(
    isDraft
      ? `The workspace holds the unfinished draft #${number}, and your changes are added to it. Finish it before you begin another part.`
      : `Pull request #${number} makes this change:`,
    tagged('diff', await diffText(git, left ?? parent, head)),
  );
  if (merging)
    return { ...merging, merge: { ...merging.merge, alone: !isDraft }, startCommit: head, baseCommit: head, note };
  // The draft's last commit is proposed again, so that the draft is verified and finished even if the agent adds nothing.
  return { startCommit: head, baseCommit: parent, mergeBase: left, unpublished: true, note };
}

async function backgroundOf(text: string, pulls: readonly Pull[], access: AccessRules, job: EventJob) {
  const forge = job.forge.until(job.host.signal);
  const at = Date.now();
  const [named, history] = await Promise.all([
    // Nobody looks at a scheduled prompt when it runs, so it brings in no outsider's text.
    namedThreads([{ text, at, byWriter: false }], { forge, access, at, shown: [] }),
    historyText(pulls, forge, { moment: { at }, access, isOurs: ourAuthors(job.account, access) }),
  ]);
  const withheld = totalWithheld(history.discussions, named.withheld);
  const sentence = withheldSentence(withheld);
  return { sections: [...named.sections, ...history.sections, sentence], withheld: sentence ? withheld : undefined };
}
