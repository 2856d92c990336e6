import { stripVTControlCharacters } from 'node:util';
import { warning } from '../../core/events.ts';
import { type Task, titleOf } from '../../core/task.ts';
import type { RunRequest } from '../../forge/events.ts';
import { paragraphs } from '../../report/lists.ts';
import type { Destination } from '../choose-branch.ts';
import type { EventJob } from '../event-job.ts';
import type { Project } from '../project.ts';
import { readPrompt } from '../prompt.ts';
import type { AccessRules } from '../requests/access.ts';
import { findCommand } from '../requests/command.ts';
import type { ThreadState } from '../requests/dropped.ts';
import { type Start, startWithoutPull } from '../start-commits.ts';
import { discussionBefore } from './discussion.ts';
import { imagesIn } from './images.ts';
import { pullDiff } from './pull-diff.ts';
import { taskText } from './task-text.ts';
import { visibleText, withoutInvisible } from './visible-text.ts';

const CHECK_CHARACTERS = 4000;

interface Sources {
  readonly job: EventJob;
  readonly project: Project;
  readonly access: AccessRules;
  readonly state: ThreadState;
}

/** Makes the Task of a request on an issue or a pull request, and fetches its commits. */
export async function threadTask(request: RunRequest, { target, pull }: Destination, sources: Sources): Promise<Task> {
  const { job, project, access, state } = sources;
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

  const [discussion, instructions, diff, failing] = await Promise.all([
    discussionBefore(request, state, access),
    readPrompt(project, files),
    pull ? pullDiff(project, forge, { base, head, mergeBase: pull.mergeBase }) : '',
    pull ? forge.failingChecks(head) : [],
  ]);
  // Masked before it is cut, because half a secret would not be recognised.
  const clean = (raw: string): string => masker.maskSecrets(withoutInvisible(stripVTControlCharacters(raw))).trim();
  const checks = failing.map(({ name, detail }) => ({
    name: clean(name).slice(0, 200),
    detail: clean(detail).slice(-CHECK_CHARACTERS),
  }));
  const text = taskText({ request, command, discussion, instructions, pull: pull && { ...pull, diff, checks } });
  const comments = discussion.remarks.map((remark) => remark.text).reverse();
  const shown = await imagesIn([command?.text, visibleText(request.body), ...comments], forge, job.host);
  // A pull request may be stacked on one of ours, whose code nobody has reviewed either.
  const reviewed = pull && target.baseBranch.startsWith('vibe/') ? trustedCommit : base;
  const approved = pull !== undefined && command?.approvesSetup && (await mayApprove(request, head, sources));
  return {
    ...target,
    title: titleOf((request.thread.kind === 'pull' && ownWords(command?.text)) || withoutInvisible(request.title)),
    text: masker.maskSecrets(paragraphs(text, shown.note, note)),
    images: shown.images,
    ...start,
    trustedCommit,
    setupCommit: approved ? head : reviewed,
    baseBranchCommit: base,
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
