// The line that describes a change, for its commit and its pull request.
import { posix } from 'node:path';
import { titleOf } from '../core/task.ts';

export const SUBJECT_LENGTH = 72;

/** Models decorate the line as a heading, in bold, or as code. */
const STATED = /^[#*_` ]{0,8}(?:commit )?subject[*_ ]{0,3}:(?:\*\*|__)?(.{1,500})$/i;
const WRAPPED = /^(\*\*|[`"])((?:(?!\1).)+)\1$/;
const REQUEST =
  /^(please|pls|also|hey|hi|thanks|(can|could|would|will) (you|we))\b|\b(please|too|as well|thanks)[.!]?$/i;
const CONVENTIONAL = /^[a-z]+(\([^)]*\))?!?: /;

/** A verb as a subject has it, and as a summary does. */
const VERBS = Object.entries({
  Add: /^add(s|ed)?$/,
  Change: /^change[sd]?$/,
  Correct: /^correct(s|ed)?$/,
  Delete: /^delete[sd]?$/,
  Document: /^document(s|ed)?$/,
  Fix: /^fix(es|ed)?$/,
  Format: /^format(s|ted)?$/,
  Handle: /^handle[sd]?$/,
  Implement: /^implement(s|ed)?$/,
  Make: /^(makes?|made)$/,
  Move: /^move[sd]?$/,
  Raise: /^raise[sd]?$/,
  Refactor: /^refactor(s|ed)?$/,
  Remove: /^remove[sd]?$/,
  Rename: /^rename[sd]?$/,
  Replace: /^replace[sd]?$/,
  Update: /^update[sd]?$/,
  Upgrade: /^upgrade[sd]?$/,
  Use: /^use[sd]?$/,
});
const TYPES: Readonly<Record<string, string>> = {
  Add: 'feat',
  Correct: 'fix',
  Document: 'docs',
  Fix: 'fix',
  Implement: 'feat',
  Refactor: 'refactor',
};

/** Takes the line `Subject: …` from the start or the end of an agent's last reply. */
export function splitSubject(reply: string): { subject?: string; summary: string } {
  const lines = reply.trim().split(/\r?\n/);
  for (const index of [0, lines.length - 1]) {
    const line = lines[index]?.trim() ?? '';
    const subject = STATED.exec(line.replace(WRAPPED, '$2'))?.[1]?.trim().replace(WRAPPED, '$2');
    if (!subject || !/[\p{L}\p{N}]/u.test(subject)) continue;
    return { subject: titleOf(subject), summary: lines.toSpliced(index, 1).join('\n').trim() || subject };
  }
  return { summary: reply };
}

/** Whether a title speaks to somebody, as in "please fix the lint too". */
export function isRequest(title: string): boolean {
  return REQUEST.test(title);
}

/** "I fixed the import order." gives "Fix the import order". Only a short first sentence that names a change will do. */
export function subjectFromSummary(summary: string): string | undefined {
  const [sentence = ''] = summary.trim().split(/[.!:](?:\s|$)|\n/, 1);
  const [word = '', ...rest] = sentence.replace(/^(I have|I've|I|This change) /, '').split(' ');
  const [verb] = VERBS.find(([, forms]) => forms.test(word.toLowerCase())) ?? [];
  const subject = [verb, ...rest].join(' ');
  const saysWhat = rest.length > 0 && !/^(it|that|this|them)\b/.test(rest.join(' '));
  return verb && saysWhat && subject.length <= SUBJECT_LENGTH ? subject : undefined;
}

export function subjectFromPaths(paths: readonly string[]): string | undefined {
  const [first, second] = paths.map((path) => posix.basename(path));
  if (first === undefined) return undefined;
  const others = paths.length > 2 ? `${paths.length - 1} other files` : second;
  return titleOf(`Update ${first}${others ? ` and ${others}` : ''}`);
}

/** Follows most of the `recent` subjects in two things: a Conventional Commits type, and a small first letter. */
export function inStyleOf(recent: readonly string[], subject: string): string {
  const most = (pattern: RegExp, texts: readonly string[]): boolean =>
    texts.filter((text) => pattern.test(text)).length * 2 > texts.length;
  const withoutTypes = recent.map((each) => each.replace(CONVENTIONAL, ''));
  const type = most(CONVENTIONAL, recent) ? `${TYPES[subject.split(' ', 1)[0] ?? ''] ?? 'chore'}: ` : '';
  return type + (most(/^\p{Ll}/u, withoutTypes) ? subject.replace(/^./, (first) => first.toLowerCase()) : subject);
}
