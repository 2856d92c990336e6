import { createHash } from 'node:crypto';

/** The issue or pull request on which a task was asked for, and is answered. */
export interface Thread {
  readonly kind: 'issue' | 'pull';
  readonly number: number;
}

/** One piece of work, as plain data. Nothing below it knows about events. Commits are full object ids. */
export interface Task {
  /** One line, for the commit and the pull request. */
  readonly title: string;
  /** All that the model is told about the work. */
  readonly text: string;
  /** The login of whoever asked. */
  readonly requester?: string;
  readonly thread?: Thread;
  readonly branch: string;
  /** The branch that the pull request aims at. */
  readonly baseBranch: string;
  /** Where the agent starts: the base branch's head, or the head of the work that it continues. */
  readonly startCommit: string;
  /** The last commit that the forge already has; the Proposal holds all after it. Defaults to `startCommit`. */
  readonly baseCommit?: string;
  /** Reviewed code: `AGENTS.md` is read here. Defaults to `baseCommit`. */
  readonly trustedCommit?: string;
  /** Detection and setup run here, because setup has a network. Defaults to `trustedCommit`. */
  readonly setupCommit?: string;
  /** The head of `baseBranch`, as git in the sandbox shows it. Defaults to `setupCommit`. */
  readonly baseBranchCommit?: string;
}

const TITLE_LENGTH = 120;

/** The first line of a text, fit to be a commit's subject. */
export function titleOf(text: string): string {
  const first = text.split(/[\r\n]/).find((line) => /[^\s#]/.test(line)) ?? '';
  const title = first
    .replace(/^\s*#+\s/, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  const characters = Array.from(title);
  if (characters.length > TITLE_LENGTH)
    return `${characters
      .slice(0, TITLE_LENGTH - 1)
      .join('')
      .trimEnd()}…`;
  return title === '' ? 'Untitled task' : title;
}

/** The same text always gets the same branch. Where the slug loses part of the text, a hash keeps tasks apart. */
export function branchFor(text: string): string {
  const whole = text.normalize('NFC').replace(/\s+/g, ' ').trim();
  const slug = whole
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z0-9]+/g, '-');
  const short = slug.replace(/^-/, '').slice(0, 48).replace(/-$/, '');
  if (short !== '' && slug.length <= 48 && /^[ -~]+$/.test(whole)) return `vibe/${short}`;
  return `vibe/${short || 'task'}-${createHash('sha256').update(whole).digest('hex').slice(0, 7)}`;
}

/** Where work goes that cannot go on `branch` itself. */
export function sideBranchOf(branch: string): string {
  return `vibe/${branch.replace(/^vibe\//, '')}-side`;
}

/** Fills `{title}`, `{number}` and `{branch}` in a `pr-title` or `commit-message`. */
export function fillTemplate(
  template: string,
  task: { title: string; branch: string; thread?: Thread | null },
): string {
  const values: Record<string, string> = {
    title: titleOf(task.title),
    branch: task.branch,
    number: String(task.thread?.number ?? ''),
  };
  return template.replace(/\{(title|branch|number)\}/g, (_, name: string) => values[name] ?? '');
}
