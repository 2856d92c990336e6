import { stripVTControlCharacters } from 'node:util';
import { warning } from '../../core/events.ts';
import { isTaskBranch, type Task, titleOf } from '../../core/task.ts';
import type { Comment, RunRequest } from '../../forge/events.ts';
import { paragraphs } from '../../report/lists.ts';
import { withheldSentence } from '../../report/withheld.ts';
import type { Destination } from '../choose-branch.ts';
import type { EventJob } from '../event-job.ts';
import { fetchMergeBase } from '../merge-base.ts';
import type { IsOurs } from '../progress/history.ts';
import type { Project } from '../project.ts';
import { readPrompt } from '../prompt.ts';
import type { AccessRules } from '../requests/access.ts';
import { findCommand } from '../requests/command.ts';
import { type Start, startWithoutPull } from '../start-commits.ts';
import { diffText } from './diff-text.ts';
import { peoplesRemarks, trustedRemarks } from './discussion-text.ts';
import { historyText } from './earlier-work.ts';
import { imagesIn } from './images.ts';
import { linksIn } from './links.ts';
import { issueOfPull, type Mention, namedThreads } from './named-threads.ts';
import { pointedAt } from './pointed-at.ts';
import type { RequestDiscussion } from './request-discussion.ts';
import { descriptionOf, taskText, totalWithheld } from './task-text.ts';
import { visibleText, withoutInvisible } from './visible-text.ts';

const CHECK_CHARACTERS = 4000;
const NO_MERGE_BASE = 'This is against the head of the base branch, so it may show newer work there as undone.\n';

interface Sources {
  readonly job: EventJob;
  readonly project: Project;
  readonly access: AccessRules;
  readonly isOurs: IsOurs;
  readonly discussion: RequestDiscussion;
}

/** Makes the Task of a request on an issue or a pull request, and fetches its commits. */
export async function threadTask(request: RunRequest, destination: Destination, sources: Sources): Promise<Task> {
  const { target, pull, description = request.body } = destination;
  const { job, project, discussion } = sources;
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

  const [{ words, linked, ...background }, instructions, patch, failing] = await Promise.all([
    backgroundOf(request, command?.text ?? '', destination, sources),
    readPrompt(project, files),
    pull ? diffText(project.repository.git, mergeBase ?? base, head) : '',
    pull ? forge.failingChecks(head) : [],
  ]);
  // Masked before it is cut, because half a secret would not be recognised.
  const clean = (raw: string): string => masker.maskSecrets(withoutInvisible(stripVTControlCharacters(raw))).trim();
  const checks = failing.map(({ name, detail }) => ({
    name: clean(name).slice(0, 200),
    detail: clean(detail).slice(-CHECK_CHARACTERS),
  }));
  const diff = patch && !mergeBase ? NO_MERGE_BASE + patch : patch;
  const added = pull && { number: pull.number, description, diff, checks };
  const text = taskText({ request, command, discussion, instructions, pull: added, ...background });
  const comments = [discussion.own, discussion.ofPull].flatMap((each) => (each ? peoplesRemarks(each).reverse() : []));
  const texts = [command?.text, descriptionOf(request), ...linked, ...comments.map((remark) => remark.text)];
  const shown = await imagesIn(texts, forge, job.host);
  // A pull request may be stacked on one of ours, whose code nobody has reviewed either.
  const reviewed = pull && isTaskBranch(target.baseBranch) ? trustedCommit : base;
  const approved = pull !== undefined && command?.approvesSetup && (await mayApprove(request, head, sources));
  return {
    ...target,
    title: titleOf((request.thread.kind === 'pull' && ownWords(command?.text)) || withoutInvisible(request.title)),
    text: masker.maskSecrets(paragraphs(text, shown.note, note)),
    images: shown.images,
    peoplesWords: masker.maskSecrets(paragraphs(...words, instructions)),
    reviewThreads: discussion.openToReplies?.threads.map(({ id }) => id),
    withheld: withheldSentence(background.withheld) ? background.withheld : undefined,
    ...start,
    mergeBase,
    trustedCommit,
    setupCommit: approved ? head : reviewed,
    baseBranchCommit: base,
  };
}

/** The other threads that bear on a request: its pull request's issue, those that it names, and its earlier pull requests. */
async function backgroundOf(request: RunRequest, asked: string, { pull, closed = [] }: Destination, sources: Sources) {
  const { job, access, isOurs, discussion } = sources;
  const { own, ofPull, pointers } = discussion;
  const { at, actor, author, thread } = request;
  const forge = job.forge.until(job.host.signal);
  const byWriter = await access.isWriter(actor);
  const described = `${withoutInvisible(request.title)}\n\n${descriptionOf(request)}`;
  const namesAny = linksIn(described, forge).length > 0;
  const mentions: Mention[] = [
    { text: asked, at, byWriter },
    // An outsider's description must not bring in another outsider's, which whoever approved it may not have opened.
    { text: described, at, byWriter: byWriter && namesAny && (!author || (await access.mayAsk(author))) },
  ];
  for (const { text, comment } of [own, ofPull].flatMap((each) => (each ? trustedRemarks(each) : [])).reverse())
    mentions.push({ text, at: comment.at, byWriter: await access.isWriter(comment.author) });

  const { issue, ...origin } = await issueOfPull(request, { forge, access });
  const earlier = closed.slice(0, 5).map(({ number }) => number);
  const shown = [thread.number, pull?.number, issue?.thread.number, ...earlier];
  const isPointedAt = (comment: Comment) => earlier.some((number) => pointedAt(comment, number, pointers));
  const [named, history] = await Promise.all([
    namedThreads(mentions, { forge, access, at, shown, pointers }),
    historyText(closed, forge, { moment: { at }, access, isOurs, isPointedAt }),
  ]);
  return {
    background: [...origin.sections, ...named.sections, ...history.sections],
    withheld: totalWithheld(
      [own, ofPull, ...history.discussions],
      [...new Set([...origin.withheld, ...named.withheld])],
    ),
    linked: named.linked,
    words: [...mentions.map(({ text }) => text), issue?.title, issue && visibleText(issue.body)],
  };
}

function ownWords(text: string | undefined): string | undefined {
  return text?.replace(/^\s*>.*$/gm, '').trim();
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
