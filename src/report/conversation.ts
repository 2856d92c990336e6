// The parts of an ending that ask something of a person, or tell what was not done.
import { isAnswer } from '../core/declared.ts';
import type { Report } from '../core/report.ts';
import type { MarkdownEscaper } from './escaper.ts';
import { commaList } from './lists.ts';
import { withheldSentence } from './withheld.ts';

/** The one mention that we make. The publisher takes the requester from its own event, and never from the Proposal. */
export function questionHeadline({ task: { requester } }: Report): string {
  const isLogin = /^[a-z\d][\w.-]{0,99}$/i.test(requester ?? '');
  return `❓ **A question${isLogin ? '' : '.'}**${isLogin ? ` for @${requester}.` : ''}`;
}

/** The phrase is left whole here, so that it can be copied. In a code span it starts no run. */
export function howToAnswer({ task: { thread } }: Report, triggerPhrase: string): string | undefined {
  if (!thread) return undefined;
  const phrase = `\`${triggerPhrase.replace(/[`\s]+/g, ' ')}\``;
  const reporter = ` If the issue's author has no write access, they answer in a plain comment, and somebody who has it then writes ${phrase}.`;
  return `**To answer,** write a comment here with ${phrase} and your answer.${thread.kind === 'issue' ? reporter : ''}`;
}

export function unpushedFiles(report: Report, md: MarkdownEscaper): string | undefined {
  const { changes, merge } = report;
  const files = merge
    ? [...merge.conflicts.filter(({ untouched }) => !untouched), ...merge.edited.map((path) => ({ path }))]
    : changes.files;
  if (!isAnswer(report) || files.length === 0) return undefined;
  return `Changed along the way, and not pushed: ${commaList(files, 2000, ({ path }) => md.code(path))}.`;
}

export function withheldNotes({ withheld }: Report): string[] {
  const sentence = withheld && withheldSentence(withheld);
  if (!sentence) return [];
  return [withheld.outsiders > 0 ? `${sentence} To have a comment read, link to it in your request.` : sentence];
}
