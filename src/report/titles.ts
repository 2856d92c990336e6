// A task's title comes from an issue or a prompt, and a subject from a model. In a commit or a pull request's title, a
// forge would act on them.
import { fillTemplate, type Thread, titleOf } from '../core/task.ts';
import { closesIssues, withoutClosing, withoutUnseen } from './defuse.ts';
import { cut } from './escaper.ts';

const LONGEST_TITLE = 250;

export interface TitleValues {
  readonly title: string;
  readonly subject?: string;
  readonly branch: string;
  readonly thread?: Thread | null;
}

/** Fills `commit-message`. The template may close an issue on purpose; the title or subject in it cannot. */
export function commitMessageFor(template: string, task: TitleValues): string {
  const [title = '', subject] = [task.title, task.subject ?? task.title].map((text) =>
    inert(titleOf(withoutUnseen(text))),
  );
  const filled = fillTemplate(template, { ...task, title, subject });
  const onPurpose = closesIssues(fillTemplate(template, { ...task, title: 'title', subject: 'subject' }));
  return onPurpose ? filled : withoutClosing(filled);
}

export function pullTitleFor(template: string, task: TitleValues): string {
  return cut(commitMessageFor(template, task).replace(/\s+/g, ' ').trim() || 'Untitled task', LONGEST_TITLE);
}

/** The message of a commit that a Proposal brought, fit to be pushed. One that is harmless stays as it is. */
export function safeCommitMessage(message: string, template: string, task: TitleValues): string {
  const safe = commitMessageFor(template, task).trim();
  const start = [safe, fillTemplate(template, task).trim()].find((known) => message.startsWith(`${known}\n`));
  return start === undefined ? inert(message) : safe + inert(message.slice(start.length));
}

function inert(text: string): string {
  return withoutClosing(text)
    .replace(/(?<![\w`/.+-])@\w[\w/-]*/g, '`$&`')
    .replace(/\[((?:skip|no) (?:ci|actions)|(?:ci|actions) skip)\]/gi, '($1)');
}
