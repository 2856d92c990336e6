import type { Line, RunRequest } from '../../forge/events.ts';
import type { FailingCheck } from '../../forge/pulls.ts';
import type { Command } from '../requests/command.ts';
import type { Discussion, ThreadComment } from './discussion.ts';
import { visibleText, withoutInvisible } from './visible-text.ts';

export interface TaskParts {
  readonly request: RunRequest;
  /** Absent when a label asked. */
  readonly command?: Command;
  readonly discussion: Discussion;
  /** The open pull request that the work is added to. */
  readonly pull?: { readonly number: number; readonly diff: string; readonly checks: readonly FailingCheck[] };
  /** The `prompt` setting. */
  readonly instructions?: string;
}

const HUNK_LINES = 12;

/** All that the model is told about a request on an issue or a pull request. */
export function taskText({ request, command, discussion, pull, instructions }: TaskParts): string {
  const { thread, actor, comment } = request;
  const subject = `${thread.kind === 'pull' ? 'pull request' : 'issue'} #${thread.number}`;
  return [
    command?.text
      ? `${actor?.login} asks this on ${subject}. If it is a question, answer it and change no file.`
      : `${actor?.login} asks you to ${actionOf(request)} ${subject}.`,
    command?.text && tagged('user-request', command.text, whereOf(comment?.line)),
    comment?.line?.hunk &&
      tagged('hunk', comment.line.hunk.split('\n').slice(-HUNK_LINES).join('\n'), whereOf(comment.line)),
    tagged('thread-title', withoutInvisible(request.title)),
    tagged('thread-description', visibleText(request.body) || 'There is no description.'),
    discussion.isCut && 'Older comments are left out.',
    ...discussion.remarks.map(remarkText),
    pull && `The workspace holds the head of pull request #${pull.number}, and your changes are added to it.`,
    pull?.diff && tagged('diff', pull.diff),
    ...(pull?.checks ?? []).map(({ name, detail }) => tagged('failing-check', detail, { name })),
    instructions && `The maintainers add this for every task:\n${tagged('instructions', instructions)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function actionOf({ thread, comment }: RunRequest): string {
  if (thread.kind === 'issue') return 'resolve';
  return comment?.line
    ? 'address the review thread on this hunk of'
    : 'address the review comments and failing checks of';
}

function remarkText({ author, text, line }: ThreadComment): string {
  return tagged('thread-comment', text, { author, ...whereOf(line) });
}

function whereOf(line: Line | undefined): Record<string, string> {
  if (!line) return {};
  return { on: line.number === undefined ? line.path : `${line.path}:${line.number}` };
}

/** A text cannot close its own section, and so cannot speak in another person's name. Nothing else in it is escaped. */
function tagged(tag: string, text: string, attributes: Record<string, string> = {}): string {
  const named = Object.entries(attributes).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  const closing = new RegExp(`<(?=/${tag}\\s*>)`, 'gi');
  return `<${tag}${named.join('')}>\n${text.replace(closing, '&lt;')}\n</${tag}>`;
}
