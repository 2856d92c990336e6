// The agent words the commit's subject in its last reply, so that costs no model call.
import type { Hook } from '../core/hook.ts';
import type { Task } from '../core/task.ts';
import type { Workspace } from '../core/workspace.ts';
import { inStyleOf, isRequest, SUBJECT_LENGTH, subjectFromPaths, subjectFromSummary } from '../report/subject.ts';

const MOST_SHOWN = 8;

/** Asks the main agent for a subject. The examples come from reviewed history only. */
export function subjectHook(task: Task, workspace: Workspace): Hook {
  return {
    name: 'subject',
    async augmentPrompt() {
      const recent = await recentSubjects(task, workspace);
      const examples = recent.map((subject) => JSON.stringify(subject.slice(0, 100))).join(', ');
      const style = examples ? ` Follow the style of this repository's recent subjects: ${examples}.` : '';
      return `If you changed files, begin your last reply with a line "Subject: ...". It becomes the commit's subject and the pull request's title: at most ${SUBJECT_LENGTH} characters that describe the change, not the request.${style}`;
    },
  };
}

/**
 * For an agent that gave no subject. `undefined` leaves the task's title, which suits an issue or a prompt. On a pull
 * request the title is a comment, or is about the earlier commits. No sandbox may be open.
 */
export async function fallbackSubject(task: Task, workspace: Workspace, summary: string): Promise<string | undefined> {
  const mustReplace = isRequest(task.title);
  if (!mustReplace && task.thread?.kind !== 'pull') return undefined;
  const subject = subjectFromSummary(summary) ?? (mustReplace && subjectFromPaths(await changedPaths(task, workspace)));
  return subject ? inStyleOf(await recentSubjects(task, workspace), subject) : undefined;
}

async function recentSubjects({ trustedCommit }: Task, workspace: Workspace): Promise<string[]> {
  const subjects = (await workspace.subjectsUpTo?.(trustedCommit)) ?? [];
  // The forge adds the number when it merges.
  return subjects.slice(0, MOST_SHOWN).map((subject) => subject.replace(/ \(#\d+\)$/, ''));
}

async function changedPaths({ startCommit, title }: Task, workspace: Workspace): Promise<string[]> {
  const idsAt = async (commit: string) =>
    new Map((await workspace.filesAt?.(commit))?.entries?.().map(({ path, mode, id }) => [path, mode + id]));
  const [before, after] = await Promise.all([idsAt(startCommit), workspace.checkpoint(title).then(idsAt)]);
  return [...new Set([...after.keys(), ...before.keys()])].filter((path) => before.get(path) !== after.get(path));
}
