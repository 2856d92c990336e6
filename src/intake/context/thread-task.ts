import { stripVTControlCharacters } from 'node:util';
import { warning } from '../../core/events.ts';
import { isTaskBranch, type Task, titleOf } from '../../core/task.ts';
import type { RunRequest } from '../../forge/events.ts';
import { paragraphs } from '../../report/lists.ts';
import { withheldSentence } from '../../report/withheld.ts';
import type { Destination } from '../choose-branch.ts';
import type { EventJob } from '../event-job.ts';
import { fetchMergeBase } from '../merge-base.ts';
import { asksToUpdate, behindNote, planMerge } from '../plan-merge.ts';
import type { IsOurs } from '../progress/history.ts';
import type { Project } from '../project.ts';
import { readPrompt } from '../prompt.ts';
import type { AccessRules } from '../requests/access.ts';
import { findCommand, ownWords } from '../requests/command.ts';
import { type Start, startWithoutPull } from '../start-commits.ts';
import { backgroundOf } from './background.ts';
import { diffText } from './diff-text.ts';
import { peoplesRemarks } from './discussion-text.ts';
import { imagesIn } from './images.ts';
import { checkedBody } from './own-reports.ts';
import type { RequestDiscussion } from './request-discussion.ts';
import { descriptionOf, taskText } from './task-text.ts';
import { withoutInvisible } from './visible-text.ts';

const CHECK_CHARACTERS = 4000;
const NO_MERGE_BASE = 'This is against the head of the base branch, so it may show newer work there as undone.\n';

interface Sources {
  readonly job: EventJob;
  readonly project: Project;
  readonly access: AccessRules;
  readonly isOurs: IsOurs;
  readonly discussion: RequestDiscussion;
  /** The addresses of our own workflow runs, whose jobs are no checks. */
  readonly ownRuns: readonly string[];
}

/** Makes the Task of a request on an issue or a pull request, and fetches its commits. */
export async function threadTask(given: RunRequest, destination: Destination, sources: Sources): Promise<Task> {
  const { target, pull, described } = destination;
  const { job, project, access, discussion } = sources;
  const request = { ...given, body: await checkedBody(given, access) };
  const description = described ? await checkedBody(described, access) : request.body;
  const { signal, files, masker } = job.host;
  const { trustedCommit, settings } = project;
  const forge = job.forge.until(signal);
  const command = request.comment && findCommand(request.comment.body, settings.triggerPhrase);
  const base = await project.headOf(target.baseBranch);
  const head = pull ? pull.head || (await project.headOf(pull.branch)) : base;
  await project.fetch([base, head]);
  const { note, ...start }: Start = pull
    ? { startCommit: head, baseCommit: head }
    : await startWithoutPull(target.branch, base, project, job);
  const mergeBase = pull && (await fetchMergeBase(project, forge, { base, head, mergeBase: pull.mergeBase }));
  const wanted = asksToUpdate(command?.text ?? '', target.baseBranch);
  const merging =
    pull &&
    (await planMerge({ branch: pull.branch, head, base, mergeBase }, wanted ? 'asked' : 'conflict', project, job));
  const isBehind = command?.text && mergeBase && mergeBase !== base && !merging && !wanted;

  const [{ sections: background, withheld, linked, words }, instructions, patch, failing] = await Promise.all([
    backgroundOf(request, command?.text ?? '', destination, { ...sources, forge }),
    readPrompt(project, files),
    pull ? diffText(project.repository.git, mergeBase ?? base, head) : '',
    pull ? forge.failingChecks(head, sources.ownRuns, request.check?.names) : [],
  ]);
  // Masked before it is cut, because half a secret would not be recognised.
  const clean = (raw: string): string => masker.maskSecrets(withoutInvisible(stripVTControlCharacters(raw))).trim();
  const checks = failing.map(({ name, detail }) => ({
    name: clean(name).slice(0, 200),
    detail: clean(detail).slice(-CHECK_CHARACTERS * (request.check ? 3 : 1)),
  }));
  const diff = patch && !mergeBase ? NO_MERGE_BASE + patch : patch;
  const added = pull && { number: pull.number, description, diff, checks };
  const text = taskText({ request, command, discussion, instructions, pull: added, background, withheld });
  const comments = [discussion.own, discussion.ofPull].flatMap((each) => (each ? peoplesRemarks(each).reverse() : []));
  const texts = [command?.text, descriptionOf(request), ...linked, ...comments.map((remark) => remark.text)];
  const shown = await imagesIn(texts, forge, job.host);
  // A pull request may be stacked on one of ours, whose code nobody has reviewed either.
  const reviewed = pull && isTaskBranch(target.baseBranch) ? trustedCommit : base;
  const approved = pull !== undefined && command?.approvesSetup && (await mayApprove(request, head, sources));
  return {
    ...target,
    title: titleOf((request.thread.kind === 'pull' && ownWords(command)) || withoutInvisible(request.title)),
    text: masker.maskSecrets(
      paragraphs(text, shown.note, note, isBehind && behindNote(target.baseBranch, settings.triggerPhrase)),
    ),
    images: shown.images,
    peoplesWords: masker.maskSecrets(paragraphs(...words, instructions)),
    reviewThreads: discussion.openToReplies?.threads.map(({ id }) => id),
    withheld: withheldSentence(withheld) ? withheld : undefined,
    ...start,
    mergeBase,
    ...merging,
    trustedCommit,
    setupCommit: approved ? head : reviewed,
    baseBranchCommit: base,
  };
}

/** Setup has a network, so only a writer can give it a head, and only one that was there to be seen. */
async function mayApprove(request: RunRequest, head: string, { job, project, access }: Sources): Promise<boolean> {
  const committed = 1000 * Number(await project.repository.git.run(['show', '--no-patch', '--format=%ct', head]));
  const isWriter = await access.isWriter(request.actor);
  if (isWriter && committed <= request.at) return true;
  const cause = isWriter ? 'the head is newer than the comment' : 'it needs write access';
  job.host.emit(warning(`--setup is ignored, because ${cause}.`));
  return false;
}
