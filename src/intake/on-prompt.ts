// A schedule or a dispatch: one task on one stable branch, with no thread to answer on. Its memory is its pull requests.
import { VibeError } from '../core/errors.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import { branchFor, type Task, titleOf } from '../core/task.ts';
import type { Pull } from '../forge/pulls.ts';
import { findBlock } from '../publish/description.ts';
import { readCommit } from '../publish/objects.ts';
import { isOwnCommit } from '../publish/push-plan.ts';
import { paragraphs } from '../report/lists.ts';
import { withheldSentence } from '../report/withheld.ts';
import { freshTarget, taskBranch } from './choose-branch.ts';
import { diffText } from './context/diff-text.ts';
import { historyText } from './context/earlier-work.ts';
import { namedThreads } from './context/named-threads.ts';
import { tagged } from './context/sections.ts';
import { totalWithheld } from './context/task-text.ts';
import type { EventJob } from './event-job.ts';
import { fetchMergeBase } from './merge-base.ts';
import { ourAuthors } from './progress/history.ts';
import { openProject, type Project } from './project.ts';
import { readPrompt } from './prompt.ts';
import { createAccessRules } from './requests/access.ts';
import { type Start, startWithoutPull } from './start-commits.ts';
import { pullsOfTask } from './task-pulls.ts';
import type { Work } from './work.ts';

/** A draft that so many runs could not finish needs a person. */
const MOST_UNFINISHED = 5;

const IN_PARTS =
  'Nobody can answer a question in this run, and the task may be run again. If it is too large for one pull request that is easy to review, do one part, and call set_outcome with partial and what remains. If nothing is left to do, change nothing.';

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
  const { open, closed } = await pullsOfTask(branch, project, job.forge.until(host.signal));
  const reason = open && (await whyWait(open, project));
  const draft = reason ? undefined : open;
  const target = { branch: draft?.headBranch ?? branch, baseBranch: draft?.baseBranch || fresh.baseBranch, requester };
  const task = async (): Promise<Task> => {
    if (!text) throw noTask;
    const head = await project.headOf(target.baseBranch);
    await project.fetch([head]);
    const { note, ...start } = await (draft
      ? startOnDraft(draft, head, project, job)
      : startWithoutPull(branch, head, project, job));
    const { sections, withheld } = await backgroundOf(text, draft ? [draft, ...closed] : closed, job);
    return {
      ...target,
      ...start,
      setupCommit: head,
      trustedCommit: project.trustedCommit,
      title: titleOf(text),
      text: paragraphs(text, host.masker.maskSecrets(paragraphs(...sections, note)), IN_PARTS),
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
  const earlierPulls = event === 'schedule' ? closed : undefined;
  return { job, project, target, task, waiting, addsToPull: draft !== undefined, publishing: { earlierPulls } };
}

/** Carries the work out, unless the task's last pull request is waiting for people. */
export async function withPromptToRun(job: EventJob, carryOut: (work: Work) => Promise<Outcome>): Promise<Outcome> {
  const work = await promptWork(job);
  return work.waiting ?? carryOut(work);
}

/** `undefined` for our own unfinished draft, as long as nobody has taken it over. */
async function whyWait({ number, body, draft, headCommit }: Pull, project: Project): Promise<string | undefined> {
  const stillOpen = `Pull request ${number} of this task is still open. Merge or close it first.`;
  const { opener, unfinished = 0 } = findBlock(body) ?? {};
  if (!draft || !opener || !unfinished || !headCommit) return stillOpen;
  if (unfinished >= MOST_UNFINISHED)
    return `Pull request ${number} of this task is still unfinished after ${unfinished} runs. Finish or close it first.`;
  await project.fetch([headCommit], 2);
  return isOwnCommit(await readCommit(project.repository.git, headCommit)) ? undefined : stillOpen;
}

/** The draft's last commit is proposed again, so that the draft is verified and finished even if the agent adds nothing. */
async function startOnDraft(
  { number, headCommit: head }: Pull,
  base: string,
  project: Project,
  job: EventJob,
): Promise<Start> {
  const { git } = project.repository;
  const [parent = head] = (await readCommit(git, head)).parents;
  const mergeBase = await fetchMergeBase(project, job.forge.until(job.host.signal), { base, head });
  const note = paragraphs(
    `The workspace holds the unfinished draft #${number}, and your changes are added to it. Finish it before you begin another part.`,
    tagged('diff', await diffText(git, mergeBase ?? parent, head)),
  );
  return { startCommit: head, baseCommit: parent, mergeBase, unpublished: true, note };
}

async function backgroundOf(text: string, pulls: readonly Pull[], job: EventJob) {
  const forge = job.forge.until(job.host.signal);
  const access = createAccessRules(forge, job.caller.settingsFor());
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
