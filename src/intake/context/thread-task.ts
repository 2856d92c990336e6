import { type Task, titleOf } from '../../core/task.ts';
import { failingChecks } from '../../forge/github/checks.ts';
import { discussionBefore } from './discussion.ts';
import { taskText } from './task-text.ts';
import { withoutInvisible } from './visible-text.ts';
import type { AccessRules } from '../requests/access.ts';
import { findCommand } from '../requests/command.ts';
import type { ThreadState } from '../requests/dropped.ts';
import type { Request } from '../../forge/events.ts';
import type { Destination } from '../choose-branch.ts';
import type { EventHandling } from '../event-job.ts';
import type { Project } from '../project.ts';
import { readPrompt } from '../prompt.ts';
import { pullDiff } from './pull-diff.ts';

interface Sources {
  readonly handling: EventHandling;
  readonly project: Project;
  readonly access: AccessRules;
  readonly state: ThreadState;
}

/** Makes the Task of a request on an issue or a pull request, and fetches its commits. */
export async function threadTask(request: Request, { target, pull }: Destination, sources: Sources): Promise<Task> {
  const { handling, project, access, state } = sources;
  const { trustedCommit, settings } = project;
  const forge = handling.forge.until(handling.signal);
  const command = request.comment && findCommand(request.comment.body, settings.triggerPhrase);
  const base = await project.headOf(target.baseBranch);
  const head = pull ? pull.head || (await project.headOf(pull.branch)) : base;
  await project.fetch([base, head]);

  const [discussion, instructions, diff, checks] = await Promise.all([
    discussionBefore(request, state, access),
    readPrompt(project, handling.files),
    pull ? pullDiff(project, forge, { base, head, mergeBase: pull.mergeBase }) : '',
    pull ? failingChecks(forge, head, handling.masker) : [],
  ]);
  const text = taskText({ request, command, discussion, instructions, pull: pull && { ...pull, diff, checks } });
  // A pull request may be stacked on one of ours, whose code nobody has reviewed either.
  const reviewed = pull && target.baseBranch.startsWith('vibe/') ? trustedCommit : base;
  const approved = pull !== undefined && command?.approvesSetup && (await mayApprove(request, head, sources));
  return {
    ...target,
    title: titleOf((request.thread.kind === 'pull' && ownWords(command?.text)) || withoutInvisible(request.title)),
    text: handling.masker.maskSecrets(text),
    startCommit: head,
    trustedCommit,
    setupCommit: approved ? head : reviewed,
    baseBranchCommit: base,
  };
}

function ownWords(text: string | undefined): string | undefined {
  return text?.replace(/^\s*>.*$/gm, '').trim();
}

/** Setup has a network, so only a writer can give it a head, and only one that was there to be seen. */
async function mayApprove(request: Request, head: string, { handling, project, access }: Sources): Promise<boolean> {
  const committed = 1000 * Number(await project.repository.git.run(['show', '--no-patch', '--format=%ct', head]));
  const isWriter = await access.isWriter(request.actor);
  if (isWriter && committed <= request.at) return true;
  const cause = isWriter ? 'the head is newer than the comment' : 'it needs write access';
  handling.emit?.({ type: 'notice', level: 'warning', text: `--setup is ignored, because ${cause}.` });
  return false;
}
